//! The strict check that a problem setter needs.

use std::io::{BufRead, Read};

use ddz::bindings::message;
use ddz::{Error, ErrorKind};

use crate::format::{Card, MAX_CARDS, MAX_HANDS, ZIP_MARK, in_hand, malformed, unreadable};

/// Longer than any valid line.
const LONGEST_LINE: u64 = 48;

/// The `T` and `n` of a test, or the limits on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// `T`.
    pub hands: u64,
    /// `n`.
    pub cards: u64,
}

impl Size {
    /// The contest's limits.
    pub const LIMITS: Size = Size { hands: MAX_HANDS as u64, cards: MAX_CARDS as u64 };

    /// Fails unless both numbers are from 1 to their limit.
    pub(crate) fn within(self, limits: Size) -> Result<Size, Error> {
        let numbers = [('T', self.hands, limits.hands), ('n', self.cards, limits.cards)];
        for (name, value, most) in numbers {
            if !(1..=most).contains(&value) {
                let cause = message!(
                    "{name} is {value}, outside the limits of 1 to {most}",
                    "{name} 是 {value}，不在 1 到 {most} 的范围内"
                );
                return Err(Error::new(ErrorKind::OverLimit, cause));
            }
        }
        Ok(self)
    }
}

fn two_numbers(line: &[u8]) -> Result<(u64, u64), Error> {
    let text = String::from_utf8_lossy(line);
    let number = |digits: &str| {
        let is_plain = digits == "0" || !digits.starts_with(['0', '+']);
        digits.parse().ok().filter(|_| is_plain)
    };
    let content = text.strip_suffix('\n').unwrap_or(&text);
    let numbers = content.split_once(' ').and_then(|(a, b)| number(a).zip(number(b)));
    Err(malformed(match (line, numbers) {
        ([.., b'\n'], Some(numbers)) => return Ok(numbers),
        (_, Some(_)) => message!("the last line has no line end", "最后一行缺少换行符"),
        ([], _) => message!("the file ends early", "文件提前结束"),
        ([0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..], _) => message!(
            "the file starts with a byte order mark; save it as plain ASCII",
            "文件开头有 BOM；请另存为纯 ASCII 文本"
        ),
        _ if line.starts_with(ZIP_MARK) => message!(
            "this is a zip; pass it as a file whose name ends in .zip",
            "这是 zip 压缩包；请传入以 .zip 结尾的文件名"
        ),
        _ if line.contains(&b'\r') => message!(
            "the line ends with CR; save the file with LF line ends",
            "行尾有 CR；请用 LF 换行保存文件"
        ),
        _ => message!(
            "expected two numbers with one space between and no leading zeros, but found {content:?}",
            "应当是两个数字，中间一个空格，没有前导零，却读到 {content:?}"
        ),
    }))
}

/// Adds the card to a hand, unless the hand has it already.
pub(crate) fn add_card(card: Card, hand: &mut Vec<Card>) -> Result<(), Error> {
    if hand.contains(&card) {
        let cause =
            message!("the card `{card}` is in this hand twice", "这组里 `{card}` 出现了两次");
        return Err(Error::new(ErrorKind::TooManyCards, cause));
    }
    hand.push(card);
    Ok(())
}

/// Checks the exact layout, the limits, and that no hand has a card twice. An error of the kind
/// [`ErrorKind::Io`] is no fault of the test.
pub fn validate(mut input: impl BufRead, limits: Size) -> Result<Size, Error> {
    let (mut text, mut line) = (Vec::new(), 0);
    let mut next_line = |text: &mut Vec<u8>| {
        text.clear();
        line += 1;
        input.by_ref().take(LONGEST_LINE).read_until(b'\n', text).map(|_| line).map_err(unreadable)
    };
    let line = next_line(&mut text)?;
    let size = two_numbers(&text).and_then(|(hands, cards)| Size { hands, cards }.within(limits));
    let size = size.map_err(|error| error.at_line(line))?;
    for hand in 1..=size.hands {
        let mut cards = Vec::new();
        for _ in 0..size.cards {
            let line = next_line(&mut text)?;
            two_numbers(&text)
                .and_then(|(number, suit)| add_card(Card::new(number, suit)?, &mut cards))
                .map_err(|error| in_hand(error, hand).at_line(line))?;
        }
    }
    let line = next_line(&mut text)?;
    if !text.is_empty() {
        let cause = message!("there is more after the last hand", "最后一组之后还有内容");
        return Err(malformed(cause).at_line(line));
    }
    Ok(size)
}
