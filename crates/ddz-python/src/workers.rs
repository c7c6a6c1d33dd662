//! Answering many rows: without the GIL, on several threads, and open to Ctrl-C.
//!
//! Threads live for one call. A pool would be dead in the child after a fork.

use std::iter::zip;
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use ddz::Error;
use ddz::bindings::message;
use pyo3::prelude::*;

use crate::error::{Failure, Result, bad_input};

/// The most rows that are worked on together.
pub const BLOCK: usize = 256;
/// The work that a thread takes at a time, and the least that is worth starting one for.
const SHARE: Duration = Duration::from_micros(200);
const MOST_ROWS_IN_SHARE: usize = 64 * BLOCK;
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// The most threads that a call may use, or `None` for one on each core.
#[derive(Clone, Copy)]
pub struct Threads(Option<NonZeroUsize>);

impl Threads {
    pub const ONE: Threads = Threads(Some(NonZeroUsize::MIN));

    pub fn new(threads: Option<i64>) -> Result<Threads, Error> {
        let Some(threads) = threads else { return Ok(Threads(None)) };
        match usize::try_from(threads).ok().and_then(NonZeroUsize::new) {
            None => Err(bad_input(message!("threads must be at least 1", "threads 至少是 1"))),
            most => Ok(Threads(most)),
        }
    }

    fn most(self) -> usize {
        self.0.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from)
    }
}

/// Why work on a block ended early.
pub enum Stop {
    BadRow(usize, Error),
    /// The [`Watch`] said so.
    Told,
}

/// What work asks before each row that may be slow, and before it keeps any of its results.
pub enum Watch<'a> {
    /// The work still holds the GIL, and will be started again without it.
    HoldingGil,
    /// Only the caller's thread can run Python's signal handlers.
    Caller {
        checked: Instant,
        signal: &'a OnceLock<PyErr>,
    },
    Helper {
        signal: &'a OnceLock<PyErr>,
    },
}

impl Watch<'_> {
    pub fn may_go_on(&mut self) -> Result<(), Stop> {
        let signal = match self {
            Watch::HoldingGil => return Err(Stop::Told),
            Watch::Caller { checked, signal } => {
                if checked.elapsed() > SIGNAL_INTERVAL {
                    if let Err(raised) = Python::attach(|py| py.check_signals()) {
                        signal.get_or_init(|| raised);
                    }
                    *checked = Instant::now();
                }
                signal
            }
            Watch::Helper { signal } => signal,
        };
        if signal.get().is_some() { Err(Stop::Told) } else { Ok(()) }
    }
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
        let bad_row = |row, error| Failure::of(error).at_row(row, self.shape);
        if answers.len() <= BLOCK {
            // For a few quick rows, handing over the GIL would cost more than the work.
            match work(first, answers, &mut Watch::HoldingGil) {
                Ok(()) => return Ok(()),
                Err(Stop::BadRow(row, error)) => return Err(bad_row(row, error)),
                Err(Stop::Told) => {}
            }
        }
        self.py.check_signals()?;
        let (threads, signal) = (self.threads, OnceLock::new());
        let job = Job { queue: Mutex::new(Queue { first, answers, bad: None }), work };
        self.py.detach(|| job.lead(threads, &signal));
        match (signal.into_inner(), job.queue().bad.take()) {
            (Some(raised), _) => Err(raised.into()),
            (_, Some((row, error))) => Err(bad_row(row, error)),
            _ => Ok(()),
        }
    }
}

/// The rows that no thread has taken yet, and the first bad one so far.
struct Queue<'a, A> {
    first: usize,
    answers: &'a mut [A],
    bad: Option<(usize, Error)>,
}

struct Job<'a, A> {
    queue: Mutex<Queue<'a, A>>,
    work: &'a Work<'a, A>,
}

/// How quickly a thread has got through its rows. A row may take nanoseconds or milliseconds.
struct Pace {
    started: Instant,
    rows: usize,
}

impl Pace {
    fn new() -> Pace {
        Pace { started: Instant::now(), rows: 0 }
    }

    fn rows_in_share(&self) -> usize {
        let rows = self.rows as f64 * SHARE.div_duration_f64(self.started.elapsed());
        (rows as usize).clamp(1, MOST_ROWS_IN_SHARE)
    }
}

impl<'a, A: Send> Job<'a, A> {
    fn queue(&self) -> MutexGuard<'_, Queue<'a, A>> {
        self.queue.lock().expect("no thread panics with the lock")
    }

    /// The caller's part. It works alone until it can tell how many threads the rest is worth.
    fn lead(&self, threads: Threads, signal: &OnceLock<PyErr>) {
        let mut pace = Pace::new();
        let mut watch = Watch::Caller { checked: pace.started, signal };
        while pace.started.elapsed() < SHARE / 2 {
            if !self.do_share(&mut pace, &mut watch) {
                return;
            }
        }
        let shares = self.queue().answers.len() / pace.rows_in_share();
        let helpers = if shares > 1 { threads.most().min(shares) - 1 } else { 0 };
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the last helper has finished.
            let (working, finished) = mpsc::channel::<()>();
            for working in vec![working; helpers] {
                // If the system has no thread to spare, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, move || {
                    let (mut pace, _working) = (Pace::new(), working);
                    while self.do_share(&mut pace, &mut Watch::Helper { signal }) {}
                });
            }
            while self.do_share(&mut pace, &mut watch) {}
            while finished.recv_timeout(SIGNAL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let _ = watch.may_go_on();
            }
        });
    }

    /// Takes some rows and answers them. It says whether to come back for more.
    fn do_share(&self, pace: &mut Pace, watch: &mut Watch) -> bool {
        let mut queue = self.queue();
        let (first, left) = (queue.first, queue.answers.len());
        // The first share is a sample, small enough to leave work for every core.
        let rows = if pace.rows == 0 { (left / 64).clamp(1, BLOCK) } else { pace.rows_in_share() };
        let rows = rows.min(left);
        let share = queue.answers.split_off_mut(..rows).unwrap_or_default();
        queue.first += rows;
        drop(queue);

        pace.rows += rows;
        let done = zip((first..).step_by(BLOCK), share.chunks_mut(BLOCK)).try_for_each(
            |(first, block)| watch.may_go_on().and_then(|()| (self.work)(first, block, watch)),
        );
        let Err(stop) = done else { return rows < left };
        // Shares that are under way still finish, since one may have an earlier bad row.
        let mut queue = self.queue();
        queue.answers = &mut [];
        if let Stop::BadRow(row, error) = stop
            && queue.bad.as_ref().is_none_or(|&(other, _)| row < other)
        {
            queue.bad = Some((row, error));
        }
        false
    }
}
