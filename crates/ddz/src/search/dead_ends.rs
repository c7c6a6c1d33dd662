//! What a long search has already ruled out.
//!
//! Many sets of chains leave the same cards: `34567` with `56789T` is the same as `3456789T` with
//! `567`. And once the sweep has passed a rank, only its count matters, not which rank it was.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::profile::spread;
use super::wings::Wings;
use crate::cards::{Hand, Rank, RankSet, Supply};

/// Where the sweep comes to a rank, with all that the rest of the search depends on, save which
/// bodies the wings are for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Junction {
    ahead: Hand,
    /// The spread of the ranks behind, the wild cards, the wings, and the rank that comes next.
    rest: u64,
}

impl Junction {
    pub fn new(supply: impl Supply, wings: Wings, rank: Rank) -> Junction {
        let behind = supply.naturals().only(RankSet::below(rank));
        let parts = [spread(behind), supply.wilds().into(), wings.number(), rank.index()];
        let rest = parts.into_iter().fold(0, |rest, part| rest << 16 | part as u64);
        Junction { ahead: supply.naturals().minus(behind), rest }
    }
}

/// Most searches end within this many branches, too soon to gain from remembering anything.
const SHORT_SEARCH: u32 = 16_384;

#[derive(Default)]
pub(super) struct DeadEnds {
    branches: u32,
    /// The most plays that are known to be too few from each junction.
    too_few: Option<HashMap<Junction, u8, FixedState>>,
}

impl DeadEnds {
    #[cfg(test)]
    pub fn kept() -> DeadEnds {
        DeadEnds { branches: SHORT_SEARCH, too_few: None }
    }

    /// Counts one more branch, and says whether dead ends are now kept.
    #[inline]
    pub fn count_branch(&mut self) -> bool {
        self.branches += u32::from(!self.are_kept());
        self.are_kept()
    }

    #[inline]
    pub fn are_kept(&self) -> bool {
        self.branches == SHORT_SEARCH
    }

    pub fn rules_out(&self, junction: Junction, budget: u8) -> bool {
        self.too_few
            .as_ref()
            .and_then(|known| known.get(&junction))
            .is_some_and(|&most| budget <= most)
    }

    pub fn add(&mut self, junction: Junction, budget: u8) {
        self.too_few.get_or_insert_default().insert(junction, budget);
    }
}
