//! The order in which moves are tried. It decides how long a search takes, and never its answer.
//!
//! A small network guesses two things of the position after a move: who wins, and how large the
//! proof is. The best move to try is one that probably wins, and is quick to check.

use once_cell::race::OnceBox;

use super::facts::{FACTS, Facts, ROLES};
use super::hands::Hands;
use super::node::{Node, same_side};
use crate::network::Row;

pub(super) type Network = crate::network::Network<64, 16, 16>;

/// The network's merit is the logarithm of a proof's size, divided by this.
pub(super) const SIZE_SCALE: f32 = 4.0;

/// Past these log odds, a guess is so seldom wrong that the search leaves the loser's moves unsorted.
pub(super) const CLEAR: f32 = 2.0;

/// A guess at a move, for the side that makes it.
#[derive(Clone, Copy, Default)]
pub(super) struct Guess {
    /// The logarithm of the odds that it wins.
    pub log_odds: f32,
    /// The logarithm of the positions in the proof.
    pub log_size: f32,
    /// How many cards it plays.
    pub cards: u8,
}

impl Guess {
    /// A guess at the move from `node` to `child`.
    #[inline(always)]
    pub fn of(node: &Node, child: &Node, hands: &Hands, network: &Network) -> Guess {
        let (facts, mover) = (Facts::of(child, hands), node.mover());
        let judgement = network.judge(facts.role, &Row::ZERO, facts.numbers());
        let sign = if same_side(mover, child.mover()) { 1.0 } else { -1.0 };
        Guess {
            log_odds: sign * judgement.log_odds,
            log_size: SIZE_SCALE * judgement.merit,
            cards: node.hands[mover].size - child.hands[mover].size,
        }
    }

    /// How good it is to try first. Once a win is likely, a small proof counts for more than better
    /// odds. The memo knows small hands best, which the network cannot tell, so cards count too.
    #[inline(always)]
    pub fn promise(self) -> f32 {
        let odds = self.log_odds.min(3.0) + 0.1 * self.log_odds;
        odds - 0.4 * self.log_size + 0.6 * f32::from(self.cards.min(4))
    }
}

/// The index of the first of the highest scores.
#[inline(always)]
pub(super) fn highest(scores: impl Iterator<Item = f32>) -> usize {
    scores.enumerate().min_by(|one, other| other.1.total_cmp(&one.1)).map_or(0, |(index, _)| index)
}

/// The weights are unpacked on first use.
pub(super) fn network() -> &'static Network {
    static NETWORK: OnceBox<Network> = OnceBox::new();
    NETWORK.get_or_init(|| {
        let network = Network::from_bytes(FACTS, ROLES, include_bytes!("../../endgame.weights"));
        Box::new(network.expect("the weights were trained on these facts"))
    })
}
