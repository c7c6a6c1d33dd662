//! The caller's memory: the only place where raw pointers become references.

use std::ffi::{CStr, c_char};
use std::iter::zip;
use std::mem::MaybeUninit;
use std::slice;

use ddz::bindings::message;
use ddz::{Error, ErrorKind};

use crate::status::Fault;

/// Where one value goes. It may be null, and need not be initialised.
///
/// Exported functions spell it out, or the header would have a `typedef` for each use.
pub type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

/// What a pointer points to, unless it is null.
#[inline(always)]
pub fn needed<T>(pointer: Option<T>, argument: &'static str) -> Result<T, Fault> {
    pointer.ok_or(Fault::Null { argument })
}

/// Catches a negative length that became a `size_t`, which no array can have.
#[inline]
fn check_array<T>(start: *const T, length: usize, argument: &'static str) -> Result<(), Fault> {
    #[cold]
    fn too_long(length: usize, argument: &str) -> Fault {
        let cause = message!(
            "`{argument}` cannot have {length} items",
            "`{argument}` 不可能有 {length} 个元素"
        );
        Error::new(ErrorKind::OverLimit, cause).into()
    }
    if start.is_null() {
        Err(Fault::Null { argument })
    } else if length > isize::MAX as usize / size_of::<T>() {
        Err(too_long(length, argument))
    } else {
        Ok(())
    }
}

/// An array to read.
#[inline]
pub unsafe fn array<'a, T>(
    start: *const T,
    length: usize,
    argument: &'static str,
) -> Result<&'a [T], Fault> {
    if length == 0 {
        return Ok(&[]);
    }
    check_array(start, length, argument)?;
    // SAFETY: it is not null, and the crate's contract gives the rest.
    Ok(unsafe { slice::from_raw_parts(start, length) })
}

/// An array to write.
#[inline]
pub unsafe fn buffer<'a, T>(
    start: *mut T,
    capacity: usize,
    argument: &'static str,
) -> Result<&'a mut [MaybeUninit<T>], Fault> {
    if capacity == 0 {
        return Ok(&mut []);
    }
    check_array(start, capacity, argument)?;
    // SAFETY: it is not null, and the crate's contract gives the rest.
    Ok(unsafe { slice::from_raw_parts_mut(start.cast(), capacity) })
}

/// Bytes to write, for the library's calls that take initialised ones.
pub unsafe fn zeroed<'a>(
    start: *mut u8,
    length: usize,
    argument: &'static str,
) -> Result<&'a mut [u8], Fault> {
    // SAFETY: the crate's contract.
    let bytes = unsafe { buffer(start, length, argument) }?;
    bytes.fill(MaybeUninit::new(0));
    // SAFETY: they have all just been written.
    Ok(unsafe { slice::from_raw_parts_mut(bytes.as_mut_ptr().cast(), length) })
}

/// Writes as many of `items` as there is room for.
#[inline]
pub fn fill<T>(buffer: &mut [MaybeUninit<T>], items: impl IntoIterator<Item = T>) {
    for (place, item) in zip(buffer, items) {
        place.write(item);
    }
}

/// Fails if an answer of `length` items is more than `capacity`.
#[inline]
pub fn check_room(length: usize, capacity: usize) -> Result<(), Fault> {
    if length <= capacity { Ok(()) } else { Err(Fault::Short { needed: length }) }
}

/// Where a list goes: a buffer, and the length of the whole list.
pub struct List<'a, T> {
    buffer: &'a mut [MaybeUninit<T>],
    count: &'a mut usize,
}

impl<'a, T> List<'a, T> {
    /// The list stays empty if the call fails from here on.
    #[inline]
    pub unsafe fn new(
        start: *mut T,
        capacity: usize,
        count: Out<'a, usize>,
        argument: &'static str,
    ) -> Result<Self, Fault> {
        let count = needed(count, "count")?.write(0);
        // SAFETY: the crate's contract.
        Ok(List { buffer: unsafe { buffer(start, capacity, argument) }?, count })
    }

    #[inline]
    pub fn write(self, items: impl ExactSizeIterator<Item = T>) -> Result<(), Fault> {
        *self.count = items.len();
        fill(self.buffer, items);
        check_room(*self.count, self.buffer.len())
    }
}

/// Text to read, or `None` for a null pointer.
pub unsafe fn optional_text<'a>(
    start: *const c_char,
    argument: &'static str,
) -> Result<Option<&'a str>, Fault> {
    if start.is_null() {
        return Ok(None);
    }
    // SAFETY: it is not null, and by the crate's contract it ends with a zero.
    let text = unsafe { CStr::from_ptr(start) }.to_str().map_err(|error| {
        let byte = error.valid_up_to() + 1;
        let cause = message!(
            "`{argument}` is not UTF-8 from byte {byte} on",
            "`{argument}` 从第 {byte} 个字节起不是 UTF-8 编码"
        );
        Error::new(ErrorKind::BadInput, cause)
    })?;
    Ok(Some(text))
}

/// Text to read.
pub unsafe fn read_text<'a>(
    start: *const c_char,
    argument: &'static str,
) -> Result<&'a str, Fault> {
    // SAFETY: the crate's contract.
    needed(unsafe { optional_text(start, argument) }?, argument)
}

/// Text for a field of a struct. What does not fit is cut between two characters.
pub fn fixed_text<const SIZE: usize>(text: &str) -> [c_char; SIZE] {
    let length = (0..SIZE).rfind(|&length| text.is_char_boundary(length)).unwrap_or(0);
    let mut field = [0; SIZE];
    for (place, byte) in zip(&mut field[..length], text.bytes()) {
        *place = byte as c_char;
    }
    field
}
