//! The name under which the memo knows a position.
//!
//! It is the whole position and no hash of it, but it keeps only the order of the ranks: `4 77`
//! against `9` has the key of `3 JJ` against `2`. Where neighbours matter, because someone holds a
//! chain or the rocket, the key says that they are linked.

use super::hands::{ALL_RANKS, Hands};
use super::node::Node;

/// A column for each rank that is held, with the highest last, and then the turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Key(u128);

/// A column says how many cards of its rank each seat has, and whether it is linked to the next.
const COLUMN_BITS: u32 = 7;
const TURN_BITS: u32 = 128 - 15 * COLUMN_BITS;

/// Numbers the 35 ways for three seats to hold at most four cards, from their digits in base 5.
const SHARES: [u8; 128] = {
    let (mut shares, mut digits, mut next) = ([0; 128], 0, 0);
    while digits < 125 {
        if digits / 25 + digits / 5 % 5 + digits % 5 <= 4 {
            shares[digits] = next;
            next += 1;
        }
        digits += 1;
    }
    shares
};

impl Key {
    #[inline]
    pub fn of(node: &Node, hands: &Hands) -> Key {
        let [mut first, mut second, third] = node.hands.map(|held| held.cards.packed());
        let mut seat = node.turn.seat;
        // With two players it makes no difference who is the landlord.
        if third == 0 && seat == 1 {
            (first, second, seat) = (second, first, 0);
        }
        let links = node.hands.iter().fold(0, |links, held| links | held.links);
        let fixed = hands.fixed_ranks(node.ranks());
        let (mut ranks, mut columns) = (node.ranks() | fixed, 0);
        while ranks != 0 {
            let at = |packed: u64| (packed >> ranks.trailing_zeros() & 7) as usize;
            let share = SHARES[(at(first) + 5 * at(second) + 25 * at(third)) % 128];
            columns = columns << COLUMN_BITS | u128::from(2 * share + at(links) as u8);
            ranks &= ranks - 1;
        }
        let answers = node.turn.answers;
        let turn = u32::from(answers.count) << 11
            | u32::from(answers.shape) << 4
            | u32::from(seat) << 2
            | u32::from(node.turn.is_last) << 1
            | u32::from(fixed == ALL_RANKS);
        debug_assert!(turn >> TURN_BITS == 0);
        Key(columns << TURN_BITS | u128::from(turn))
    }

    /// Bits that are spread evenly, to choose the key's place in the memo.
    pub fn hash(self) -> u64 {
        let mixed = ((self.0 >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93) ^ self.0 as u64;
        (mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}
