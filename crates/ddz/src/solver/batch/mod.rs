//! The moves of many turns, in one buffer.

mod fill;
mod order;
mod stage;

use std::collections::TryReserveError;
use std::fmt;
use std::ops::Range;

use super::{Move, Solver};
use crate::cards::{Hand, Holding, WildRanks};
use crate::memory::try_collect;
use crate::rules::{Against, Label, Play, Reading};
use crate::words::{Error, ErrorKind};
use fill::Scratch;

/// A player's cards, and what lies on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The cards, and the deal's wild ranks.
    pub holding: Holding,
    /// What they have to beat.
    pub against: Against,
}

impl Turn {
    /// `against` is cards, a [`Play`] or an [`Against`]. No cards are a free lead.
    #[inline]
    pub fn new(hand: impl Into<Holding>, against: impl Into<Against>) -> Turn {
        Turn { holding: hand.into(), against: against.into() }
    }
}

/// The legal moves of many turns, which [`Solver::moves_batch`] fills. Keep one and fill it again:
/// once it has grown, it does not allocate.
///
/// A turn has the moves of [`Solver::moves`], unsorted. Leads go in the order of
/// [`Kind::ALL`](crate::Kind::ALL). Replies go by the kind on the table, then the bombs and the
/// rocket in that same order, then the pass. Within a kind, moves go by length, then rank, then
/// fewer wild cards, then lower kickers.
#[derive(Clone)]
pub struct MoveBatch {
    offsets: Vec<usize>,
    cards: Vec<Hand>,
    labels: Vec<Label>,
    plays_left: Vec<u8>,
    meanings: Vec<(Hand, WildRanks)>,
    holdings: Vec<Holding>,
    /// Breaks the ties between leads, for a caller who asks for the best.
    solver: Option<Solver>,
    costed: Option<Costed>,
    scratch: Option<Box<Scratch>>,
}

/// What costs add to each move of a batch.
#[derive(Clone, Default)]
struct Costed {
    costs_left: Vec<i64>,
    /// Of moves that leave the same cost, those with a lower number here are better. It is below 64.
    ties: Vec<u8>,
}

impl MoveBatch {
    /// A batch of no turns.
    pub fn new() -> MoveBatch {
        MoveBatch {
            offsets: vec![0],
            cards: Vec::new(),
            labels: Vec::new(),
            plays_left: Vec::new(),
            meanings: Vec::new(),
            holdings: Vec::new(),
            solver: None,
            costed: None,
            scratch: None,
        }
    }

    /// How many turns it holds.
    #[inline]
    pub fn turns(&self) -> usize {
        self.holdings.len()
    }

    /// One more than there are turns: turn `i` has the moves `offsets[i]..offsets[i + 1]`.
    #[inline]
    pub fn offsets(&self) -> &[usize] {
        &self.offsets
    }

    /// The indexes of a turn's moves.
    ///
    /// # Panics
    ///
    /// If there is no such turn. So do the other calls that take a turn or an index.
    #[inline]
    pub fn range(&self, turn: usize) -> Range<usize> {
        self.offsets[turn]..self.offsets[turn + 1]
    }

    /// The cards that a turn started with.
    #[inline]
    pub fn holding(&self, turn: usize) -> Holding {
        self.holdings[turn]
    }

    /// The cards that each move takes from the hand: none for a pass.
    #[inline]
    pub fn cards(&self) -> &[Hand] {
        &self.cards
    }

    /// The fewest plays that empty what each move leaves.
    #[inline]
    pub fn plays_left(&self) -> &[u8] {
        &self.plays_left
    }

    /// The least cost of what each move leaves, if the batch was filled under costs.
    #[inline]
    pub fn costs_left(&self) -> Option<&[i64]> {
        self.costed.as_ref().map(|costed| &costed.costs_left[..])
    }

    /// The reading of each move: `None` for a pass.
    pub fn readings(&self) -> impl ExactSizeIterator<Item = Option<Reading>> {
        (0..self.cards.len()).map(|index| self.get(index).play.map(|play| play.reading()))
    }

