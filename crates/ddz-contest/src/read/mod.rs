//! Reading the contest format as leniently as `scanf` would, but without its guesses.
//!
//! [`Parser`] defines the format, one byte at a time. [`PlainHands`] is a shortcut past it for
//! whole hands of plain numbers, and leaves everything else, errors included, to the parser.

mod parser;
mod plain;

use std::io::BufRead;

use ddz::{Error, Hand};

use crate::format::unreadable;
use parser::Parser;
use plain::PlainHands;

/// Hands of no cards take no input, so a batch of them needs a limit of its own.
const EMPTY_HANDS_A_BATCH: usize = 4096;

/// Streams the hands of a test, in constant memory.
pub struct Reader<R> {
    input: R,
    parser: Parser,
    plain: PlainHands,
}

impl<R: BufRead> Reader<R> {
    /// A reader of ASCII or UTF-8 bytes.
    pub fn new(input: R) -> Reader<R> {
        Reader { input, parser: Parser::new(), plain: PlainHands::new() }
    }

    /// Appends the hands that one read of the input completes, and says whether more may follow.
    /// On an error, the hands before it have been appended.
    pub fn read(&mut self, hands: &mut Vec<Hand>) -> Result<bool, Error> {
        let Reader { input, parser, plain } = self;
        if parser.take_empty_hands(EMPTY_HANDS_A_BATCH, hands) {
            return Ok(true);
        }
        let bytes = input.fill_buf().map_err(unreadable)?;
        if bytes.is_empty() {
            return parser.finish(hands);
        }
        let mut position = 0;
        while position < bytes.len() && !parser.owes_empty_hands() {
            if let Some((size, wanted)) = parser.between_hands() {
                let before = hands.len();
                let (end, line_ends) = plain.read(bytes, position, size, wanted, hands);
                parser.skip_hands((hands.len() - before) as u64, line_ends);
                position = end;
            }
            position += parser.read_hand(&bytes[position..], hands)?;
        }
        input.consume(position);
        Ok(true)
    }
}

/// The numbers of a test, up to the first word that is none.
#[cfg(feature = "tools")]
pub(crate) fn numbers(text: &str) -> impl Iterator<Item = u64> {
    let parts = |letter: char| {
        u8::try_from(letter).is_ok_and(parser::is_separator) || parser::is_wide_separator(letter)
    };
    text.split(parts).filter(|word| !word.is_empty()).map_while(|w| parser::number(w.as_bytes()))
}
