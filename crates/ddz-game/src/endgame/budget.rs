//! Counts the search's work, and says when it must stop.

use std::ops::ControlFlow;

use ddz::bindings::message;
use ddz::{Error, ErrorKind};

type Progress = Box<dyn FnMut(u64) -> ControlFlow<()> + Send>;

#[derive(Default)]
pub(super) struct Budget {
    pub limit: Option<u64>,
    pub progress: Option<Progress>,
    /// The positions searched by all questions.
    pub work: u64,
    work_at_start: u64,
    is_stopped: bool,
}

impl Budget {
    /// A few milliseconds of work.
    const REPORT_EVERY: u64 = 1 << 13;

    /// Gives a new question the whole limit.
    pub fn renew(&mut self) {
        (self.work_at_start, self.is_stopped) = (self.work, false);
    }

    /// Pays for one more position, if the search may go on.
    #[inline]
    pub fn spend(&mut self) -> bool {
        self.is_stopped |= self.limit == Some(self.work - self.work_at_start);
        if self.is_stopped {
            return false;
        }
        self.work += 1;
        if self.work.is_multiple_of(Budget::REPORT_EVERY)
            && let Some(progress) = &mut self.progress
        {
            self.is_stopped = progress(self.work).is_break();
        }
        true
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    pub fn not_solved(&self) -> Error {
        let work = self.work - self.work_at_start;
        let cause = message!(
            "not solved: the search was stopped after {work} positions",
            "没有解出：搜索了 {work} 个局面后停止"
        );
        Error::new(ErrorKind::NotSolved, cause)
    }
}
