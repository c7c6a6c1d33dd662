//! The first guess at a position, which orders the moves.

use super::effort::Effort;
use super::node::{LANDLORD, Node};

/// The effort for the side to move, before any search.
pub(super) fn guess(node: &Node) -> Effort {
    let burden = |seat: usize| {
        let held = node.hands[seat];
        let high = (held.cards.packed() >> 44).count_ones();
        f32::from(held.fewest_plays) - 0.6 * high as f32
    };
    let peasants = burden(1).min(burden(node.players() - 1));
    let sizes = node.hands.map(|held| f32::from(held.size));
    let lead = (peasants - burden(LANDLORD)) * 0.5;
    let landlord = Effort {
        win: (0.2 * (sizes[1] + sizes[2]) - lead).exp(),
        lose: (0.2 * sizes[LANDLORD] + lead).exp(),
    };
    landlord.seen_by(node.mover() == LANDLORD)
}
