//! Exact counts for hands that hold wild cards of both ranks.
//!
//! The search and the table let wild cards that are played alone stand for anything. With one wild
//! rank that is harmless. With two it allows plays such as a pair of one 7 and one 8, so their
//! count is only a floor.

use super::Solver;
use crate::cards::{Holding, RankSet};
use crate::rules::Play;

/// Whether a plan of `plays` plays in which wild cards stand for anything can be made legal.
///
/// A play of wild cards alone can be shifted to hold any rank from three to ace. So it can swap a
/// wild card for a natural one of such a rank, from a play that has two, and then both are legal.
/// There are always enough to go round if there are as many of those cards as plays.
#[inline]
pub(super) fn can_be_made_legal(holding: Holding, plays: u8) -> bool {
    holding.wild_ranks().both().is_none()
        || holding.wild_ranks().held_in(holding.hand()).both().is_none()
        || holding.pool().naturals.only(RankSet::IN_CHAINS).len() >= plays.into()
}

impl Solver {
    /// The count of a hand that takes at least `floor` plays, and is too poor in natural cards for
    /// [`can_be_made_legal`]. Such a hand has few plays, so they are tried. It stops at `ceiling`.
    #[cold]
    pub(super) fn min_plays_mixed(&self, holding: Holding, floor: u8, ceiling: u8) -> u8 {
        // Some play must hold a card of the lower wild rank, and without those the floor is exact.
        let holds_lower = |play: &Play| play.wild.lower() == holding.wild_ranks().lower();
        let plays: Vec<Play> =
            self.rules().plays(holding).into_iter().filter(holds_lower).collect();
        let empties_in = |&budget: &u8| {
            plays
                .iter()
                .any(|play| self.min_plays_within(holding.minus(play.cards), 0, budget) < budget)
        };
        (floor..ceiling).find(empties_in).unwrap_or(ceiling)
    }
}
