//! The positions that follow from one game.

use ddz::{Error, Hand, Play};

use super::cutoffs;
use super::hands::{Hands, Held};
use super::node::{Answers, Node, Turn};
use super::plays::{Ladder, Move, Plays};
use crate::Game;
use crate::ranks::ALL_RANKS;

/// Makes the children of the positions on one path from the root.
pub(super) struct Tree<'a> {
    pub root: Node,
    pub hands: &'a mut Hands,
    ladder: Ladder,
    /// For each seat and size of hand, the plays of the hand that is or was last on the path.
    plays: [Vec<Plays>; 3],
}

impl<'a> Tree<'a> {
    pub fn new(game: &Game, hands: &'a mut Hands) -> Result<Tree<'a>, Error> {
        game.check_not_over()?;
        let players = game.hands().len();
        let seat_of = |player: usize| (player + players - game.landlord()) % players;
        let (mut held, mut legal) = ([Held::default(); 3], [const { Vec::new() }; 3]);
        for player in 0..players {
            let cards = game.known_hand(player)?;
            held[seat_of(player)] = hands.held(cards);
            legal[seat_of(player)] =
                game.solver().rules().legal_plays(cards.with_wilds(game.wild())?, None);
        }
        let ladder = Ladder::new(legal.iter().flatten().copied().chain(game.against()));
        let plays = [0, 1, 2].map(|seat| {
            let mut by_size = vec![Plays::NONE; held[seat].size.into()];
            by_size.push(Plays::new(held[seat].cards, &legal[seat], &ladder));
            by_size
        });
        let turn = Turn {
            seat: seat_of(game.turn()) as u8,
            table: game.against().map(|play| ladder.strength(&play)),
            is_last: game.passed() || players == 2,
            // The root is never stored.
            answers: Answers::default(),
        };
        Ok(Tree { root: Node { hands: held, turn }, hands, ladder, plays })
    }

    /// The position after a move at the root, or `None` if the move goes out.
    pub fn child_of_root(&mut self, play: Option<Play>) -> Option<Node> {
        let play = play.map(|play| self.ladder.shrink(&play));
        child(&self.root, play, on_path(&self.plays, &self.root), self.hands)
    }

    /// Pushes the children of `node` that are worth a search. It returns true instead if it
    /// finds a play that goes out.
    #[inline(always)]
    pub fn expand(&mut self, node: &Node, children: &mut Vec<Node>) -> bool {
        let (mover, plays, table) = (node.mover(), on_path(&self.plays, node), node.turn.table);
        let fixed = self.hands.fixed_ranks(node.ranks());
        let (mut shape, mut first_of_shape) = (0, children.len());
        for &play in plays[mover].all() {
            if table.is_some_and(|table| !play.strength.beats(table)) {
                continue;
            }
            let Some(new) = child(node, Some(play), plays, self.hands) else { return true };
            if play.strength.shape != shape {
                (shape, first_of_shape) = (play.strength.shape, children.len());
            }
            let dominates = |old: &Node| cutoffs::dominates(old, &new, mover, fixed);
            // Wild cards make thousands of moves, of which none dominates another.
            if fixed == ALL_RANKS || !children[first_of_shape..].iter().any(dominates) {
                children.push(new);
            }
        }
        if table.is_some() {
            children.extend(child(node, None, plays, self.hands));
        }
        false
    }

    /// Whether the mover at `node` leads, and can win without losing the lead.
    #[inline(always)]
    pub fn runs_out(&self, node: &Node) -> bool {
        node.turn.table.is_none() && cutoffs::runs_out(node, on_path(&self.plays, node))
    }

    /// How many plays the mover at `node` holds, which is what expanding it costs.
    pub fn breadth(&self, node: &Node) -> usize {
        on_path(&self.plays, node)[node.mover()].all().len()
    }

    /// Extends the path from `node` to its `child`.
    #[inline(always)]
    pub fn descend(&mut self, node: &Node, child: &Node) {
        let (before, after) = (node.hands[node.mover()], child.hands[node.mover()]);
        let (smaller, larger) = self.plays[node.mover()].split_at_mut(before.size.into());
        if let Some(plays) = smaller.get_mut(usize::from(after.size)) {
            plays.narrow(after.cards, &larger[0]);
        }
    }
}

/// The plays of each hand of `node`, which is on the path.
fn on_path<'a>(plays: &'a [Vec<Plays>; 3], node: &Node) -> [&'a Plays; 3] {
    [0, 1, 2].map(|seat| &plays[seat][usize::from(node.hands[seat].size)])
}

/// The position after a play or a pass, or `None` if the play goes out.
#[inline(always)]
fn child(node: &Node, play: Option<Move>, plays: [&Plays; 3], hands: &mut Hands) -> Option<Node> {
    let mut after = Node { turn: node.turn_after(play.map(|play| play.strength), plays), ..*node };
    if let Some(play) = play {
        let hand = &mut after.hands[node.mover()];
        *hand = hands.held(hand.cards.without(play.cards).filter(|&rest| rest != Hand::EMPTY)?);
    }
    Some(after)
}
