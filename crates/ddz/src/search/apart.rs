//! Twos and jokers that can share no play with the other cards.
//!
//! Their plays are the same whatever chains are taken, so they are counted first. Left in the hand,
//! those plays would look to the bounds like room for more chains.

use crate::cards::{Hand, Pool, Rank, RankSet};
use crate::rules::Rules;

pub(super) struct Apart {
    /// Those of the twos and jokers that are never kickers.
    never_carried: RankSet,
    /// The fewest twos that can carry kickers themselves.
    smallest_carrier: u8,
}

impl Apart {
    pub fn new(rules: &Rules) -> Apart {
        let shapes = rules.shapes().iter();
        let carriers = shapes.filter(|shape| !shape.kind.is_chain() && shape.kickers_per_rank > 0);
        Apart {
            never_carried: !(RankSet::IN_CHAINS | rules.kicker_ranks(|_| true)),
            smallest_carrier: carriers.map(|shape| shape.kind.width()).min().unwrap_or(u8::MAX),
        }
    }

    /// The cards of `pool` that go apart. A wild card can join a two, but not a joker.
    #[inline]
    pub fn cards(&self, pool: Pool) -> Hand {
        let cards = pool.naturals.only(self.never_carried);
        let twos_may_mix = pool.wilds > 0 || cards.count(Rank::Two) >= self.smallest_carrier;
        if twos_may_mix { cards.only(RankSet::JOKERS) } else { cards }
    }
}
