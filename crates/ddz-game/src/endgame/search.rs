//! Depth-first proof-number search.
//!
//! A side wins if one of its moves wins, and loses if all of them lose. So the effort to prove a win
//! is the least over the moves, and the effort to prove a loss is their sum. The search follows the
//! move that looks easiest to prove, and turns back once another looks much easier. One bad guess
//! then costs little, where a plain depth-first search would refute it to the end.

use ddz::{Error, Hand, Play};

use super::budget::Budget;
use super::effort::Effort;
use super::hands::{Hands, Held};
use super::key::Key;
use super::memo::Memo;
use super::node::{Answers, Node, Turn, same_side};
use super::plays::{Ladder, Move, Plays};
use super::{cutoffs, order};
use crate::Game;

/// The search stays with a move until it looks this many times as hard as the next best.
const PATIENCE: f32 = 3.0;

/// A move, and the position after it.
#[derive(Clone, Copy)]
struct Child {
    play: Option<Move>,
    node: Node,
    key: Key,
    /// For the side that makes the move.
    effort: Effort,
    /// Whether the effort is only a guess. Only these count as work, so every slice gets further.
    is_new: bool,
}

/// The search from one position of a game.
pub(super) struct Search<'a> {
    memo: &'a mut Memo,
    hands: &'a mut Hands,
    budget: &'a mut Budget,
    root: Node,
    ladder: Ladder,
    /// For each seat and size of hand, the plays of the hand that is or was last on the path.
    plays: [Vec<Plays>; 3],
    /// The children of each position on the path.
    children: Vec<Child>,
}

