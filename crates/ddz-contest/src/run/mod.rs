//! Running a contest program on a test, and judging what it does.

mod advice;
mod judge;
mod program;

use std::sync::atomic::{AtomicBool, Ordering};

use ddz::bindings::message;
use ddz::{Error, ErrorKind};

pub use judge::{BadOutput, Judge, Run, Verdict};
pub use program::Program;

/// Fails once `stop` is raised, so that scratch files and processes are cleared on the way out.
pub(crate) fn check_stop(stop: &AtomicBool) -> Result<(), Error> {
    if stop.load(Ordering::Relaxed) {
        return Err(Error::new(ErrorKind::Io, message!("interrupted", "已中断")));
    }
    Ok(())
}
