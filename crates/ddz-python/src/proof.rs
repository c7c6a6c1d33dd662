//! An endgame's search: without the GIL, and open to Ctrl-C.

use std::ops::ControlFlow;
use std::sync::mpsc;
use std::time::Instant;

use ddz::Error;
use ddz_game::{Endgame, Game};
use pyo3::prelude::*;

use crate::error::Result;
use crate::workers::SIGNAL_INTERVAL;

pub type Question<T> = fn(&mut Endgame, &Game) -> Result<T, Error>;

/// An exception from Ctrl-C or from `progress` ends the search, and is raised in place of an answer.
pub fn solve<T: Send>(
    py: Python,
    (endgame, work_limit, progress): (&mut Endgame, Option<u64>, Option<Py<PyAny>>),
    game: &Game,
    question: Question<T>,
) -> Result<T> {
    let report = move |py: Python, work: u64| {
        py.check_signals()?;
        progress.as_ref().map_or(Ok(()), |progress| progress.call1(py, (work,)).map(drop))
    };
    let ((raise, raised), mut reported) = (mpsc::channel::<PyErr>(), Instant::now());
    endgame.set_work_limit(work_limit);
    endgame.on_progress(move |work| {
        if reported.elapsed() > SIGNAL_INTERVAL {
            if let Err(exception) = Python::attach(|py| report(py, work)) {
                let _ = raise.send(exception);
                return ControlFlow::Break(());
            }
            reported = Instant::now();
        }
        ControlFlow::Continue(())
    });
    let answer = py.detach(|| question(endgame, game));
    // The garbage collector cannot see the callback's own reference to `progress`.
    endgame.on_progress(|_| ControlFlow::Continue(()));
    raised.try_recv().map_or_else(|_| Ok(answer?), |exception| Err(exception.into()))
}
