//! The one place that turns a rule set into plays.

use std::ops::ControlFlow;

use super::{Body, Kind, Rules, Shape};
use crate::cards::{Hand, Rank, RankSet, Supply};

/// The kickers that a body may still take.
#[derive(Clone, Copy)]
struct Vacancy {
    kickers: u8,
    width: u8,
    /// The most cards of each rank.
    room: Hand,
    /// Whether one joker leaves room for the other.
    both_jokers: bool,
    /// Ranks that the caller cannot tell apart if they hold as many cards.
    twins: RankSet,
}

/// The choices for a body's last kicker.
pub(super) struct LastKicker<S> {
    /// The other kickers, and what they have left.
    pub chosen: Hand,
    pub supply: S,
    /// The kicker as it would be at the rank of three, and the ranks where it may be.
    pub unit: Hand,
    pub ranks: RankSet,
}

impl<S> LastKicker<S> {
    #[inline]
    pub fn at(&self, rank: Rank) -> Hand {
        self.unit.raised(rank.index())
    }
}

impl Shape {
    /// The lowest ranks of this kind's bodies of `length` that `supply` can make.
    #[inline]
    pub(crate) fn starts(&self, length: u8, supply: impl Supply) -> RankSet {
        match self.kind {
            Kind::Rocket if supply.naturals().contains(Hand::ROCKET) => {
                RankSet::run(Body::ROCKET.lowest, 1)
            }
            Kind::Rocket => RankSet::EMPTY,
            Kind::LongBomb => supply.take_wilds(length - 4).map_or(RankSet::EMPTY, |s| s.offers(4)),
            kind if kind.is_chain() => supply.chain_starts(kind.width(), length),
            kind => supply.offers(kind.width()),
        }
    }

    #[inline]
    pub(crate) fn for_each_body(&self, supply: impl Supply, mut visit: impl FnMut(Body)) {
        for length in self.shortest..self.longest + 1 {
            let starts = self.starts(length, supply);
            if starts.is_empty() {
                break;
            }
            starts.for_each(|lowest| visit(self.body(lowest, length)));
        }
    }

    /// Visits each set of kickers for `body`, which has already left `supply`, with what is left.
    /// Lower kickers come first.
    #[inline]
    pub(crate) fn for_each_kickers<S: Supply, B>(
        &self,
        body: Body,
        supply: S,
        visit: impl FnMut(Hand, S) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.for_each_distinct_kickers(RankSet::EMPTY, body, supply, visit)
    }

    /// The same, but of sets that differ only by trading `twins` that hold as many cards, it may
    /// visit just the lowest.
    #[inline]
    pub(crate) fn for_each_distinct_kickers<S: Supply, B>(
        &self,
        twins: RankSet,
        body: Body,
        supply: S,
        mut visit: impl FnMut(Hand, S) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if body.kickers == 0 {
            return visit(Hand::EMPTY, supply);
        }
        self.for_each_last_kicker(twins, body, supply, |last| {
            last.ranks.each_alone().try_for_each(|rank| {
                let kicker = last.unit.at_each(rank);
                visit(last.chosen.plus(kicker), last.supply.spend(kicker))
            })
        })
    }

    /// Visits each way to choose all but the last of a body's kickers, with the choices for that one.
    #[inline(always)]
    pub(super) fn for_each_last_kicker<S: Supply, B>(
        &self,
        twins: RankSet,
        body: Body,
        supply: S,
        mut visit: impl FnMut(LastKicker<S>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let vacancy = Vacancy {
            kickers: body.kickers,
            width: self.kind.kicker_width(),
            room: self.room_around(body.ranks()),
            both_jokers: self.both_jokers,
            twins: twins & self.ordinary_around(body),
        };
        vacancy.fill(Hand::EMPTY, supply, &mut visit)
    }

    /// Whether `body` may carry `kickers`, which are as many cards as it takes.
    #[inline]
    pub(crate) fn may_carry(&self, body: Body, kickers: Hand) -> bool {
        self.for_each_kickers(body, kickers, |_, _| ControlFlow::Break(())).is_break()
    }
}

impl Rules {
    /// The ranks that a play of some `wanted` kind may carry.
    pub(crate) fn kicker_ranks(&self, wanted: impl Fn(Kind) -> bool) -> RankSet {
        let shapes = self.shapes().iter().filter(|shape| wanted(shape.kind));
        shapes.fold(RankSet::EMPTY, |ranks, shape| ranks | shape.room.at_least(1))
    }

