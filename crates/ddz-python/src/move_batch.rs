//! `ddz.MoveBatch`: the moves of many turns, as flat arrays.

use std::iter::{self, zip};

use bytemuck::Zeroable;
use ddz::bindings::message;
use ddz::{Hand, Kind, Move, MoveBatch, Record, Table};
use numpy::prelude::*;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::Object;
use crate::arrays::{as_array, items_as_rows, parse_rows, shaped, shaped_rows, whole};
use crate::collector::Part;
use crate::convert::{features_of, rlcard_id_of, text_array};
use crate::error::{Result, bad_input};
use crate::memory::{check_room, with_capacity, zeroed};
use crate::play::{PyMove, new_move};
use crate::workers::{Stop, Threads, Watch, Workers};

/// The index that `best` gives for a turn with no moves.
const NO_MOVE: i64 = -1;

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
    parts: Vec<Part>,
    rows: usize,
    moves: usize,
    threads: Threads,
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
    let make = || -> Result<_> { Ok(make()?.into_pyarray(py).into_any().unbind()) };
    Ok(array.get_or_try_init(py, make)?.bind(py).clone())
}

/// A move or a turn: its part, and its index there.
type Place<'a> = (&'a Part, usize);

impl PyMoveBatch {
    pub fn new(parts: Vec<Part>, threads: Threads) -> PyMoveBatch {
        let rows = parts.last().map_or(0, |last| last.first_row + last.moves.turns());
        let moves = parts.last().map_or(0, |last| last.first_move + last.moves.cards().len());
        let [offsets, plays_left, cost_left] = [(); 3].map(|()| PyOnceLock::new());
        PyMoveBatch { parts, rows, moves, threads, offsets, plays_left, cost_left }
    }

