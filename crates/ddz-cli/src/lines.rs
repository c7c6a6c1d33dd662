//! Cutting input into lines as it arrives.

use std::io::BufRead;

use anyhow::{Context, Result};
use ddz::bindings::message;
use ddz::{Error, ErrorKind};

use crate::input::Input;

/// Far more than a whole deck with suits and a comment.
pub const LONGEST_LINE: usize = 1 << 16;

/// A line without its end, unless it is over the limit.
pub type Line<'a> = Result<&'a [u8], Error>;

/// Lines with any line ends. Those that arrive whole are not copied.
pub struct Lines<'a> {
    input: &'a Input,
    text: Box<dyn BufRead>,
    limit: usize,
    number: usize,
    unfinished: Vec<u8>,
    /// The rest of a line that has been refused is still to come.
    is_skipping: bool,
    after_return: bool,
}

impl<'a> Lines<'a> {
    /// `limit` is in bytes, and at least [`LONGEST_LINE`].
    pub fn new(input: &'a Input, limit: usize) -> Result<Lines<'a>> {
        let (text, unfinished) = (input.text()?, Vec::new());
        Ok(Lines {
            input,
            text,
            limit,
            number: 1,
            unfinished,
            is_skipping: false,
            after_return: false,
        })
    }

    /// Waits for input once, and gives `take` each line that it completes, with its number from 1.
    /// Says whether more may come.
    #[inline]
    pub fn read(&mut self, mut take: impl FnMut(usize, Line) -> Result<()>) -> Result<bool> {
        let bytes = self.text.fill_buf().with_context(|| self.input.cannot_read())?;
        if bytes.is_empty() {
            if !self.unfinished.is_empty() {
                take(self.number, Ok(&self.unfinished))?;
            }
            return Ok(false);
        }
        let (mut start, mut ends) = (0, memchr::memchr2_iter(b'\n', b'\r', bytes));
        if (self.is_skipping || !self.unfinished.is_empty())
            && let Some(end) = ends.next()
        {
            if !std::mem::take(&mut self.is_skipping) {
                self.unfinished.extend_from_slice(&bytes[..end]);
                take(self.number, within(self.limit, &self.unfinished))?;
                self.unfinished.clear();
            }
            (start, self.after_return, self.number) =
                (end + 1, bytes[end] == b'\r', self.number + 1);
        }
        for end in ends {
            let (line, is_return) = (&bytes[start..end], bytes[end] == b'\r');
            let ends_crlf = line.is_empty() && self.after_return && !is_return;
            if !ends_crlf {
                // One read is no longer than the limit.
                take(self.number, Ok(line))?;
                self.number += 1;
            }
            (start, self.after_return) = (end + 1, is_return);
        }
        if !self.is_skipping {
            self.unfinished.extend_from_slice(&bytes[start..]);
            if let Err(error) = within(self.limit, &self.unfinished) {
                self.unfinished.clear();
                self.is_skipping = true;
                take(self.number, Err(error))?;
            }
        }
        let length = bytes.len();
        self.text.consume(length);
        Ok(true)
    }
}

#[inline]
fn within(limit: usize, line: &[u8]) -> Line<'_> {
    if line.len() <= limit { Ok(line) } else { Err(too_long(limit)) }
}

#[cold]
fn too_long(limit: usize) -> Error {
    let cause = message!(
        "the line is over the limit of {limit} bytes; write one hand a line",
        "这一行超过了 {limit} 字节的上限；请每行只写一组手牌"
    );
    Error::new(ErrorKind::OverLimit, cause)
}

pub fn as_text(bytes: &[u8]) -> Result<&str, Error> {
    str::from_utf8(bytes).map_err(|_| Error::not_utf8())
}
