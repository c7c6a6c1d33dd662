//! The plays that a hand may make on its turn.

use std::ops::ControlFlow;

use super::generator::LastKicker;
use super::reading::first_reading;
use super::{Body, Kind, Play, Rules, Series, SeriesSink, Shape};
use crate::cards::{Hand, Holding, Rank, RankSet};

impl Rules {
    /// Gives `sink` each group of cards in `hand` that is a play, in the first of its readings: by
    /// kind, then length, then rank, then kickers.
    #[inline(always)]
    pub(crate) fn send_leads(&self, hand: Hand, sink: &mut impl SeriesSink) {
        // Each kind gets code of its own, in which its facts are constants and its branches are
        // predicted apart from the others'. A long bomb needs wild cards.
        macro_rules! in_order {
            ($($kind:ident)*) => {$(
                if let Some(&shape) = self.shape(Kind::$kind) {
                    self.send_leads_of(&shape.known_as(Kind::$kind), hand, sink);
                }
            )*};
        }
        in_order!(Solo Pair Trio Bomb Rocket TrioSolo TrioPair FourTwoSolo FourTwoPair SoloChain);
        in_order!(PairChain TrioChain TrioSoloChain TrioPairChain FourChain FourSoloChain FourPairChain);
    }

    #[inline(always)]
    fn send_leads_of(&self, shape: &Shape, hand: Hand, sink: &mut impl SeriesSink) {
        if !shape.kind.is_chain() {
            return self.send_bodies(shape, 1, shape.starts(1, hand), hand, None, sink);
        }
        for length in shape.shortest..shape.longest + 1 {
            let starts = shape.starts(length, hand);
            if starts.is_empty() {
                break;
            }
            self.send_bodies(shape, length, starts, hand, None, sink);
        }
    }

    /// Gives `sink` each group of cards in `hand` that beats `against`, in the first of its readings
    /// that does: those of its kind, then the bombs, then the rocket.
    #[inline]
    pub(crate) fn send_replies(&self, hand: Hand, against: &Play, sink: &mut impl SeriesSink) {
        let Body { kind, lowest, length, .. } = against.body;
        if let Some(shape) = self.shape_to_follow(against) {
            let starts =
                hand.run_starts(kind.width(), length) & shape.span(length) & RankSet::above(lowest);
            self.send_bodies(shape, length, starts, hand, Some(against), sink);
        }
        if !hand.at_least(4).is_empty() | hand.contains(Hand::ROCKET) {
            self.send_bombs(hand, against, sink);
        }
    }

    fn send_bombs(&self, hand: Hand, against: &Play, sink: &mut impl SeriesSink) {
        for bomb in self.bombs_in(hand).filter(|bomb| bomb.with(Hand::EMPTY).beats(against)) {
            sink.take(Series::bare(bomb), RankSet::run(bomb.lowest, 1));
        }
    }

    /// The fours, lowest first, and then the rocket.
    #[inline]
    pub(crate) fn bombs_in(&self, hand: Hand) -> impl Iterator<Item = Body> + use<> {
        let has_rocket = hand.contains(Hand::ROCKET) && self.allows(Kind::Rocket);
        hand.at_least(4).map(|rank| Body::bare(rank, 4)).chain(has_rocket.then_some(Body::ROCKET))
    }

    /// Sends the plays of the bodies of `length` at `starts`.
    #[inline(always)]
    fn send_bodies(
        &self,
        shape: &Shape,
        length: u8,
        starts: RankSet,
        hand: Hand,
        against: Option<&Play>,
        sink: &mut impl SeriesSink,
    ) {
        if shape.kind.kicker_width() == 0 {
            return sink.take(
                Series::bare(Body { kickers: 0, ..shape.body(Rank::Three, length) }),
                starts,
            );
        }
        for lowest in starts {
            let body = shape.body(lowest, length);
            let (cards, sink) = (body.cards(), &mut *sink);
            let has_one_reading =
                body.kickers * shape.kind.kicker_width() < 3 && !shape.kind.is_chain();
            let _ = shape.for_each_last_kicker(
                RankSet::EMPTY,
                body,
                hand.minus(cards),
                #[inline(always)]
                move |last| {
                    let ranks = if has_one_reading {
                        last.ranks
                    } else {
                        self.first_readings(body, &last, against)
                    };
                    sink.take(Series::carrying(body, cards.plus(last.chosen), last.unit), ranks);
                    ControlFlow::<()>::Continue(())
                },
            );
        }
    }

    /// Those of the last kicker's ranks with which no other reading of the cards comes first.
    #[inline(always)]
    fn first_readings(
        &self,
        body: Body,
        last: &LastKicker<Hand>,
        against: Option<&Play>,
    ) -> RankSet {
        // Such a reading has a body that is longer, higher or wider. That takes three kickers of
        // one rank, or a kicker of one of this body's ranks.
        let chosen = last.chosen;
        let suspects = match (chosen.at_least(3) | chosen.at_least(1) & body.ranks()).is_empty() {
            true => last.ranks & (chosen.at_least(2) | body.ranks()),
            false => last.ranks,
        };
        let is_second =
            |&rank: &Rank| !self.is_first_reading(body, chosen.plus(last.at(rank)), against);
        last.ranks & !suspects.filter(is_second).collect::<RankSet>()
    }

    #[cold]
    fn is_first_reading(&self, body: Body, kickers: Hand, against: Option<&Play>) -> bool {
        let cards = body.cards().plus(kickers);
        first_reading(self.shapes(), cards, |other| Play::natural(other, cards).follows(against))
            == Some(body)
    }

    /// Appends each play in `holding` that may follow `against`, in every reading. The order is that
    /// of the plays without wild cards. After each body, `take` may take the plays so far.
    #[inline]
    pub(crate) fn push_legal(
        &self,
        holding: Holding,
        against: Option<&Play>,
        plays: &mut Vec<Play>,
        mut take: impl FnMut(&mut Vec<Play>),
    ) {
        let mut push = |body: Body| {
            let first = plays.len();
            self.push_plays(body, holding, |_| true, plays);
            // A soft bomb ranks below its natural twin, and wild cards alone rank above it.
            if against.is_some_and(|against| against.kind().is_bomb()) {
                plays.extract_if(first.., |play| !play.follows(against)).for_each(drop);
            }
            take(plays);
        };
        let pool = holding.pool();
        let Some(against) = against else { return self.for_each_body(pool, push) };
        if let Some(shape) = self.shape_to_follow(against) {
            let Body { lowest, length, .. } = against.body;
            let starts = shape.starts(length, pool) & RankSet::above(lowest);
            starts.for_each(|lowest| push(shape.body(lowest, length)));
        }
        for kind in [Kind::Bomb, Kind::Rocket, Kind::LongBomb] {
            self.shape(kind).inspect(|shape| shape.for_each_body(pool, &mut push));
        }
    }

    /// The shape of the replies to `against` that are no bombs. A play from other rules may have a
    /// kind or a length that these lack.
    #[inline]
    fn shape_to_follow(&self, against: &Play) -> Option<&Shape> {
        let Body { kind, length, .. } = against.body;
        self.shape(kind).filter(|shape| !kind.is_bomb() && shape.lengths().contains(&length))
    }
}

impl Play {
    /// Whether this may be played on `against`, or on a free lead.
    #[inline]
    pub(crate) fn follows(&self, against: Option<&Play>) -> bool {
        against.is_none_or(|against| self.beats(against))
    }
}