    fn find_move(&self, index: usize) -> Place<'_> {
        let part = &self.parts[self.parts.partition_point(|part| part.first_move <= index) - 1];
        (part, index - part.first_move)
    }

    fn find_turn(&self, row: usize) -> Place<'_> {
        let part = &self.parts[self.parts.partition_point(|part| part.first_row <= row) - 1];
        (part, row - part.first_row)
    }

    fn workers<'py>(&self, py: Python<'py>) -> Workers<'static, 'py> {
        Workers { py, threads: self.threads, shape: &[] }
    }

    /// One answer for each move.
    fn for_all<A: Zeroable + Send>(
        &self,
        py: Python,
        of: impl Fn(&MoveBatch, usize) -> A + Sync,
    ) -> Result<Vec<A>> {
        let mut answers = zeroed(self.moves)?;
        self.workers(py).fill(0, &mut answers, &|mut first, mut answers, _| {
            while !answers.is_empty() {
                let (part, start) = self.find_move(first);
                let length = answers.len().min(part.moves.cards().len() - start);
                let in_part = answers.split_off_mut(..length).unwrap_or_default();
                zip(in_part, start..).for_each(|(answer, index)| *answer = of(&part.moves, index));
                first += length;
            }
            Ok(())
        })?;
        Ok(answers)
    }

    /// The indexes in `moves`, with `None` for no move, and their shape.
    fn indexes(&self, moves: &Object) -> Result<(Vec<Option<usize>>, Vec<usize>)> {
        let (moves, all) = (as_array(moves)?, self.moves);
        let indexes = parse_rows(&items_as_rows(&moves)?, |index| match whole(index[0])? {
            NO_MOVE => Ok(None),
            index if (0..all as i64).contains(&index) => Ok(Some(index as usize)),
            index => Err(bad_input(message!(
                "there is no move {index}: the batch has {all}",
                "没有下标为 {index} 的出法：这一批共有 {all} 种"
            ))),
        })?;
        Ok((indexes, moves.shape().to_vec()))
    }

    /// One answer for each of `moves`, or for all, and their shape. No move gives `none`.
    fn for_chosen<A: Zeroable + Copy + Send>(
        &self,
        py: Python,
        moves: Option<&Object>,
        none: A,
        of: impl Fn(&MoveBatch, usize) -> A + Sync,
    ) -> Result<(Vec<A>, Vec<usize>)> {
        let Some(moves) = moves else { return Ok((self.for_all(py, of)?, vec![self.moves])) };
        let (indexes, shape) = self.indexes(moves)?;
        let answer = |(part, index): Place| of(&part.moves, index);
        let mut answers = with_capacity(indexes.len())?;
        answers
            .extend(indexes.iter().map(|index| index.map_or(none, |i| answer(self.find_move(i)))));
        Ok((answers, shape))
    }

    /// The same, for a function of the cards. No move has no cards.
    fn for_cards<A: Zeroable + Copy + Send>(
        &self,
        py: Python,
        moves: Option<&Object>,
        of: impl Fn(Hand) -> A + Sync,
    ) -> Result<(Vec<A>, Vec<usize>)> {
        self.for_chosen(py, moves, of(Hand::EMPTY), |part, index| of(part.cards()[index]))
    }

    /// Fills one answer for each turn.
    fn for_turns<A: Zeroable + Send>(
        &self,
        py: Python,
        fill: impl Fn(Place, &mut A, &mut Watch) -> Result<(), Stop> + Sync,
    ) -> Result<Vec<A>> {
        let mut answers = zeroed(self.rows)?;
        self.workers(py).fill(0, &mut answers, &|first, answers, watch| {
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
            for Part { first_move, moves, .. } in &self.parts {
                offsets.extend(moves.offsets()[1..].iter().map(|end| (first_move + end) as i64));
            }
            Ok(offsets)
        })
    }

    /// (M,) uint8: the fewest plays that empty the hand after each move.
    #[getter]
    fn plays_left<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        kept(py, &self.plays_left, || {
            let mut plays = with_capacity(self.moves)?;
            self.parts.iter().for_each(|part| plays.extend_from_slice(part.moves.plays_left()));
            Ok(plays)
        })
    }

    /// (M,) int64: the least cost of the hand after each move. With no costs, each play costs 1.
    #[getter]
    fn cost_left<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        kept(py, &self.cost_left, || self.for_all(py, |part, index| part.get(index).cost_left))
    }

    /// (N,) int64: the index of the move that `Solver.moves` puts first, for each row.
    ///
    /// An empty hand on a free lead has no moves, and gives -1. The methods here take that as a pass.
    fn best<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        let best = self.for_turns(py, |(part, turn), best: &mut i64, watch| {
            let holding = part.moves.holding(turn);
            // The best lead takes a plan, which may be slow for such a hand.
            if !holding.wild_ranks().is_empty() || holding.hand().len() > Table::MAX_CARDS {
                watch.may_go_on()?;
            }
            *best = part.moves.best(turn).map_or(NO_MOVE, |best| (part.first_move + best) as i64);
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
        let cards: Vec<_> = packed.into_iter().filter_map(Hand::from_packed).collect();
        text_array(py, &cards, &shape)
    }

    /// (M,) int64: RLCard's action id for the cards of each move, or -1 where it has no such action.
    #[pyo3(signature = (moves = None))]
    fn rlcard_ids<'py>(&self, py: Python<'py>, moves: Option<&Object>) -> Result<Object<'py>> {
        let (ids, shape) = self.for_cards(py, moves, rlcard_id_of)?;
        Ok(shaped(py, ids, &shape)?)
    }

    /// (M,) uint8: the kind of each move, as its index in `ddz.KINDS`.
    #[pyo3(signature = (moves = None))]
    fn kinds<'py>(&self, py: Python<'py>, moves: Option<&Object>) -> Result<Object<'py>> {
        let kind = |part: &MoveBatch, index| part.get(index).play.map_or(0, |p| p.kind() as u8 + 1);
        let (kinds, shape) = self.for_chosen(py, moves, 0, kind)?;
        Ok(shaped(py, kinds, &shape)?)
    }

    /// (N, 27472) bool: which of RLCard's actions are moves of each row.
    fn rlcard_mask<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        let masks =
            self.for_turns(py, |(part, turn), mask: &mut [bool; Hand::RLCARD_ACTIONS], _| {
                let cards = &part.moves.cards()[part.moves.range(turn)];
                for id in cards.iter().filter_map(|cards| cards.rlcard_action_id()) {
                    mask[usize::from(id)] = true;
                }
                Ok(())
            })?;
        Ok(shaped_rows(py, masks, &[self.rows])?)
    }

    /// The `Move` at each of these indexes. As the next turn's `against`, each keeps its reading.
    fn take<'py>(&self, moves: &Object<'py>) -> Result<Vec<Bound<'py, PyMove>>> {
        let (indexes, _) = self.indexes(moves)?;
        check_room(indexes.len().saturating_mul(size_of::<usize>()))?;
        let choice = |index: Option<usize>| match index.map(|index| self.find_move(index)) {
            Some((part, index)) => part.moves.get(index),
            None => Move::new(None, 0),
        };
        let objects = indexes.into_iter().map(|index| new_move(moves.py(), choice(index)));
        Ok(objects.collect::<PyResult<_>>()?)
    }

    fn __len__(&self) -> usize {
        self.rows
    }

    fn __getitem__<'py>(&self, py: Python<'py>, row: isize) -> PyResult<Vec<Bound<'py, PyMove>>> {
        let from_start = usize::try_from(row).ok().or(self.rows.checked_add_signed(row));
        let Some(row) = from_start.filter(|&row| row < self.rows) else {
            return Err(PyIndexError::new_err(format!(
                "no row {row}: the batch has {}",
                self.rows
            )));
        };
        let (part, turn) = self.find_turn(row);
        part.moves.moves(turn).map(|choice| new_move(py, choice)).collect()
    }

    fn __repr__(&self) -> String {
        format!("<ddz.MoveBatch of {} moves in {} rows>", self.moves, self.rows)
    }
}
