//! `ddz.MoveBatch`: the moves of many turns, as flat arrays.

use std::iter::{self, zip};

use bytemuck::Zeroable;
use ddz::bindings::message;
use ddz::{Hand, Kind, Move, MoveBatch, Play, Record, Table};
use numpy::prelude::*;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyList;

use crate::Object;
use crate::arrays::{as_array, items_as_rows, parse_rows, shaped, shaped_rows, whole};
use crate::collector::Block;
use crate::convert::{features_of, id_or_none, text_array};
use crate::error::{Result, bad_input};
use crate::memory::{collect, with_capacity, zeroed};
use crate::play::{list_of, new_move, rlcard_id};
use crate::workers::{Stop, Threads, Watch, Workers};

/// The index that `best` gives for a turn with no moves.
const NO_MOVE: i64 = -1;
/// About how many counts take as long as a turn's moves.
pub const COUNTS_IN_A_TURN: usize = 16;

/// The names that `MoveBatch.kinds` indexes.
pub fn kind_names() -> Vec<&'static str> {
    iter::once(Record::PASS.kind).chain(Kind::ALL.map(Kind::name)).collect()
}

/// The legal moves of N turns, M in all, as flat arrays.
///
/// Row `i` has the moves `offsets[i]:offsets[i + 1]`, and `batch[i]` lists them as `Move`s. A method
/// that takes `moves` answers for all M, or for an array of their indexes such as `best()`.
#[pyclass(name = "MoveBatch", module = "ddz", frozen, sequence)]
pub struct PyMoveBatch {
    blocks: Vec<Block>,
    buffers: Vec<MoveBatch>,
    rows: usize,
    moves: usize,
    threads: Threads,
    has_wilds: bool,
    offsets: PyOnceLock<Py<PyAny>>,
    plays_left: PyOnceLock<Py<PyAny>>,
    cost_left: PyOnceLock<Py<PyAny>>,
}

/// An array that is made when it is first asked for, since a loop may index it for every row.
fn kept<'py, T: numpy::Element>(
    py: Python<'py>,
    array: &PyOnceLock<Py<PyAny>>,
    make: impl FnOnce() -> Result<Vec<T>>,
) -> Result<Object<'py>> {
    // Not `get_or_try_init`, whose lock a forked child could find held for ever.
    if array.get(py).is_none() {
        let _ = array.set(py, make()?.into_pyarray(py).into_any().unbind());
    }
    Ok(array.get(py).expect("it has just been set").bind(py).clone())
}

/// A move or a turn: its block, that block's buffer, and its index in the buffer.
type Located<'a> = (&'a Block, &'a MoveBatch, usize);

impl PyMoveBatch {
    pub fn new(
        (blocks, buffers): (Vec<Block>, Vec<MoveBatch>),
        threads: Threads,
        has_wilds: bool,
    ) -> PyMoveBatch {
        let rows = buffers.iter().map(MoveBatch::turns).sum();
        let moves = buffers.iter().map(|buffer| buffer.cards().len()).sum();
        let [offsets, plays_left, cost_left] = [(); 3].map(|()| PyOnceLock::new());
        PyMoveBatch {
            blocks,
            buffers,
            rows,
            moves,
            threads,
            has_wilds,
            offsets,
            plays_left,
            cost_left,
        }
    }

