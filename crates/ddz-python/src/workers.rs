//! Answering many rows: without the GIL, on several threads, and open to Ctrl-C.
//!
//! Threads live for one call. A pool would be dead in the child after a fork.

use std::iter::{self, zip};
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use ddz::Error;
use ddz::bindings::message;
use pyo3::prelude::*;

use crate::error::{Failure, Result, bad_input};

/// The most rows that are worked on together.
pub const BLOCK: usize = 256;
/// A row that needs a search takes about as long as this many that are looked up.
const SEARCH_ROWS: usize = 64;
/// How often long work looks for Ctrl-C.
pub const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// How a batch is split between threads.
#[derive(Clone, Copy)]
pub struct Threads {
    /// `None` is one for each core.
    most: Option<NonZeroUsize>,
    /// The quick rows that a thread takes at a time, and the fewest that are worth starting it for:
    /// a few tenths of a millisecond of work.
    share: usize,
}

impl Threads {
    pub const ONE: Threads = Threads { most: Some(NonZeroUsize::MIN), share: 1 << 15 };

    /// For rows that take a few nanoseconds, such as counts.
    pub fn new(threads: Option<i64>) -> Result<Threads, Error> {
        let checked = |threads| {
            let most = usize::try_from(threads).ok().and_then(NonZeroUsize::new);
            most.ok_or_else(|| {
                bad_input(message!("threads must be at least 1", "threads 至少是 1"))
            })
        };
        Ok(Threads { most: threads.map(checked).transpose()?, ..Threads::ONE })
    }

    /// For rows that take about this many times as long as a count.
    pub fn slower(self, times: usize) -> Threads {
        Threads { share: self.share / times, ..self }
    }

    /// How many threads to start, beside the caller's, for so many shares.
    fn helpers(self, shares: usize) -> usize {
        let most = || self.most.or_else(|| thread::available_parallelism().ok());
        if shares < 2 { 0 } else { most().map_or(1, usize::from).min(shares) - 1 }
    }
}

/// Why work on a block ended early.
pub enum Stop {
    BadRow(usize, Error),
    /// The [`Watch`] said so.
    Told,
}

/// What work asks before each row that may be slow.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    /// What Ctrl-C raised. Work that still holds the GIL has none, and is told to stop at once.
    signal: Option<&'a OnceLock<PyErr>>,
    /// When Python's signal handlers last ran. Only the caller's thread can run them.
    checked: Option<Instant>,
}

impl Watch<'_> {
    pub fn may_go_on(&mut self) -> Result<(), Stop> {
        let signal = self.signal.ok_or(Stop::Told)?;
        if self.checked.is_some_and(|checked| checked.elapsed() > SIGNAL_INTERVAL) {
            if let Err(raised) = Python::attach(|py| py.check_signals()) {
                signal.get_or_init(|| raised);
            }
            self.checked = Some(Instant::now());
        }
        signal.get().map_or(Ok(()), |_| Err(Stop::Told))
    }
}

/// Runs `work` without the GIL. If its watch sees Ctrl-C, that is what it raises.
fn watched<T: Send>(py: Python, work: impl FnOnce(&mut Watch) -> T + Send) -> PyResult<T> {
    py.check_signals()?;
    let signal = OnceLock::new();
    let mut watch = Watch { signal: Some(&signal), checked: Some(Instant::now()) };
    let done = py.detach(|| work(&mut watch));
    signal.into_inner().map_or(Ok(done), Err)
}

/// Fills the answers of up to a [`BLOCK`] of rows, given the number of the first.
pub type Work<'a, A> = dyn Fn(usize, &mut [A], &mut Watch) -> Result<(), Stop> + Sync + 'a;

/// Works on the rows of a batch of this shape.
#[derive(Clone, Copy)]
pub struct Workers<'a, 'py> {
    pub py: Python<'py>,
    pub threads: Threads,
    pub shape: &'a [usize],
}

impl Workers<'_, '_> {
    /// Fills `answers`, which belong to the rows from `first` on. It fails with the first bad row.
    pub fn fill<A: Send>(self, first: usize, answers: &mut [A], work: &Work<A>) -> Result<()> {
        let bad_row = |(row, error)| Err(Failure::of(error).at_row(row, self.shape));
        // Handing over the GIL costs more than a few quick rows, so the first block is tried with it.
        let (tried, mut holding_gil) =
            (answers.len().min(BLOCK), Watch { signal: None, checked: None });
        let (done, share) = match work(first, &mut answers[..tried], &mut holding_gil) {
            Ok(()) if tried == answers.len() => return Ok(()),
            Ok(()) => (tried, self.threads.share),
            Err(Stop::Told) => (0, self.threads.share / SEARCH_ROWS),
            Err(Stop::BadRow(row, error)) => return bad_row((row, error)),
        };
        let helpers = self.threads.helpers((answers.len() - done) / share);
        let shares = Mutex::new(Some(numbered(first + done, &mut answers[done..], share)));
        let shares = || shares.lock().expect("no thread panics with the lock");
        let next_share = || shares().as_mut()?.next();
        let take_shares = |watch: &mut Watch| {
            let mut blocks =
                iter::from_fn(next_share).flat_map(|(at, rows)| numbered(at, rows, BLOCK));
            let each = |(first, block)| watch.may_go_on().and_then(|()| work(first, block, watch));
            let stop = blocks.try_for_each(each).err()?;
            // Shares that are under way still finish, since one may have an earlier bad row.
            *shares() = None;
            if let Stop::BadRow(row, error) = stop { Some((row, error)) } else { None }
        };
        let bad_rows = watched(self.py, |watch| on_threads(helpers, watch, take_shares))?;
        bad_rows.into_iter().flatten().min_by_key(|&(row, _)| row).map_or(Ok(()), bad_row)
    }
}

/// `rows` in pieces of `size`, each with the number of its first row.
fn numbered<A>(
    first: usize,
    rows: &mut [A],
    size: usize,
) -> impl Iterator<Item = (usize, &mut [A])> {
    zip((first..).step_by(size), rows.chunks_mut(size))
}

/// Runs `task` on the caller's thread and on so many more, and watches until they have all finished.
fn on_threads<T: Send>(
    helpers: usize,
    watch: &mut Watch,
    task: impl Fn(&mut Watch) -> T + Sync,
) -> Vec<T> {
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for sender in vec![sender; helpers] {
            let (task, mut watch) = (&task, Watch { checked: None, ..*watch });
            // If the system has no thread to spare, the others do its share.
            let _ =
                thread::Builder::new().spawn_scoped(scope, move || sender.send(task(&mut watch)));
        }
        let mut results = vec![task(watch)];
        loop {
            match finished.recv_timeout(SIGNAL_INTERVAL) {
                Ok(result) => results.push(result),
                Err(RecvTimeoutError::Timeout) => drop(watch.may_go_on()),
                Err(RecvTimeoutError::Disconnected) => return results,
            }
        }
    })
}
