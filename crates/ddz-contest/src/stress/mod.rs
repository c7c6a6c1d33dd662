//! Finding the smallest test that a contest program gets wrong.
//!
//! The `schedule` says which hands to try, and the `hunt` runs them. A run that goes wrong is
//! examined, by `hangs` after a timeout and by `faults` otherwise, and `shrink` makes it small.

mod faults;
mod hangs;
mod hunt;
mod questions;
mod schedule;
mod shrink;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use ddz::Error;

pub use questions::{OtherAnswer, OtherReading};

use crate::format::{Card, MAX_CARDS, Test};
use crate::run::{Judge, Run, Verdict};
use hunt::Hunt;
use schedule::Schedule;

/// How to run a stress test.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Fixes the hands and their order.
    pub seed: u64,
    /// How long to look for a failure. Examining and shrinking one takes extra time.
    pub duration: Duration,
}

/// A test that a program fails.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The test.
    pub hands: Test,
    /// The run that went wrong.
    pub run: Run,
    /// Another run on the same test, if it gave other answers.
    pub other_run: Option<Run>,
}

impl Failure {
    fn new(hands: &[Vec<Card>], run: Run) -> Failure {
        Failure { hands: hands.to_vec(), run, other_run: None }
    }

    /// The size of its hands.
    pub fn cards(&self) -> usize {
        self.hands[0].len()
    }
}

/// Why a program is not blamed for a run that went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excuse {
    /// It goes wrong only with more hands than a valid test has.
    TooManyHands,
    /// It is too slow only for more hands than an official test has.
    BigBatch,
    /// It timed out, and was in time when it was tried again.
    InTimeAgain,
}

/// Runs that went wrong, and that the program is not blamed for.
#[derive(Clone, Debug)]
pub struct Excused {
    /// Why not.
    pub excuse: Excuse,
    /// The first of them.
    pub first: Failure,
    /// How many there were.
    pub times: u64,
}

/// How much has been tried.
#[derive(Clone, Debug, Default)]
pub struct Tried {
    /// Hands that were answered right.
    pub hands: u64,
    /// Runs of the program.
    pub runs: u64,
    /// Every hand of up to this many cards was answered right.
    pub swept_cards: usize,
    /// The time so far.
    pub elapsed: Duration,
    /// The sizes of the hands that were answered right.
    sizes: BTreeSet<usize>,
}

impl Tried {
    /// The largest hand that was answered right.
    pub fn largest_cards(&self) -> usize {
        self.sizes.last().copied().unwrap_or(0)
    }

    /// The valid sizes of which no hand was answered right.
    pub fn unreached_cards(&self) -> Vec<usize> {
        (1..=MAX_CARDS).filter(|size| !self.sizes.contains(size)).collect()
    }
}

/// What a stress test found.
#[derive(Clone, Debug)]
pub struct Report {
    /// How much was tried.
    pub progress: Tried,
    /// The smallest failing test, if there is one.
    pub failure: Option<Failure>,
    /// Another reading of the statement, which explains the first failure that was found.
    pub other_reading: Option<OtherReading>,
    /// What else was seen.
    pub excused: Vec<Excused>,
}

/// Tests the judge's program until it fails or the time is up.
pub fn stress(
    mut judge: Judge,
    options: Options,
    on_progress: &dyn Fn(&Tried),
) -> Result<Report, Error> {
    let started = Instant::now();
    let mut schedule = Schedule::new(options.seed, judge.solver);
    let mut hunt = Hunt::new(&mut judge, options.duration, on_progress);
    let failure = hunt.follow(&mut schedule)?;
    let Hunt { progress, excused, .. } = hunt;
    let mut report = Report { progress, failure, other_reading: None, excused };
    questions::try_other_readings(&mut judge, options, &mut report)?;
    (report.progress.runs, report.progress.elapsed) = (judge.runs, started.elapsed());
    Ok(report)
}

/// What the examination of a run that went wrong comes to.
enum Finding {
    Blamed(Failure),
    Excused(Excuse),
}

fn is_wrong_answer(run: &Run) -> bool {
    matches!(run.verdict, Verdict::WrongAnswer { .. })
}
