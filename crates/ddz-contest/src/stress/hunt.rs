//! Running a schedule's hands, in batches that suit the program, until one fails.

use std::iter::zip;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use ddz::{Error, Hand};

use super::schedule::{Schedule, Step};
use super::{Excuse, Excused, Failure, Finding, Tried, faults, hangs};
use crate::format::{Card, MAX_CARDS, MAX_HANDS, hand_of, official_hands};
use crate::run::{Judge, Run};

/// The most hands in one run. Large batches spare a slow-starting program, and save time.
const LARGEST_BATCH: usize = 16_384;
/// How long past its end a hunt may go on to clear the hands of a run that went wrong.
const OVERTIME: Duration = Duration::from_secs(30);

pub(super) struct Hunt<'a, 'b> {
    judge: &'a mut Judge<'b>,
    started: Instant,
    duration: Duration,
    /// How long after `started` the last run may begin.
    until: Duration,
    /// By size, how many hands the program takes comfortably in one run.
    batches: [usize; MAX_CARDS + 1],
    largest_batch: usize,
    on_progress: &'a dyn Fn(&Tried),
    pub progress: Tried,
    pub excused: Vec<Excused>,
    /// Every answer that was accepted, if they are to be kept.
    pub accepted: Option<Vec<(Hand, i64)>>,
}

impl<'a, 'b> Hunt<'a, 'b> {
    pub fn new(
        judge: &'a mut Judge<'b>,
        duration: Duration,
        on_progress: &'a dyn Fn(&Tried),
    ) -> Self {
        Hunt {
            judge,
            started: Instant::now(),
            duration,
            until: duration,
            batches: [0; _],
            largest_batch: LARGEST_BATCH,
            on_progress,
            progress: Tried::default(),
            excused: Vec::new(),
            accepted: None,
        }
    }

    /// The smallest failure that the schedule leads to in the time.
    pub fn follow(&mut self, schedule: &mut Schedule) -> Result<Option<Failure>, Error> {
        let Some(failure) = self.first_failure(schedule)? else {
            let past_limit = self.excused.iter().find(|seen| seen.excuse == Excuse::TooManyHands);
            return past_limit.map_or(Ok(None), |seen| faults::look_again(self.judge, &seen.first));
        };
        if failure.run.timed_out() || failure.other_run.is_some() {
            return Ok(Some(failure));
        }
        // Shrinking finds only parts of the hand, and another hand may be smaller than those.
        schedule.only_sweep_below(failure.cards());
        self.until = self.started.elapsed() + self.duration / 2;
        match self.first_failure(schedule)?.unwrap_or(failure) {
            failure if failure.run.timed_out() || failure.other_run.is_some() => Ok(Some(failure)),
            failure => faults::shrink(self.judge, failure).map(Some),
        }
    }

    fn first_failure(&mut self, schedule: &mut Schedule) -> Result<Option<Failure>, Error> {
        for step in schedule {
            if let ControlFlow::Break(found) = self.take(&step)? {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// It breaks with a failure, or with none once the time is up.
    fn take(&mut self, step: &Step) -> Result<ControlFlow<Option<Failure>>, Error> {
        let (mut hands, size) = (&step.hands[..], step.hands[0].len());
        // Hands of a run that was excused. One may yet be to blame, so they are all seen through.
        let mut unproven = 0;
        while !hands.is_empty() {
            let until = if unproven > 0 { self.until + OVERTIME } else { self.until };
            if self.judge.runs > 0 && self.started.elapsed() > until {
                return Ok(ControlFlow::Break(None));
            }
            let (batch, rest) = hands.split_at(self.batch_from(hands));
            let run = self.judge.run(batch)?;
            if run.is_right() {
                self.accept(batch, &run);
                (hands, unproven) = (rest, unproven - batch.len().min(unproven));
                continue;
            }
            unproven = unproven.max(batch.len());
            let failure = Failure::new(batch, run);
            let finding = if failure.run.timed_out() {
                hangs::examine(self.judge, &failure)?
            } else {
                faults::examine(self.judge, &failure)?
            };
            match finding {
                Finding::Blamed(failure) => return Ok(ControlFlow::Break(Some(failure))),
                Finding::Excused(excuse) => self.excuse(excuse, failure),
            }
        }
        if step.ends_sweep && self.progress.swept_cards == size - 1 {
            self.progress.swept_cards = size;
        }
        Ok(ControlFlow::Continue(()))
    }

    /// How many of a step's hands go into the next run. A test of official size is never cut, and
    /// a larger one is cut into equal parts.
    fn batch_from(&self, hands: &[Vec<Card>]) -> usize {
        let size = hands[0].len();
        let most = self.batches[size].min(self.largest_batch).max(official_hands(size));
        hands.len().div_ceil(hands.len().div_ceil(most))
    }

    fn accept(&mut self, batch: &[Vec<Card>], run: &Run) {
        let (size, Judge { limit, quickest, .. }) = (batch[0].len(), &*self.judge);
        // Aim for runs that are well inside the limit, and inside the time that the user gave.
        let aim = limit.saturating_sub(*quickest).min(self.duration) / 3;
        let work = run.time.saturating_sub(*quickest).max(Duration::from_micros(1));
        self.batches[size] = (batch.len() as f64 * aim.div_duration_f64(work)) as usize;

        if let Some(accepted) = &mut self.accepted {
            accepted.extend(zip(batch, &run.answers).map(|(cards, &n)| (hand_of(cards), n)));
        }
        self.progress.hands += batch.len() as u64;
        self.progress.sizes.insert(size);
        self.progress.elapsed = self.started.elapsed();
        (self.on_progress)(&self.progress);
    }

    /// Notes what was seen, and keeps later runs from going the same way.
    fn excuse(&mut self, excuse: Excuse, failure: Failure) {
        match excuse {
            Excuse::TooManyHands => self.largest_batch = MAX_HANDS,
            Excuse::BigBatch => self.largest_batch = failure.hands.len() / 4,
            Excuse::InTimeAgain => {}
        }
        match self.excused.iter_mut().find(|seen| seen.excuse == excuse) {
            Some(seen) => seen.times += 1,
            None => self.excused.push(Excused { excuse, first: failure, times: 1 }),
        }
    }
}
