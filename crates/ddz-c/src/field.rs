//! Text in a struct's field of fixed size.

use std::ffi::c_char;
use std::iter::zip;

/// What does not fit is cut between two characters.
pub fn fixed_text<const SIZE: usize>(text: &str) -> [c_char; SIZE] {
    let length = (0..SIZE).rfind(|&length| text.is_char_boundary(length)).unwrap_or(0);
    let mut field = [0; SIZE];
    for (place, byte) in zip(&mut field[..length], text.bytes()) {
        *place = byte as c_char;
    }
    field
}
