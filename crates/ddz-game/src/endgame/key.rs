//! A position as the memo knows it: a pattern, and how high the landlord's cards are within it.
//!
//! Only the order of the ranks matters, so `4 77` against `9` is the same as `3 JJ` against `2`.
//! The *pattern* lists each side's cards in order, and says which neighbours are linked in a chain
//! or the rocket. It leaves out how the two sides' cards compare. That is in the *standing*, which
//! has each landlord's rank's place among the peasants' ranks.
//!
//! In one pattern each player has the same plays, and the peasants beat each other alike. If no
//! place is lower, the landlord beats whatever it beat before, and is beaten by nothing new. So a
//! win for the landlord holds for every higher standing, and a loss for every lower one.

use std::iter::zip;

use super::hands::Hands;
use super::node::Node;
use super::plays::BOMB;
use crate::ranks::{ALL_RANKS, ranks_with, shifts};

#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    pub pattern: Pattern,
    pub standing: Standing,
}

/// A word for each hand, and one for the turn. It is no hash: unlike positions never share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pattern([u64; 4]);

/// Twelve numbers of five bits. The higher each is, the better for the landlord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Standing(u64);

const PLACE_BITS: u32 = 5;
const STANDING_BITS: u32 = 12 * PLACE_BITS;
const ALL_PLACES: u64 = (1 << STANDING_BITS) - 1;
/// The lowest bit of each number.
const EACH_PLACE: u64 = ALL_PLACES / ((1 << PLACE_BITS) - 1);

impl Key {
    #[inline(always)]
    pub fn of(node: &Node, hands: &Hands) -> Key {
        // A count never needs its fourth bit, so that holds the link.
        let [landlord, first, second] =
            node.hands.map(|held| held.cards.packed() | held.links << 3);
        let [own, one, other] = node.hands.map(|held| held.cards.packed());
        let fixed = hands.fixed_ranks(node.ranks());
        let peasant_ranks = ranks_with(one + other, 1) | fixed;

        let mut words = [0; 4];
        for shift in shifts(peasant_ranks) {
            words[1] = words[1] << 4 | first >> shift & 15;
            words[2] = words[2] << 4 | second >> shift & 15;
        }
        // The product sums the ranks up to each. A tie is a place of its own, between two others.
        let up_to = peasant_ranks.wrapping_mul(ALL_RANKS);
        let mut places = 0u128;
        for shift in shifts(ranks_with(own, 1) | fixed) {
            words[0] = words[0] << 4 | landlord >> shift & 15;
            let place = 2 * (up_to >> shift & 15) - (peasant_ranks >> shift & 1);
            places = places << PLACE_BITS | u128::from(place);
        }

        // An answer more to the play on the table is one more choice, which never hurts.
        let answers = node.turn.answers;
        let [ours, theirs] = answers.counts.map(u64::from);
        let (choices, bombs) = match answers.shape {
            BOMB => (0, ours << 12 | theirs),
            _ => (ours << PLACE_BITS | (15 - theirs), 0),
        };
        places = places << (2 * PLACE_BITS) | u128::from(choices);
        // The few places that do not fit must match exactly.
        words[3] = ((places >> STANDING_BITS) as u64) << 36
            | bombs << 12
            | u64::from(answers.shape) << 5
            | u64::from(node.turn.table.is_some()) << 4
            | u64::from(node.turn.seat) << 2
            | u64::from(node.turn.is_last) << 1
            | u64::from(fixed == ALL_RANKS);
        Key { pattern: Pattern(words), standing: Standing(places as u64 & ALL_PLACES) }
    }
}

impl Pattern {
    /// Its high bits choose the pattern's place in the memo.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        const FACTORS: [u64; 4] = [
            0x9e37_79b9_7f4a_7c15,
            0xbf58_476d_1ce4_e5b9,
            0x94d0_49bb_1331_11eb,
            0xd6e8_feb8_6659_fd93,
        ];
        zip(self.0, FACTORS).fold(0, |hash, (word, factor)| hash ^ word.wrapping_mul(factor))
    }
}

impl Standing {
    /// The same standing, in numbers that are higher the better it is for this side.
    #[inline(always)]
    pub fn for_side(self, is_landlord: bool) -> Standing {
        Standing(if is_landlord { self.0 } else { self.0 ^ ALL_PLACES })
    }

    /// Whether no number is below its like in `other`.
    #[inline(always)]
    pub fn is_at_least(self, other: Standing) -> bool {
        // Just then the subtraction borrows from no next number.
        let borrows = self.0.wrapping_sub(other.0) ^ self.0 ^ other.0;
        borrows & EACH_PLACE << PLACE_BITS == 0
    }
}
