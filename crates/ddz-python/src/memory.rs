//! Memory whose size the caller chooses. Rust ends the process when an ordinary allocation fails,
//! and Python programs expect a `MemoryError`.

use bytemuck::Zeroable;
use ddz::Error;

/// The system gives the pages of a large one only as they are written.
pub fn zeroed<T: Zeroable>(length: usize) -> Result<Vec<T>, Error> {
    // The plain way fails too, and says why.
    bytemuck::try_zeroed_vec(length).or_else(|()| collect((0..length).map(|_| T::zeroed())))
}

pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

pub fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut all = with_capacity(items.len())?;
    all.extend(items);
    Ok(all)
}

pub fn defaults<T: Default>(length: usize) -> Result<Vec<T>, Error> {
    collect((0..length).map(|_| T::default()))
}
