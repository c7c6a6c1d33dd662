//! Plays with wild cards, derived from the generator's plays.
//!
//! The generator spends a wild card only where no natural one is held. A player may spend more, and
//! may choose between two wild ranks, so each of its plays becomes several groups of cards.

use std::ops::ControlFlow;

use super::{Body, Play, Rules, Shape};
use crate::cards::{Hand, Holding, Pool, RankSet, Supply, WildRanks};

/// Sorts sets of kickers as the generator does: by the lowest card, then the next.
#[inline]
pub(crate) fn kicker_order(kickers: Hand) -> u64 {
    // Reversing the order of the ranks' counts makes the lowest rank the most significant.
    let bytes = kickers.packed().swap_bytes();
    !((bytes & 0x0f0f_0f0f_0f0f_0f0f) << 4 | (bytes >> 4) & 0x0f0f_0f0f_0f0f_0f0f)
}

impl Play {
    /// The kickers as each would count if it were played bare: one of wild cards alone is of a wild
    /// rank, whatever it stands for here.
    pub(crate) fn kickers_if_bare(&self) -> Hand {
        let (kickers, width) = (self.kickers(), self.kind().kicker_width());
        // A natural card of a body's rank serves the body first.
        let naturals = self.cards.minus(self.wild_cards()).beyond(self.body());
        let completed = |rank| {
            Hand::of_rank(
                rank,
                naturals.count(rank).next_multiple_of(width).min(kickers.count(rank)),
            )
        };
        let bare = naturals.at_least(1).map(completed).fold(Hand::EMPTY, Hand::plus);
        let alone = self.wild_cards().cards().take(kickers.len() - bare.len());
        alone.fold(bare, |bare, rank| bare.plus(Hand::of_rank(rank, 1)))
    }

    /// Whether a play of wild cards alone is legal: as their own ranks, or as a bomb of both ranks,
    /// which counts as the higher.
    pub(super) fn may_go_alone(&self) -> bool {
        let is_mixed_bomb =
            self.kind().is_bomb() && self.wild.both().is_some_and(|(_, high)| self.rank() == high);
        self.cards == self.stands_for && self.body.cards_past_four() == 0 || is_mixed_bomb
    }
}

impl Rules {
    /// Appends the plays of `body` in `holding`, one for each group of cards, those with fewer wild
    /// cards first. A wild kicker stands for its own rank where it may, and otherwise for the lowest
    /// that it can.
    ///
    /// `promising` sees what a play leaves when it spends as few wild cards as it can. If it says
    /// no, the ways to make the same play with more wild cards are skipped too.
    #[inline]
    pub(crate) fn push_plays(
        &self,
        body: Body,
        holding: Holding,
        promising: impl FnMut(Pool) -> bool,
        plays: &mut Vec<Play>,
    ) {
        let (first, natural_ranks) = (plays.len(), !holding.wild_ranks().set());
        self.for_each_pool(body, holding, promising, |pool, stands_for| match pool.wilds {
            0 => plays.push(Play::natural(body, stands_for)),
            _ => {
                let play = Play { cards: pool.naturals, stands_for, body, wild: WildRanks::NONE };
                self.deal_wild_cards(play, pool.wilds, holding, plays);
            }
        });
        plays[first..].sort_unstable_by_key(|play| {
            let naturals = play.cards.only(natural_ranks);
            // One number sorts faster than its parts. The kickers' order leaves four bits free.
            let wilds = play.cards.minus(naturals).len_below_16();
            u128::from(u64::from(wilds) << 60 | kicker_order(naturals) >> 4) << 64
                | u128::from(play.cards.packed())
        });
    }