    fn find_move(&self, index: usize) -> Located<'_> {
        let block = &self.blocks[self.blocks.partition_point(|it| it.first_move <= index) - 1];
        (block, &self.buffers[block.buffer], block.moves.start + index - block.first_move)
    }

    fn find_turn(&self, row: usize) -> Located<'_> {
        let block = &self.blocks[self.blocks.partition_point(|it| it.first_row <= row) - 1];
        (block, &self.buffers[block.buffer], block.turns.start + row - block.first_row)
    }

    /// One answer for each move.
    fn for_all<A: Zeroable + Send>(
        &self,
        py: Python,
        of: impl Fn(&MoveBatch, usize) -> A + Sync,
    ) -> Result<Vec<A>> {
        let mut answers = zeroed(self.moves)?;
        let workers = Workers { py, threads: self.threads, shape: &[] };
        workers.fill(0, &mut answers, &|mut first, mut answers, _| {
            while !answers.is_empty() {
                let (block, buffer, start) = self.find_move(first);
                let length = answers.len().min(block.moves.end - start);
                let in_block = answers.split_off_mut(..length).unwrap_or_default();
                zip(in_block, start..).for_each(|(answer, index)| *answer = of(buffer, index));
                first += length;
            }
            Ok(())
        })?;
        Ok(answers)
    }

    /// Where each of `moves` is, with `None` for no move, and their shape.
    fn places(&self, moves: &Object) -> Result<(Vec<Option<Located<'_>>>, Vec<usize>)> {
        let (moves, all) = (as_array(moves)?, self.moves);
        let places = parse_rows(&items_as_rows(&moves)?, |index| match whole(index[0])? {
            NO_MOVE => Ok(None),
            index if (0..all as i64).contains(&index) => Ok(Some(self.find_move(index as usize))),
            index => Err(bad_input(message!(
                "there is no move {index}: the batch has {all}",
                "没有下标为 {index} 的出法：这一批共有 {all} 种"
            ))),
        })?;
        Ok((places, moves.shape().to_vec()))
    }

    /// One answer for the play of each of `moves`, or of all, and their shape. No move is the pass.
    fn for_plays<A: Zeroable + Send>(
        &self,
        py: Python,
        moves: Option<&Object>,
        of: impl Fn(Option<Play>) -> A + Sync,
    ) -> Result<(Vec<A>, Vec<usize>)> {
        self.for_chosen(py, moves, || of(None), |buffer, index| of(buffer.get(index).play))
    }

    /// The same for a function of the cards alone, which is quicker.
    fn for_cards<A: Zeroable + Send>(
        &self,
        py: Python,
        moves: Option<&Object>,
        of: impl Fn(Hand) -> A + Sync,
    ) -> Result<(Vec<A>, Vec<usize>)> {
        self.for_chosen(py, moves, || of(Hand::EMPTY), |buffer, index| of(buffer.cards()[index]))
    }

    fn for_chosen<A: Zeroable + Send>(
        &self,
        py: Python,
        moves: Option<&Object>,
        none: impl Fn() -> A,
        of: impl Fn(&MoveBatch, usize) -> A + Sync,
    ) -> Result<(Vec<A>, Vec<usize>)> {
        let Some(moves) = moves else { return Ok((self.for_all(py, of)?, vec![self.moves])) };
        let (places, shape) = self.places(moves)?;
        let answer = |(_, buffer, index): Located| of(buffer, index);
        Ok((collect(places.into_iter().map(|place| place.map_or_else(&none, answer)))?, shape))
    }

    /// Fills one answer for each turn.
    fn for_turns<A: Zeroable + Send>(
        &self,
        py: Python,
        fill: impl Fn(Located, &mut A, &mut Watch) -> Result<(), Stop> + Sync,
    ) -> Result<Vec<A>> {
        let mut answers = zeroed(self.rows)?;
        let workers = Workers { py, threads: self.threads.slower(COUNTS_IN_A_TURN), shape: &[] };
        workers.fill(0, &mut answers, &|first, answers, watch| {
            zip(first.., answers).try_for_each(|(row, a)| fill(self.find_turn(row), a, watch))
        })?;
        Ok(answers)
    }
}

