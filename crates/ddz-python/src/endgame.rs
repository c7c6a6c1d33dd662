//! `ddz.Endgame`.

use std::sync::{Mutex, PoisonError};

use ddz_game::Endgame;
use pyo3::prelude::*;
use pyo3::types::PyList;
use pyo3::{PyTraverseError, PyVisit};

use crate::error::Result;
use crate::game::Snapshot;
use crate::play::{PyPlay, list_of, new_play};
use crate::proof::{Question, solve};

/// Solves games in which every hand is face up, and keeps what it has proved for the next question.
///
/// A question that would search more than `work_limit` positions raises an error of the kind
/// "not_solved". Ask again, and it goes on from there. `progress` is called with the positions
/// searched so far, about 20 times a second, and can stop the search by raising an exception.
/// `memory` is the most bytes that it may use. It serves one thread at a time.
#[pyclass(name = "Endgame", module = "ddz")]
pub struct PyEndgame {
    /// Python's borrow check is the real lock. This one only lets threads share the object.
    endgame: Mutex<Endgame>,
    /// The most positions that one question may search, or None.
    #[pyo3(get, set)]
    work_limit: Option<u64>,
    progress: Option<Py<PyAny>>,
}

impl PyEndgame {
    fn endgame(&mut self) -> &mut Endgame {
        self.endgame.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    fn ask<T: Send>(&mut self, py: Python, game: Snapshot, question: Question<T>) -> Result<T> {
        let (limit, progress) = (self.work_limit, self.progress.as_ref().map(|f| f.clone_ref(py)));
        solve(py, (self.endgame(), limit, progress), &game.0, question)
    }
}

#[pymethods]
impl PyEndgame {
    #[new]
    #[pyo3(signature = (*, work_limit = None, progress = None, memory = None))]
    fn new(
        work_limit: Option<u64>,
        progress: Option<Py<PyAny>>,
        memory: Option<usize>,
    ) -> PyEndgame {
        let endgame = Mutex::new(memory.map_or_else(Endgame::new, Endgame::with_memory));
        PyEndgame { endgame, work_limit, progress }
    }

    /// How many positions it has searched, for all questions together.
    #[getter]
    fn work(&mut self) -> u64 {
        self.endgame().work()
    }

    /// Whether the side to move wins, however well the other plays.
    fn wins(&mut self, py: Python, game: Snapshot) -> Result<bool> {
        self.ask(py, game, Endgame::wins)
    }

    /// A move that wins, which may be the pass, or None if the side to move loses.
    fn winning_move<'py>(
        &mut self,
        py: Python<'py>,
        game: Snapshot,
    ) -> Result<Option<Bound<'py, PyPlay>>> {
        let found = self.ask(py, game, Endgame::winning_move)?;
        Ok(found.map(|play| new_play(py, play)).transpose()?)
    }

    /// Every move that wins, with the pass last.
    fn winning_moves<'py>(
        &mut self,
        py: Python<'py>,
        game: Snapshot,
    ) -> Result<Bound<'py, PyList>> {
        Ok(list_of(py, self.ask(py, game, Endgame::winning_moves)?, new_play)?)
    }

    /// A move that wins or, if none does, one that puts up a fight.
    fn best_move<'py>(&mut self, py: Python<'py>, game: Snapshot) -> Result<Bound<'py, PyPlay>> {
        Ok(new_play(py, self.ask(py, game, Endgame::best_move)?)?)
    }

    /// The best move of each player in turn, until one goes out.
    fn line<'py>(&mut self, py: Python<'py>, game: Snapshot) -> Result<Bound<'py, PyList>> {
        Ok(list_of(py, self.ask(py, game, Endgame::line)?, new_play)?)
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.progress)
    }
}
