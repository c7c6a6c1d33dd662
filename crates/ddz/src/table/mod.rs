//! The compiled method: a small automaton that reads a hand and ends at its count.

mod automaton;
#[cfg(feature = "compile")]
mod compile;
#[cfg(feature = "tables")]
mod embedded;
mod file;
mod wild;

use std::fmt;
use std::iter::zip;

use crate::cards::Hand;
use crate::rules::Rules;
use automaton::{Automaton, BLOCK};

/// A rule set, compiled so that any hand up to a size is four look-ups.
#[derive(Clone, PartialEq, Eq)]
pub struct Table {
    rules: Rules,
    max_cards: usize,
    edges: Edges,
}

/// Two-byte edges keep more of a table in cache. A few large tables have too many states for them.
#[derive(Clone, PartialEq, Eq)]
enum Edges {
    Narrow(Automaton<2>),
    Wide(Automaton<4>),
}

impl Edges {
    fn are_narrow(states: [usize; 3]) -> bool {
        states.iter().all(|&states| states <= 1 << 16)
    }
}

impl Table {
    /// The largest hand size that a table can cover. Compiling for it takes about 2 GB.
    pub const MAX_CARDS: usize = 23;

    /// The rules that it was compiled from.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The largest hand that it covers.
    #[inline]
    pub fn max_cards(&self) -> usize {
        self.max_cards
    }

    /// The fewest plays, if the table covers the hand.
    #[inline]
    pub fn get(&self, hand: Hand) -> Option<u8> {
        (hand.len() <= self.max_cards).then(|| match &self.edges {
            Edges::Narrow(automaton) => automaton.run(hand),
            Edges::Wide(automaton) => automaton.run(hand),
        })
    }

    /// Answers each hand, and leaves those that are too large to `otherwise`.
    pub(crate) fn get_all(
        &self,
        hands: &[Hand],
        plays: &mut [u8],
        mut otherwise: impl FnMut(Hand) -> u8,
    ) {
        for (hands, plays) in zip(hands.chunks(BLOCK), plays.chunks_mut(BLOCK)) {
            let largest = match &self.edges {
                Edges::Narrow(automaton) => automaton::run_block(automaton, hands, plays),
                Edges::Wide(automaton) => automaton::run_block(automaton, hands, plays),
            };
            if largest > self.max_cards {
                let too_large = zip(hands, plays).filter(|(hand, _)| hand.len() > self.max_cards);
                too_large.for_each(|(&hand, plays)| *plays = otherwise(hand));
            }
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({}, up to {} cards)", self.rules.name(), self.max_cards)
    }
}
