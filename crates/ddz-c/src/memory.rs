//! The caller's memory, and the bodies of the functions that fill it.
#![deny(unsafe_op_in_unsafe_fn)]

use std::ffi::{CStr, c_char};
use std::iter::zip;
use std::mem::MaybeUninit;
use std::ptr::NonNull;
use std::slice;

use ddz::bindings::message;
use ddz::{Error, ErrorKind};

use crate::status::{Failure, Fault, Status, guarded};

/// Where an answer goes, and the name of that argument.
pub type Output<T> = (*mut T, &'static str);

/// What a pointer points to, unless it is null.
#[inline(always)]
pub fn needed<T>(pointer: Option<T>, argument: &'static str) -> Result<T, Fault> {
    pointer.ok_or(Fault::Null { argument })
}

/// A copy of one input, which an output may then overwrite.
#[inline(always)]
pub unsafe fn copy_of<T: Copy>(input: *const T) -> Option<T> {
    // SAFETY: the crate's contract.
    unsafe { input.as_ref() }.copied()
}

/// Where an array starts. It catches a negative length that became a `size_t`.
#[inline]
fn start_of<T>(start: *mut T, length: usize, argument: &'static str) -> Result<*mut T, Fault> {
    #[cold]
    fn too_long(length: usize, argument: &str) -> Fault {
        let cause = message!(
            "`{argument}` cannot have {length} items",
            "`{argument}` 不可能有 {length} 个元素"
        );
        Error::new(ErrorKind::OverLimit, cause).into()
    }
    match length {
        0 => Ok(NonNull::dangling().as_ptr()),
        _ if start.is_null() => Err(Fault::Null { argument }),
        _ if length > isize::MAX as usize / size_of::<T>() => Err(too_long(length, argument)),
        _ => Ok(start),
    }
}

/// An array to read.
#[inline]
pub unsafe fn array<'a, T>(
    start: *const T,
    length: usize,
    argument: &'static str,
) -> Result<&'a [T], Fault> {
    // SAFETY: it is not null, and the crate's contract gives the rest.
    Ok(unsafe { slice::from_raw_parts(start_of(start.cast_mut(), length, argument)?, length) })
}

/// An array to write.
#[inline]
pub unsafe fn buffer<'a, T>(
    (start, argument): Output<T>,
    capacity: usize,
) -> Result<&'a mut [MaybeUninit<T>], Fault> {
    // SAFETY: it is not null, and the crate's contract gives the rest.
    Ok(unsafe { slice::from_raw_parts_mut(start_of(start, capacity, argument)?.cast(), capacity) })
}

/// Bytes to write, for the library's calls that take initialised ones.
pub unsafe fn zeroed<'a>(bytes: Output<u8>, length: usize) -> Result<&'a mut [u8], Fault> {
    // SAFETY: the crate's contract.
    let bytes = unsafe { buffer(bytes, length) }?;
    bytes.fill(MaybeUninit::new(0));
    // SAFETY: they have all just been written.
    Ok(unsafe { slice::from_raw_parts_mut(bytes.as_mut_ptr().cast(), length) })
}

/// Writes `items` from `index` on, as far as there is room.
#[inline]
pub fn fill<T>(buffer: &mut [MaybeUninit<T>], index: usize, items: impl IntoIterator<Item = T>) {
    for (place, item) in zip(buffer.get_mut(index..).unwrap_or_default(), items) {
        place.write(item);
    }
}

/// Fails if an answer of `length` items is more than `capacity`.
#[inline]
pub fn check_room(length: usize, capacity: usize) -> Result<(), Fault> {
    if length <= capacity { Ok(()) } else { Err(Fault::Short { needed: length }) }
}

/// Text to read.
pub unsafe fn read_text<'a>(
    start: *const c_char,
    argument: &'static str,
) -> Result<&'a str, Fault> {
    needed(NonNull::new(start.cast_mut()), argument)?;
    // SAFETY: it is not null, and by the crate's contract it ends with a zero.
    unsafe { CStr::from_ptr(start) }.to_str().map_err(|error| {
        let byte = error.valid_up_to() + 1;
        let cause = message!(
            "`{argument}` is not UTF-8 from byte {byte} on",
            "`{argument}` 从第 {byte} 个字节起不是 UTF-8 编码"
        );
        Error::new(ErrorKind::BadInput, cause).into()
    })
}

/// The body of a function with one answer. If it fails, the output stays as it was.
#[inline(always)]
pub unsafe fn answer<T>(
    (output, argument): Output<T>,
    error: *mut Failure,
    find: impl FnOnce() -> Result<T, Fault>,
) -> Status {
    // SAFETY: the output is not null, and the crate's contract gives the rest.
    unsafe {
        guarded(error, || {
            needed(NonNull::new(output), argument)?.write(find()?);
            Ok(())
        })
    }
}

/// The same, but if it fails the output becomes 0 or null.
#[inline(always)]
pub unsafe fn answer_or_zero<T: Default>(
    output: Output<T>,
    error: *mut Failure,
    find: impl FnOnce() -> Result<T, Fault>,
) -> Status {
    // SAFETY: the crate's contract.
    let status = unsafe { answer(output, error, find) };
    if status != Status::Ok && !output.0.is_null() {
        // SAFETY: the same, and it is not null.
        unsafe { output.0.write(T::default()) };
    }
    status
}

/// The body of a function that fills buffers of `capacity` items, and counts all that it found.
#[inline(always)]
pub unsafe fn counted(
    (capacity, count): (usize, *mut usize),
    error: *mut Failure,
    fill: impl FnOnce() -> Result<usize, Fault>,
) -> Status {
    // SAFETY: the crate's contract. A call that succeeds has written the count.
    unsafe {
        match answer_or_zero((count, "count"), error, fill) {
            Status::Ok => guarded(error, || check_room(*count, capacity)),
            failed => failed,
        }
    }
}

/// The body of a function whose answer is a list.
#[inline(always)]
pub unsafe fn list<T: for<'a> From<&'a Item>, Item>(
    output: Output<T>,
    (capacity, count): (usize, *mut usize),
    error: *mut Failure,
    find: impl FnOnce() -> Result<Vec<Item>, Fault>,
) -> Status {
    // SAFETY: the crate's contract. No input is borrowed any more when the buffer is.
    unsafe {
        counted((capacity, count), error, || {
            let items = find()?;
            fill(buffer(output, capacity)?, 0, items.iter().map(T::from));
            Ok(items.len())
        })
    }
}
