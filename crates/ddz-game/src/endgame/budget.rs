//! Counts the search's work, and says when it must stop.

use std::ops::ControlFlow;

use ddz::bindings::message;
use ddz::{Error, ErrorKind};

type Progress = Box<dyn FnMut(u64) -> ControlFlow<()> + Send>;

#[derive(Default)]
pub(super) struct Budget {
    pub limit: Option<u64>,
    pub progress: Option<Progress>,
    /// The positions proved for all questions.
    pub work: u64,
    work_at_start: u64,
    unreported: usize,
}

/// The end of a search that has no answer yet.
pub(super) struct Stopped;

impl Budget {
    /// A few milliseconds' worth of plays.
    const REPORT_EVERY: usize = 1 << 15;

    /// Gives a new question the whole limit.
    pub fn renew(&mut self) {
        self.work_at_start = self.work;
    }

    /// Pays for one more position, if the limit allows it.
    #[inline(always)]
    pub fn spend(&mut self) -> Result<(), Stopped> {
        if self.limit == Some(self.work - self.work_at_start) {
            return Err(Stopped);
        }
        self.work += 1;
        Ok(())
    }

    /// Reports now and then. It goes by the plays weighed, since one position may have thousands.
    #[inline(always)]
    pub fn report(&mut self, plays: usize) -> Result<(), Stopped> {
        self.unreported += plays;
        if self.unreported < Budget::REPORT_EVERY {
            return Ok(());
        }
        self.unreported = 0;
        match self.progress.as_mut().map(|progress| progress(self.work)) {
            Some(ControlFlow::Break(())) => Err(Stopped),
            _ => Ok(()),
        }
    }
}

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Error {
        let cause = message!(
            "not solved: the search was stopped before it had the answer",
            "没有解出：还没得出结果，搜索就停止了"
        );
        Error::new(ErrorKind::NotSolved, cause)
    }
}