    /// Visits the bodies that `supply` can make: by kind, then shorter first, then lower first.
    #[inline]
    pub(crate) fn for_each_body(&self, supply: impl Supply, mut visit: impl FnMut(Body)) {
        self.shapes().iter().for_each(|shape| shape.for_each_body(supply, &mut visit));
    }

    /// Visits each way to make a play of `body` from `supply`, with its kickers and what is left.
    /// Lower kickers come first.
    #[inline]
    pub(crate) fn for_each_play<S: Supply, B>(
        &self,
        body: Body,
        supply: S,
        visit: impl FnMut(Hand, S) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match body.taken_from(supply) {
            Some(rest) => self.for_each_kickers(body, rest, visit),
            None => ControlFlow::Continue(()),
        }
    }

    /// Like [`Rules::for_each_play`], for a body that has already left `supply`.
    #[inline]
    pub(crate) fn for_each_kickers<S: Supply, B>(
        &self,
        body: Body,
        supply: S,
        visit: impl FnMut(Hand, S) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self.shape(body.kind) {
            Some(shape) => shape.for_each_kickers(body, supply, visit),
            None => ControlFlow::Continue(()),
        }
    }
}

impl Vacancy {
    /// Adds kickers to `chosen`, in rising order so that each set comes once.
    #[inline(always)]
    fn fill<S: Supply, B>(
        self,
        chosen: Hand,
        supply: S,
        visit: &mut impl FnMut(LastKicker<S>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self.kickers {
            1 => self.fill_last(chosen, supply, visit),
            2 => self.for_each_next(
                chosen,
                supply,
                #[inline(always)]
                |rest, chosen, supply| rest.fill_last(chosen, supply, visit),
            ),
            _ => self.fill_many(chosen, supply, visit),
        }
    }

    /// Apart from [`Vacancy::fill`], so that the common cases have no recursion and can be inlined.
    fn fill_many<S: Supply, B>(
        self,
        chosen: Hand,
        supply: S,
        visit: &mut impl FnMut(LastKicker<S>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.for_each_next(chosen, supply, |rest, chosen, supply| rest.fill(chosen, supply, visit))
    }

    #[inline(always)]
    fn fill_last<S: Supply, B>(
        self,
        chosen: Hand,
        supply: S,
        visit: &mut impl FnMut(LastKicker<S>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let unit = Hand::of_rank(Rank::Three, self.width);
        visit(LastKicker { chosen, supply, unit, ranks: self.open_ranks(supply) })?;
        // The pair of jokers is the highest kicker, so it can only be the last.
        if self.width == 2
            && self.room.contains(Hand::ROCKET)
            && supply.naturals().contains(Hand::ROCKET)
        {
            let unit = Hand::of(RankSet::run(Rank::Three, 2), 1);
            visit(LastKicker { chosen, supply, unit, ranks: RankSet::run(Rank::BlackJoker, 1) })?;
        }
        ControlFlow::Continue(())
    }

    /// Visits each choice of the next of several kickers: the vacancy after it, `chosen` with it, and
    /// what is left.
    #[inline(always)]
    fn for_each_next<S: Supply, B>(
        mut self,
        chosen: Hand,
        supply: S,
        mut visit: impl FnMut(Vacancy, Hand, S) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for rank in self.open_ranks(supply) {
            self.room = self.room.only(!RankSet::below(rank));
            if rank.is_joker() && !self.both_jokers || self.kickers > 2 && self.is_short(supply) {
                break;
            }
            let kicker = Hand::of_rank(rank, self.width);
            let rest = Vacancy {
                kickers: self.kickers - 1,
                room: self.room.minus(kicker),
                twins: self.twins & RankSet::above(rank),
                ..self
            };
            visit(rest, chosen.plus(kicker), supply.spend(kicker))?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn open_ranks(self, supply: impl Supply) -> RankSet {
        let open = self.room.at_least(self.width) & supply.offers(self.width);
        if self.twins.is_empty() { open } else { supply.naturals().without_twins(open, self.twins) }
    }

    /// Whether `supply` has too few cards that fit, which saves trying every smaller set of them.
    #[inline]
    fn is_short(self, supply: impl Supply) -> bool {
        let mut fitting = self.room.minus(self.room.beyond(supply.naturals()));
        if self.width == 2 {
            fitting = fitting.only(supply.offers(2) | RankSet::JOKERS);
        }
        fitting.len() as u8 + supply.wilds() < self.kickers * self.width
    }
}
