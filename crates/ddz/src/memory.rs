//! Memory whose size depends on the question. A failed allocation would end the process, and the
//! caller may be an interpreter or a server that can go on with an error.

use std::collections::TryReserveError;

use crate::words::{Error, ErrorKind, message};

/// Collects an iterator that knows its length.
#[inline]
pub(crate) fn try_collect<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>, TryReserveError> {
    let mut all = Vec::new();
    all.try_reserve_exact(items.size_hint().0)?;
    all.extend(items);
    Ok(all)
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Error {
        let cause = message!(
            "there is not enough memory for the result; ask for less at a time",
            "内存不足，放不下结果；请减少每次计算的数量"
        );
        Error::new(ErrorKind::OutOfMemory, cause)
    }
}