    /// The move at `index`.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Move {
        let (cards, plays_left) = (self.cards[index], self.plays_left[index]);
        let (stands_for, wild) = match self.meanings.get(index) {
            Some(&meaning @ (_, wild)) if !wild.is_empty() => meaning,
            _ => (cards, WildRanks::NONE),
        };
        let play = Play { cards, stands_for, body: self.labels[index].body(), wild };
        let cost_left = self.costs_left().map_or(plays_left.into(), |costs| costs[index]);
        Move { play: (!cards.is_empty()).then_some(play), plays_left, cost_left }
    }

    /// The moves of a turn.
    pub fn moves(&self, turn: usize) -> impl ExactSizeIterator<Item = Move> {
        self.range(turn).map(|index| self.get(index))
    }

    /// Moves the turns of `other` to the end of this batch, as when threads have each filled a part.
    /// Each move stays as it was. If only one of the two has costs, or their rules differ, the result
    /// has [`costs_left`](MoveBatch::costs_left): 1 a play for the moves that had none.
    ///
    /// # Errors
    ///
    /// If memory runs out. No turn is moved then.
    pub fn append(&mut self, other: &mut MoveBatch) -> Result<(), Error> {
        let (start, moves) = (self.cards.len(), other.cards.len());
        if other.turns() == 0 {
            return Ok(());
        } else if self.turns() == 0 {
            (self.solver, self.costed) = (other.solver.clone(), None);
        }
        let [rules, other_rules] =
            [&self.solver, &other.solver].map(|s| s.as_ref().map(Solver::rules));
        if self.costed.is_some() || other.costed.is_some() || rules != other_rules {
            self.cost_one_a_play()?;
            other.cost_one_a_play()?;
        }
        self.reserve_turns(other.turns())?;
        self.reserve_moves(moves)?;
        if !other.meanings.is_empty() {
            self.reserve_meanings(other.meanings.len())?;
        }
        if let (Some(costed), Some(more)) = (&mut self.costed, &other.costed) {
            costed.reserve(moves)?;
            costed.costs_left.extend(&more.costs_left);
            costed.ties.extend(&more.ties);
        }
        self.offsets.extend(other.offsets[1..].iter().map(|offset| start + offset));
        self.cards.extend(&other.cards);
        self.labels.extend(&other.labels);
        self.plays_left.extend(&other.plays_left);
        self.meanings.extend(&other.meanings);
        self.holdings.extend(&other.holdings);
        other.clear();
        Ok(())
    }

    /// Gives a batch with no costs those that say the same of each move, and of which is best.
    fn cost_one_a_play(&mut self) -> Result<(), TryReserveError> {
        if self.costed.is_none() {
            let costs_left = try_collect(self.plays_left.iter().map(|&plays| plays.into()))?;
            let mut ties = try_collect(self.cards.iter().map(|_| 1))?;
            (0..self.turns()).filter_map(|turn| self.best(turn)).for_each(|best| ties[best] = 0);
            self.costed = Some(Costed { costs_left, ties });
        }
        Ok(())
    }

    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.offsets.truncate(1);
        self.cards.clear();
        self.labels.clear();
        self.plays_left.clear();
        self.meanings.clear();
        self.holdings.clear();
        self.costed = None;
    }

    /// Gives each move that has no cost yet its cost left, and its number among ties.
    pub(crate) fn add_costs(
        &mut self,
        mut weigh: impl FnMut(Move) -> (i64, u8),
    ) -> Result<(), Error> {
        let mut costed = self.costed.take().unwrap_or_default();
        let new = costed.ties.len()..self.cards.len();
        costed.reserve(new.len())?;
        for (cost_left, tie) in new.map(|index| weigh(self.get(index))) {
            costed.costs_left.push(cost_left);
            costed.ties.push(tie);
        }
        self.costed = Some(costed);
        Ok(())
    }

    /// Places `error` at the turn that was being added. Memory may run out halfway through earlier
    /// turns too, so none is kept then.
    #[cold]
    pub(crate) fn failed(&mut self, error: Error) -> Error {
        if error.kind() != ErrorKind::OutOfMemory {
            return error.at_row(self.turns());
        }
        self.clear();
        error
    }

    #[inline]
    fn reserve_turns(&mut self, turns: usize) -> Result<(), TryReserveError> {
        self.offsets.try_reserve(turns)?;
        self.holdings.try_reserve(turns)
    }

    #[inline]
    fn reserve_moves(&mut self, moves: usize) -> Result<(), TryReserveError> {
        self.cards.try_reserve(moves)?;
        self.labels.try_reserve(moves)?;
        self.plays_left.try_reserve(moves)
    }

    /// Also gives each earlier move a place in `meanings`.
    fn reserve_meanings(&mut self, moves: usize) -> Result<(), TryReserveError> {
        self.meanings.try_reserve(self.cards.len() - self.meanings.len() + moves)?;
        self.meanings.resize(self.cards.len(), Default::default());
        Ok(())
    }
}

impl Costed {
    fn reserve(&mut self, moves: usize) -> Result<(), TryReserveError> {
        self.costs_left.try_reserve(moves)?;
        self.ties.try_reserve(moves)
    }
}

impl Default for MoveBatch {
    fn default() -> MoveBatch {
        MoveBatch::new()
    }
}

impl fmt::Debug for MoveBatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MoveBatch({} moves in {} turns)", self.cards.len(), self.turns())
    }
}
