//! Memory whose size the caller chooses. Rust ends the process when an ordinary allocation fails,
//! and Python programs expect a `MemoryError`.

use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering};

use bytemuck::Zeroable;
use ddz::bindings::message;
use ddz::{Error, ErrorKind};

fn out_of_memory() -> Error {
    let cause = message!(
        "the result is too large for memory; ask for fewer rows at a time",
        "结果太大，内存放不下；请减少每次的行数"
    );
    Error::new(ErrorKind::OutOfMemory, cause)
}

/// The system gives the pages of a large one only as they are written.
pub fn zeroed<T: Zeroable>(length: usize) -> Result<Vec<T>, Error> {
    bytemuck::try_zeroed_vec(length).map_err(|()| out_of_memory())
}

pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| out_of_memory())?;
    Ok(items)
}

pub fn defaults<T: Default>(length: usize) -> Result<Vec<T>, Error> {
    let mut items = with_capacity(length)?;
    items.resize_with(length, T::default);
    Ok(items)
}

/// Fails unless this much more memory can be had.
pub fn check_room(bytes: usize) -> Result<(), Error> {
    // The optimiser would remove an allocation that nothing uses.
    with_capacity::<u8>(bytes).map(|room| drop(black_box(room)))
}

/// Watches a result that grows by many small allocations, and stops it while they still succeed.
#[derive(Default)]
pub struct Growth(AtomicUsize);

impl Growth {
    const CHECKED_EVERY: usize = 4 << 20;
    const ROOM: usize = 64 << 20;

    /// Notes that the result is about to grow. Now and then it checks that there is room for a good
    /// deal more, and for what `to_come` expects from the size so far.
    pub fn add(&self, bytes: usize, to_come: impl FnOnce(usize) -> usize) -> Result<(), Error> {
        let before = self.0.fetch_add(bytes, Ordering::Relaxed);
        if before % Self::CHECKED_EVERY + bytes < Self::CHECKED_EVERY {
            return Ok(());
        }
        check_room(to_come(before + bytes).saturating_add(Self::ROOM))
    }
}
