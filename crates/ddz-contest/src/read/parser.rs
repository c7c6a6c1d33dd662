//! The definition of the format.

use std::iter;

use ddz::bindings::{Message, message};
use ddz::{Error, ErrorKind, Hand};

use crate::format::{Card, ZIP_MARK, in_hand, malformed};

/// Longer than any number, and enough of a word to show.
const LONGEST_TOKEN: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Expecting {
    Count,
    Size,
    Rank,
    Suit { number: u64 },
    Nothing,
}

/// Whether the byte is white space, a comma or a semicolon. It has no branch, so it vectorises.
#[inline(always)]
pub fn is_separator(byte: u8) -> bool {
    (byte == b' ') | (byte.wrapping_sub(b'\t') <= b'\r' - b'\t') | (byte == b',') | (byte == b';')
}

/// Whether a character beyond ASCII parts numbers too, as a web page's no-break space does.
pub fn is_wide_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}' | '，' | '；')
}

/// Whether `byte` ends a line. CR does, and so does LF unless it follows one.
#[inline(always)]
pub fn ends_line(before: u8, byte: u8) -> bool {
    (byte == b'\r') | (byte == b'\n') & (before != b'\r')
}

/// The value of a token that is all digits and fits.
#[inline]
pub fn number(token: &[u8]) -> Option<u64> {
    token.iter().try_fold(0u64, |value, &byte| {
        value.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?.into())
    })
}

/// The format as a state machine, so that input may stop and resume at any byte.
pub struct Parser {
    expecting: Expecting,
    token: Vec<u8>,
    count: u64,
    size: usize,
    done: u64,
    hand: Hand,
    line: usize,
    last_token_line: usize,
    last_byte: u8,
}

impl Parser {
    pub fn new() -> Parser {
        Parser {
            expecting: Expecting::Count,
            token: Vec::new(),
            count: 0,
            size: 0,
            done: 0,
            hand: Hand::EMPTY,
            line: 1,
            last_token_line: 1,
            last_byte: 0,
        }
    }

    /// Reads up to the first token after the header or a hand, and returns how many bytes it took.
    pub fn read_hand(&mut self, bytes: &[u8], hands: &mut Vec<Hand>) -> Result<usize, Error> {
        for (position, &byte) in bytes.iter().enumerate() {
            if is_separator(byte) {
                self.end_token(hands)?;
                self.line += usize::from(ends_line(self.last_byte, byte));
            } else if position > 0 && self.between_hands().is_some() {
                return Ok(position);
            } else {
                self.token.push(byte);
                if !byte.is_ascii() {
                    self.end_token_at_wide_separator(hands)?;
                }
                if self.token.len() == LONGEST_TOKEN {
                    return Err(self.placed(self.unusable_token()));
                }
            }
            self.last_byte = byte;
        }
        Ok(bytes.len())
    }

    /// The hand size and the hands still to come, if the next token starts a hand.
    pub fn between_hands(&self) -> Option<(usize, u64)> {
        let between = self.token.is_empty() && self.hand.is_empty();
        (between && self.expecting == Expecting::Rank).then(|| (self.size, self.count - self.done))
    }

    /// Accounts for hands that were read elsewhere, up to the last digit of the last one.
    pub fn skip_hands(&mut self, hands: u64, line_ends: usize) {
        if hands > 0 {
            self.line += line_ends;
            (self.last_token_line, self.last_byte) = (self.line, b'0');
            self.advance(hands);
        }
    }

    pub fn owes_empty_hands(&self) -> bool {
        self.expecting == Expecting::Rank && self.size == 0
    }

    /// Appends up to `most` hands if `n` is 0, and says whether there were any.
    pub fn take_empty_hands(&mut self, most: usize, hands: &mut Vec<Hand>) -> bool {
        let owed = self.owes_empty_hands();
        if owed {
            let taken = (self.count - self.done).min(most as u64);
            hands.extend(iter::repeat_n(Hand::EMPTY, taken as usize));
            self.advance(taken);
        }
        owed
    }

    /// Ends the input, and says whether empty hands are still owed.
    pub fn finish(&mut self, hands: &mut Vec<Hand>) -> Result<bool, Error> {
        self.end_token(hands)?;
        let (held, size, count) = (self.hand.len(), self.size, self.count);
        let cause = match self.expecting {
            Expecting::Nothing => return Ok(false),
            _ if self.owes_empty_hands() => return Ok(true),
            Expecting::Count => message!(
                "the input is empty; it should start with `T n`",
                "输入是空的；开头应当是 `T n`"
            ),
            Expecting::Size => message!(
                "the input ends early, after T and before n",
                "输入提前结束：只有 T，没有 n"
            ),
            _ => message!(
                "the input ends early, after {held} of this hand's {size} cards; T is {count}",
                "输入提前结束：这组应有 {size} 张，只读到 {held} 张；T 是 {count}"
            ),
        };
        Err(self.placed(malformed(cause)).at_line(self.last_token_line))
    }