impl<'a> Search<'a> {
    pub fn new(
        game: &Game,
        memo: &'a mut Memo,
        hands: &'a mut Hands,
        budget: &'a mut Budget,
    ) -> Result<Search<'a>, Error> {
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
        let root = Node { hands: held, turn };
        Ok(Search { memo, hands, budget, root, ladder, plays, children: Vec::new() })
    }

    /// The index of one of `moves` that wins, if any does.
    pub fn find_win(&mut self, moves: &[Option<Play>]) -> Result<Option<usize>, Error> {
        let root = self.root;
        self.children.clear();
        for play in moves {
            let play = play
                .map(|play| Move { cards: play.cards(), strength: self.ladder.strength(&play) });
            if play.is_some_and(|play| play.cards == root.hands[root.mover()].cards) {
                return Ok(Some(self.children.len()));
            }
            self.children.push(child(&root, play, path_plays(&self.plays, &root), self.hands));
        }
        self.look_up(&root, 0);
        if !self.deepen(&root, 0, Effort::UNLIMITED).is_proved() {
            return Err(self.budget.not_solved());
        }
        Ok(self.children.iter().position(|child| child.effort.is_won()))
    }

    /// The index of the one of `moves` that looks best at a glance.
    pub fn best_guess(&mut self, moves: &[Option<Play>]) -> usize {
        let root = self.root;
        let odds = moves.iter().map(|play| {
            let play = play
                .map(|play| Move { cards: play.cards(), strength: self.ladder.strength(&play) });
            let node = child(&root, play, path_plays(&self.plays, &root), self.hands).node;
            let effort = order::guess(&node).seen_by(same_side(root.mover(), node.mover()));
            effort.win / effort.lose
        });
        odds.enumerate().min_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |best| best.0)
    }

    /// Searches `node` until it is proved, or until an effort reaches its `limit`.
    fn search(&mut self, node: &Node, key: Key, limit: Effort) -> Effort {
        let (work, first) = (self.budget.work, self.children.len());
        let effort = if self.expand(node) {
            Effort::WON
        } else {
            self.look_up(node, first);
            self.deepen(node, first, limit)
        };
        self.children.truncate(first);
        self.memo.set(key, effort, self.budget.work - work + 1);
        effort
    }

    /// Pushes the children that are worth a search, unless it sees that the mover wins.
    fn expand(&mut self, node: &Node) -> bool {
        let (mover, plays, table) = (node.mover(), path_plays(&self.plays, node), node.turn.table);
        if table.is_none() && cutoffs::runs_out(node, plays) {
            return true;
        }
        let fixed = self.hands.fixed_ranks(node.ranks());
        let first = self.children.len();
        for &play in plays[mover].all() {
            if table.is_some_and(|table| !play.strength.beats(table)) {
                continue;
            }
            if play.cards == node.hands[mover].cards {
                return true;
            }
            let new = child(node, Some(play), plays, self.hands);
            let is_alike = |old: &&Child| {
                old.play.is_some_and(|old| old.strength.shape == play.strength.shape)
            };
            let mut alike = self.children[first..].iter().rev().take_while(is_alike);
            if !alike.any(|old| cutoffs::dominates(&old.node, &new.node, mover, fixed)) {
                self.children.push(new);
            }
        }
        if table.is_some() {
            self.children.push(child(node, None, plays, self.hands));
        }
        false
    }

    /// Gives each child from `first` on its key, and its effort from the memo or by a guess.
    fn look_up(&mut self, node: &Node, first: usize) {
        for child in &mut self.children[first..] {
            child.key = Key::of(&child.node, self.hands);
        }
        for child in &mut self.children[first..] {
            let known = self.memo.get(child.key);
            child.is_new = known.is_none();
            let effort = known.unwrap_or_else(|| order::guess(&child.node));
            child.effort = effort.seen_by(same_side(node.mover(), child.node.mover()));
        }
    }

    /// Searches the children from `first` on, always the one whose win looks easiest to prove.
    fn deepen(&mut self, node: &Node, first: usize, limit: Effort) -> Effort {
        loop {
            let (mut effort, mut best, mut runner_up) = (Effort::LOST, first, f32::INFINITY);
            for (index, child) in self.children.iter().enumerate().skip(first) {
                runner_up = runner_up.min(child.effort.win.max(effort.win));
                if child.effort.win < effort.win {
                    (effort.win, best) = (child.effort.win, index);
                }
                effort.lose += child.effort.lose;
            }
            let is_enough = effort.win >= limit.win || effort.lose >= limit.lose;
            if effort.is_proved() || is_enough || self.budget.is_stopped() {
                return effort;
            }
            let child = self.children[best];
            if child.is_new && !self.budget.spend() {
                return effort;
            }
            self.children[best].is_new = false;
            let room = Effort {
                win: limit.win.min(runner_up * PATIENCE),
                lose: limit.lose - effort.lose + child.effort.lose,
            };
            let (mover, is_ours) = (node.mover(), same_side(node.mover(), child.node.mover()));
            let (before, after) = (node.hands[mover], child.node.hands[mover]);
            if child.play.is_some() {
                let (smaller, larger) = self.plays[mover].split_at_mut(before.size.into());
                smaller[usize::from(after.size)].narrow(after.cards, &larger[0]);
            }
            let room = Effort {
                win: room.win.max(child.effort.win * 1.5),
                lose: room.lose.max(child.effort.lose * 1.5),
            };
            self.children[best].effort =
                self.search(&child.node, child.key, room.seen_by(is_ours)).seen_by(is_ours);
        }
    }
}

/// The plays of each hand of `node`, which is on the search's path.
fn path_plays<'a>(plays: &'a [Vec<Plays>; 3], node: &Node) -> [&'a Plays; 3] {
    [0, 1, 2].map(|seat| &plays[seat][usize::from(node.hands[seat].size)])
}

/// The child of `node` by a play that is not the mover's last, or by a pass.
#[inline]
fn child(node: &Node, play: Option<Move>, plays: [&Plays; 3], hands: &mut Hands) -> Child {
    let mut after = Node { turn: node.turn_after(play.map(|play| play.strength), plays), ..*node };
    let hand = &mut after.hands[node.mover()];
    if let Some(play) = play {
        *hand = hands.held(hand.cards.without(play.cards).unwrap_or(Hand::EMPTY));
    }
    Child { play, node: after, key: Key::default(), effort: Effort::UNLIMITED, is_new: true }
}