    /// Like [`Rules::push_plays`], for a caller to whom all wild cards are alike. It visits each set
    /// of natural cards once, in no order, with its number of wild cards and what they all stand for.
    #[inline]
    pub(crate) fn for_each_pool(
        &self,
        body: Body,
        holding: Holding,
        mut promising: impl FnMut(Pool) -> bool,
        mut visit: impl FnMut(Pool, Hand),
    ) {
        let whole = holding.pool();
        let (Some(shape), Some(supply)) = (self.shape(body.kind), body.taken_from(whole)) else {
            return;
        };
        let in_body = whole.naturals.minus(supply.naturals).only(RankSet::SUITED);
        let width = body.kind.kicker_width();
        for wild_kickers in 0..body.kickers + 1 {
            let Some(supply) = supply.take_wilds(wild_kickers * width) else { break };
            // Each other kicker has a natural card, and a wild one may complete its pair.
            let others = Body { kickers: body.kickers - wild_kickers, ..body };
            let on_offer = match width == 2 && supply.wilds > 0 {
                true => made_even(supply.naturals),
                false => supply.naturals,
            };
            let _ = shape.for_each_kickers(others, on_offer, |kickers, _| {
                if let Some(rest) = supply.take(kickers)
                    && let Some(all) = shape.with_wild_kickers(body, kickers, wild_kickers, holding)
                    && promising(rest)
                {
                    // A natural card of a body's rank serves the body first.
                    let mut replaceable = in_body.only(!kickers.at_least(1));
                    if width == 2 {
                        let completed = kickers.beyond(supply.naturals).at_least(1);
                        replaceable =
                            replaceable.plus(Hand::of(kickers.at_least(2) & !completed, 1));
                    }
                    let naturals = whole.naturals.minus(rest.naturals);
                    let pool = Pool { naturals, wilds: whole.wilds - rest.wilds };
                    let stands_for = body.cards().plus(all);
                    visit(pool, stands_for);
                    if rest.wilds > 0 {
                        replace(pool, replaceable, rest.wilds, &mut |pool| visit(pool, stands_for));
                    }
                }
                ControlFlow::<()>::Continue(())
            });
        }
    }

    /// Pushes each way to complete `play` with `count` of the wild cards of `holding`.
    #[inline]
    fn deal_wild_cards(&self, play: Play, count: u8, holding: Holding, plays: &mut Vec<Play>) {
        let mut push = |dealt: Play| {
            if !play.cards.is_empty() || dealt.may_go_alone() {
                plays.push(dealt);
            }
        };
        let (wild, hand) = (holding.wild_ranks(), holding.hand());
        let Some((lower, higher)) = wild.both() else {
            let cards = play.cards.plus(Hand::of(wild.set(), count));
            return push(Play { cards, wild, ..play });
        };
        for of_higher in count.saturating_sub(hand.count(lower))..hand.count(higher).min(count) + 1
        {
            let wilds =
                Hand::of_rank(lower, count - of_higher).plus(Hand::of_rank(higher, of_higher));
            let dealt = Play { cards: play.cards.plus(wilds), wild: wild.held_in(wilds), ..play };
            push(self.with_own_wild_kickers(dealt, wild));
        }
    }

    /// With two wild ranks, moves the kickers of those ranks to the one that their cards really are.
    fn with_own_wild_kickers(&self, play: Play, wild: WildRanks) -> Play {
        let of_wild_ranks = play.kickers().only(wild.set());
        let Some(shape) = self.shape(play.kind()).filter(|_| !play.cards.contains(of_wild_ranks))
        else {
            return play;
        };
        let others = play.kickers().minus(of_wild_ranks);
        let free = Hand::DECK.minus(play.body()).only(wild.set());
        let choices = free.subsets(of_wild_ranks.len()).map(|chosen| others.plus(chosen));
        let legal = choices.filter(|&kickers| shape.may_carry(play.body, kickers));
        let plays = legal.map(|kickers| Play { stands_for: play.body().plus(kickers), ..play });
        plays.min_by_key(|play| play.cards.beyond(play.stands_for).len()).unwrap_or(play)
    }
}

impl Shape {
    /// `kickers` and `more` that are wild cards alone, if `body` has room for them.
    #[inline]
    fn with_wild_kickers(
        &self,
        body: Body,
        kickers: Hand,
        more: u8,
        holding: Holding,
    ) -> Option<Hand> {
        let width = self.kind.kicker_width();
        (0..more).try_fold(kickers, |kickers, _| {
            let room = self.room_around(body.ranks()).minus(kickers);
            let mut open = room.at_least(width) & RankSet::SUITED;
            let rank = (open & holding.wild_ranks().set()).next().or(open.next())?;
            Some(kickers.plus(Hand::of_rank(rank, width)))
        })
    }
}

/// With one more card of each rank that is held once or three times, but for the jokers.
#[inline]
fn made_even(cards: Hand) -> Hand {
    let odd = cards.at_least(1) & !cards.at_least(2) | cards.at_least(3) & !cards.at_least(4);
    cards.plus(Hand::of(odd & RankSet::SUITED, 1))
}

/// Visits `pool` with a wild card in place of each of one to `most` of the `replaceable` cards.
fn replace(pool: Pool, replaceable: Hand, most: u8, visit: &mut impl FnMut(Pool)) {
    for rank in replaceable.at_least(1).rev() {
        let card = Hand::of_rank(rank, 1);
        let replaced = Pool { naturals: pool.naturals.minus(card), wilds: pool.wilds + 1 };
        visit(replaced);
        if most > 1 {
            // Cards are replaced in rising order, so that each set comes once.
            replace(replaced, replaceable.only(!RankSet::below(rank)).minus(card), most - 1, visit);
        }
    }
}