#[pymethods]
impl PyMoveBatch {
    /// (N + 1,) int64: row `i` has the moves `offsets[i]:offsets[i + 1]`.
    #[getter]
    fn offsets<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        kept(py, &self.offsets, || {
            let mut offsets = with_capacity(self.rows + 1)?;
            offsets.push(0);
            for block in &self.blocks {
                let ends = &self.buffers[block.buffer].offsets()[1..][block.turns.clone()];
                offsets.extend(ends.iter().map(|&end| block.in_batch(end)));
            }
            Ok(offsets)
        })
    }

    /// (M,) uint8: the fewest plays that empty the hand after each move.
    #[getter]
    fn plays_left<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        kept(py, &self.plays_left, || {
            let mut plays = with_capacity::<u8>(self.moves)?;
            for block in &self.blocks {
                plays.extend(&self.buffers[block.buffer].plays_left()[block.moves.clone()]);
            }
            Ok(plays)
        })
    }

    /// (M,) int64: the least cost of the hand after each move. With no costs, each play costs 1.
    #[getter]
    fn cost_left<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        kept(py, &self.cost_left, || self.for_all(py, |buffer, index| buffer.get(index).cost_left))
    }

    /// (N,) int64: the index of the move that `Solver.moves` puts first, for each row.
    ///
    /// An empty hand on a free lead has no moves, and gives -1. The methods here take that as a pass.
    fn best<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        let best = self.for_turns(py, |(block, buffer, turn), best: &mut i64, watch| {
            let holding = buffer.holding(turn);
            // The best lead takes a plan, which may be slow for such a hand.
            if !holding.wild_ranks().is_empty() || holding.hand().len() > Table::MAX_CARDS {
                watch.may_go_on()?;
            }
            *best = buffer.best(turn).map_or(NO_MOVE, |best| block.in_batch(best));
            Ok(())
        })?;
        Ok(shaped(py, best, &[self.rows])?)
    }

    /// (M, 15) uint8: the cards of each move, as counts. The pass has none.
    #[pyo3(signature = (moves = None))]
    fn counts<'py>(&self, py: Python<'py>, moves: Option<&Object>) -> Result<Object<'py>> {
        let (counts, shape) = self.for_cards(py, moves, Hand::counts)?;
        Ok(shaped_rows(py, counts, &shape)?)
    }

    /// (M, 15) uint8: the same, with each wild card counted as the rank that it stands for.
    #[pyo3(signature = (moves = None))]
    fn stands_for<'py>(&self, py: Python<'py>, moves: Option<&Object>) -> Result<Object<'py>> {
        let counts = |play: Play| {
            let mut counts = play.stands_for().counts();
            // A hand holds only four of a long bomb's cards.
            counts[play.rank().index()] += (play.cards().len() - play.stands_for().len()) as u8;
            counts
        };
        let (counts, shape) =
            self.for_plays(py, moves, |play| play.map(counts).unwrap_or_default())?;
        Ok(shaped_rows(py, counts, &shape)?)
    }

    /// (M, 54) int8: the cards of each move, as the features of RLCard and DouZero.
    #[pyo3(signature = (moves = None))]
    fn features<'py>(&self, py: Python<'py>, moves: Option<&Object>) -> Result<Object<'py>> {
        let (features, shape) = self.for_cards(py, moves, features_of)?;
        Ok(shaped_rows(py, features, &shape)?)
    }

    /// (M,) text: the cards of each move.
    #[pyo3(signature = (moves = None))]
    fn text<'py>(&self, py: Python<'py>, moves: Option<&Object>) -> Result<Object<'py>> {
        let (packed, shape) = self.for_cards(py, moves, Hand::packed)?;
        let cards =
            collect(packed.into_iter().map(|cards| Hand::from_packed(cards).unwrap_or_default()))?;
        text_array(py, &cards, &shape)
    }

    /// (M,) int64: RLCard's action id for what each move stands for, or -1 where it has no such action.
    #[pyo3(signature = (moves = None))]
    fn rlcard_ids<'py>(&self, py: Python<'py>, moves: Option<&Object>) -> Result<Object<'py>> {
        let (ids, shape) = match self.has_wilds {
            true => self.for_plays(py, moves, |play| id_or_none(rlcard_id(play)))?,
            false => self.for_cards(py, moves, |cards| id_or_none(cards.rlcard_action_id()))?,
        };
        Ok(shaped(py, ids, &shape)?)
    }

    /// (M,) uint8: the kind of each move, as its index in `ddz.KINDS`.
    #[pyo3(signature = (moves = None))]
    fn kinds<'py>(&self, py: Python<'py>, moves: Option<&Object>) -> Result<Object<'py>> {
        let kind = |play: Option<Play>| play.map_or(0, |play| play.kind() as u8 + 1);
        let (kinds, shape) = self.for_plays(py, moves, kind)?;
        Ok(shaped(py, kinds, &shape)?)
    }

    /// (N, 27472) bool: which of RLCard's actions are moves of each row.
    fn rlcard_mask<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        let masks =
            self.for_turns(py, |(_, buffer, turn), mask: &mut [bool; Hand::RLCARD_ACTIONS], _| {
                for id in buffer.moves(turn).filter_map(|choice| rlcard_id(choice.play)) {
                    mask[usize::from(id)] = true;
                }
                Ok(())
            })?;
        Ok(shaped_rows(py, masks, &[self.rows])?)
    }

    /// The `Move` at each of these indexes. Unlike its cards, a `Move` keeps what wild cards stand for.
    fn take<'py>(&self, moves: &Object<'py>) -> Result<Bound<'py, PyList>> {
        let choice = |(_, buffer, index): Located| buffer.get(index);
        let choices =
            self.places(moves)?.0.into_iter().map(|at| at.map_or(Move::new(None, 0), choice));
        Ok(list_of(moves.py(), choices, new_move)?)
    }

    fn __len__(&self) -> usize {
        self.rows
    }

    fn __getitem__<'py>(&self, py: Python<'py>, row: isize) -> PyResult<Bound<'py, PyList>> {
        let from_start = usize::try_from(row).ok().or(self.rows.checked_add_signed(row));
        let Some(row) = from_start.filter(|&row| row < self.rows) else {
            return Err(PyIndexError::new_err(format!(
                "no row {row}: the batch has {}",
                self.rows
            )));
        };
        let (_, buffer, turn) = self.find_turn(row);
        list_of(py, buffer.moves(turn), new_move)
    }

    fn __repr__(&self) -> String {
        format!("<ddz.MoveBatch of {} moves in {} rows>", self.moves, self.rows)
    }
}