    fn advance(&mut self, hands: u64) {
        self.done += hands;
        self.expecting = if self.done < self.count { Expecting::Rank } else { Expecting::Nothing };
    }

    #[inline]
    fn end_token(&mut self, hands: &mut Vec<Hand>) -> Result<(), Error> {
        if !self.token.is_empty() {
            self.accept_token(hands).map_err(|error| self.placed(error))?;
            self.token.clear();
            self.last_token_line = self.line;
        }
        Ok(())
    }

    #[cold]
    fn end_token_at_wide_separator(&mut self, hands: &mut Vec<Hand>) -> Result<(), Error> {
        let before =
            str::from_utf8(&self.token).ok().and_then(|t| t.strip_suffix(is_wide_separator));
        let Some(length) = before.map(str::len) else { return Ok(()) };
        self.token.truncate(length);
        self.end_token(hands)
    }

    #[inline]
    fn accept_token(&mut self, hands: &mut Vec<Hand>) -> Result<(), Error> {
        match (self.expecting, number(&self.token)) {
            (Expecting::Nothing, _) | (_, None) => return Err(self.unusable_token()),
            (Expecting::Count, Some(count)) => {
                (self.count, self.expecting) = (count, Expecting::Size)
            }
            (Expecting::Size, Some(size @ 55..)) => {
                let cause = message!(
                    "n is {size}, but one deck has 54 cards",
                    "n 是 {size}，但一副牌只有 54 张"
                );
                return Err(Error::new(ErrorKind::TooManyCards, cause));
            }
            (Expecting::Size, Some(size)) => {
                self.size = size as usize;
                self.advance(0);
            }
            (Expecting::Rank, Some(number)) => {
                // Every rank has a suit 1, so this blames a bad rank on its own line.
                Card::new(number, 1)?;
                self.expecting = Expecting::Suit { number };
            }
            (Expecting::Suit { number }, Some(suit)) => {
                let card = Card::new(number, suit)?;
                self.hand = self.hand.with_card(card.rank)?;
                let is_whole = self.hand.len() == self.size;
                if is_whole {
                    hands.push(std::mem::take(&mut self.hand));
                }
                self.advance(is_whole.into());
            }
        }
        Ok(())
    }

    #[cold]
    fn unusable_token(&self) -> Error {
        let ellipsis = if self.token.len() == LONGEST_TOKEN { "..." } else { "" };
        let text = format!("{}{ellipsis}", String::from_utf8_lossy(&self.token));
        let (english, chinese) = match self.expecting {
            Expecting::Count if self.token.starts_with(ZIP_MARK) => {
                return malformed(message!(
                    "this is a zip; unpack it, and pass one test",
                    "这是 zip 压缩包；请先解压，再传入其中一个测试点"
                ));
            }
            _ if str::from_utf8(&self.token).is_err_and(|error| error.error_len().is_some()) => {
                return Error::not_utf8();
            }
            Expecting::Count => ("T, the number of hands", "手牌组数 T "),
            Expecting::Size => ("n, the cards in a hand", "每组的张数 n "),
            Expecting::Rank => ("a rank", "点数"),
            Expecting::Suit { .. } => ("a suit", "花色"),
            Expecting::Nothing => return malformed(self.trailing(&text)),
        };
        malformed(if self.token.iter().all(u8::is_ascii_digit) {
            message!("{text} is out of range for {english}", "{chinese}超出范围：{text}")
        } else {
            message!(
                "expected a number for {english}, but found {text:?}",
                "{chinese}应当是数字，却读到 {text:?}"
            )
        })
    }

    fn trailing(&self, text: &str) -> Message {
        let count = self.count;
        message!(
            "found {text:?} after the last hand; T is {count}",
            "最后一组之后还有 {text:?}；T 是 {count}"
        )
    }

    /// The error, at the line and in the hand that are being read.
    #[cold]
    fn placed(&self, error: Error) -> Error {
        match self.expecting {
            Expecting::Rank | Expecting::Suit { .. } => in_hand(error, self.done + 1),
            _ => error,
        }
        .at_line(self.line)
    }
}
