//! The depth-first search: a side wins if one of its moves does.

use ddz::Play;
use multiversion::multiversion;

use super::budget::{Budget, Stopped};
use super::key::Key;
use super::memo::Memo;
use super::node::{LANDLORD, Node, same_side};
use super::order::{self, Guess, Network};
use super::tree::Tree;

/// A move that is still to be tried.
#[derive(Clone, Copy)]
struct Open {
    /// The index of the position after it.
    child: usize,
    key: Key,
    guess: Guess,
}

/// The search from one position of a game.
pub(super) struct Search<'a> {
    tree: Tree<'a>,
    memo: &'a mut Memo,
    budget: &'a mut Budget,
    network: &'static Network,
    /// The children of each position on the path, and those of them that the memo did not know.
    children: Vec<Node>,
    open: Vec<Open>,
}

impl<'a> Search<'a> {
    pub fn new(tree: Tree<'a>, memo: &'a mut Memo, budget: &'a mut Budget) -> Search<'a> {
        Search {
            tree,
            memo,
            budget,
            network: order::network(),
            children: Vec::new(),
            open: Vec::new(),
        }
    }

    /// The index of one of `moves` that wins, if any does.
    pub fn find_win(&mut self, moves: &[Option<Play>]) -> Result<Option<usize>, Stopped> {
        let root = self.tree.root;
        self.children.clear();
        self.open.clear();
        for (index, &play) in moves.iter().enumerate() {
            let Some(child) = self.tree.child_of_root(play) else { return Ok(Some(index)) };
            self.children.push(child);
        }
        self.winning_child(&root, 0, false)
    }

    /// The index of the one of `moves` that looks best at a glance.
    pub fn best_guess(&mut self, moves: &[Option<Play>]) -> usize {
        let root = self.tree.root;
        order::highest(moves.iter().map(|&play| match self.tree.child_of_root(play) {
            Some(child) => Guess::of(&root, &child, self.tree.hands, self.network).log_odds,
            None => f32::INFINITY,
        }))
    }

    /// One of the children from `first` on that wins for the mover.
    #[inline(always)]
    fn winning_child(
        &mut self,
        node: &Node,
        first: usize,
        is_hopeless: bool,
    ) -> Result<Option<usize>, Stopped> {
        let first_open = self.open.len();
        if let Some(child) = self.look_up(node, first) {
            return Ok(Some(child));
        }
        // Where every move is likely to fail, the lowest go first. They leave the strongest hands, so
        // their proofs serve for the others.
        let needs_order = !is_hopeless && self.open.len() > first_open + 1;
        if needs_order {
            for open in &mut self.open[first_open..] {
                open.guess =
                    Guess::of(node, &self.children[open.child], self.tree.hands, self.network);
            }
        }
        for index in first_open..self.open.len() {
            if needs_order {
                let untried = &mut self.open[index..];
                untried.swap(0, order::highest(untried.iter().map(|open| open.guess.promise())));
            }
            let Open { child, key, guess } = self.open[index];
            // The search of an earlier child may have settled this one.
            let known = if index > first_open { self.memo.get(&key) } else { None };
            let verdict = match known {
                Some(verdict) => verdict,
                None => {
                    let after = self.children[child];
                    let is_hopeless = match same_side(node.mover(), after.mover()) {
                        true => is_hopeless || guess.log_odds < -order::CLEAR,
                        false => guess.log_odds > order::CLEAR,
                    };
                    self.tree.descend(node, &after);
                    landlord_wins(self, &after, &key, is_hopeless)?
                }
            };
            if verdict == (node.mover() == LANDLORD) {
                return Ok(Some(child));
            }
        }
        Ok(None)
    }

    /// Asks the memo about every child from `first` on, before any is searched. It returns one that
    /// is known to win, or else leaves open those that are not known to lose.
    #[inline(always)]
    fn look_up(&mut self, node: &Node, first: usize) -> Option<usize> {
        for (child, after) in self.children.iter().enumerate().skip(first) {
            let key = Key::of(after, self.tree.hands);
            match self.memo.get(&key) {
                Some(verdict) if verdict == (node.mover() == LANDLORD) => return Some(child),
                Some(_) => {}
                None => self.open.push(Open { child, key, guess: Guess::default() }),
            }
        }
        None
    }
}

/// Whether the landlord wins `node`, which the memo does not know.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn landlord_wins(
    search: &mut Search,
    node: &Node,
    key: &Key,
    is_hopeless: bool,
) -> Result<bool, Stopped> {
    let (work, children, open) = (search.budget.work, search.children.len(), search.open.len());
    let mover_wins = (!is_hopeless && search.tree.runs_out(node))
        || search.tree.expand(node, &mut search.children)
        || search.winning_child(node, children, is_hopeless)?.is_some();
    search.children.truncate(children);
    search.open.truncate(open);
    // A position is paid for once it is proved, so even the smallest slice of work gets further.
    search.budget.spend()?;
    let verdict = mover_wins == (node.mover() == LANDLORD);
    search.memo.insert(key, verdict, search.budget.work - work);
    search.budget.report(search.tree.breadth(node))?;
    Ok(verdict)
}
