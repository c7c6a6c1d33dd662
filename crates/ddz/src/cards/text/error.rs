use std::fmt;
use std::ops::Range;

use crate::cards::{Rank, TooManyCards};
use crate::words::{Error, ErrorKind, Message, message};

/// Text that is not a hand, and a place where it goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    start: usize,
    end: usize,
    cause: Cause,
    typed: Excerpt,
    is_unfinished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NotACard,
    NotOneCard,
    LoneSuit,
    LoneDash,
    SuitLetters,
    TooMany(Rank),
    // The rest have two meanings.
    Date,
    DiamondOrJoker(Rank),
    JackOrJoker,
    JokerName,
    JokerNumber(Rank),
    Number,
    Product,
    Range,
    StandsFor,
    WhichJoker,
}

impl ParseError {
    pub(super) fn new(
        cause: Cause,
        Range { start, end }: Range<usize>,
        typed: &str,
        is_unfinished: bool,
    ) -> ParseError {
        ParseError { start, end, cause, typed: Excerpt::of(typed), is_unfinished }
    }

    /// How many characters come before the fault.
    pub fn position(&self) -> usize {
        self.start
    }

    /// The characters at fault. These are Unicode scalar values from 0, and not bytes.
    pub fn characters(&self) -> Range<usize> {
        self.start..self.end
    }

    /// Whether the text only stops partway through a card, as `9 1` does on the way to `9 10`.
    /// An editor need not complain yet.
    pub fn is_unfinished(&self) -> bool {
        self.is_unfinished
    }
}

impl From<ParseError> for Error {
    #[cold]
    fn from(error: ParseError) -> Error {
        let kind = match error.cause {
            Cause::TooMany(_) => ErrorKind::TooManyCards,
            Cause::NotACard
            | Cause::NotOneCard
            | Cause::LoneSuit
            | Cause::LoneDash
            | Cause::SuitLetters => ErrorKind::NotACard,
            _ => ErrorKind::Ambiguous,
        };
        Error::new(kind, error.cause.words(error.typed)).at_characters(error.characters())
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Error::from(*self), f)
    }
}

impl std::error::Error for ParseError {}

impl Cause {
    fn words(self, typed: Excerpt) -> Message {
        match self {
            Cause::NotACard => message!(
                "{typed:?} is not a card; write 3 to 10, J, Q, K, A, 2, and B and R for the jokers",
                "“{typed}”不是一张牌；请写 3 到 10、J、Q、K、A、2、小王、大王"
            ),
            Cause::NotOneCard => message!(
                "expected one card, such as 7, T or A, but found {typed:?}",
                "这里应是一张牌，如 7、10 或 A，而不是“{typed}”"
            ),
            Cause::LoneSuit => {
                message!("the suit {typed} has no rank beside it", "花色“{typed}”旁边没有点数")
            }
            Cause::LoneDash => {
                message!("{typed:?} must stand between two cards", "“{typed}”只能写在两张牌之间")
            }
            Cause::SuitLetters => message!(
                "{typed:?} is not a card; with suit letters, give each rank its own, \
                 as in 3h 4s or H3 S4",
                "“{typed}”不是一张牌；用字母表示花色时，每个点数旁都要有一个，如 3h 4s 或 H3 S4"
            ),
            Cause::TooMany(rank) => TooManyCards { rank }.cause(),
            Cause::Date => message!(
                "{typed:?} may be four cards, or the year of a date that a spreadsheet made of \
                 the hand; write the cards with spaces between them",
                "“{typed}”可能是四张牌，也可能是电子表格把手牌变成了日期；请用空格把牌分开"
            ),
            Cause::DiamondOrJoker(rank) => {
                let face = rank.face();
                message!(
                    "{typed:?} may be the {face} of diamonds, or the {face} and the red joker; \
                     write {face} for the one, or {face} R for the other",
                    "“{typed}”可能是方块 {face}，也可能是 {face} 和大王；\
                     前者请写 {face}，后者请写 {face} 大王"
                )
            }
            Cause::JackOrJoker => message!(
                "{typed:?} may be a jack with its suit, or a joker; \
                 write J for the jack, B for the black joker and R for the red",
                "“{typed}”可能是带花色的 J，也可能是王；请写 J、小王或大王"
            ),
            Cause::JokerName => message!(
                "{typed:?} may have the name of a joker, or a joker and a jack; \
                 write B for the black joker and R for the red, and put a space before a jack",
                "“{typed}”里的 J 可能是王的缩写的一部分，也可能是一张 J；\
                 王请写成小王、大王，J 的前面请加空格"
            ),
            Cause::JokerNumber(joker) => {
                let (digit, colour, chinese) = match joker {
                    Rank::BlackJoker => (2, "black", "小王"),
                    _ => (3, "red", "大王"),
                };
                message!(
                    "{typed:?} may be DouZero's number for the {colour} joker, or a {digit} and a \
                     10; write {joker} for the one, or {digit} 10 for the other",
                    "“{typed}”可能是 DouZero 中{chinese}的编号，也可能是 {digit} 和 10；\
                     前者请写{chinese}，后者请写 {digit} 10"
                )
            }
            Cause::Number => message!(
                "{typed:?} may be a number that stands for a card, or one card for each digit; \
                 write each card as it is printed, with spaces between, as in 3 3 10 J",
                "“{typed}”可能是程序里一张牌的编号，也可能每个数字各是一张牌；\
                 请照牌面写，用空格分开，如 3 3 10 J"
            ),
            Cause::Product => message!(
                "in {typed:?}, x may mean times, or the black joker; \
                 write each card out, with B for the joker",
                "“{typed}”中的 x 可能是乘号，也可能是小王；请把每张牌都写出来，王写作小王"
            ),
            Cause::Range => message!(
                "{typed:?} may be a chain from one rank to the other, or only those cards; \
                 write each card out, with no dash",
                "“{typed}”可能是一条顺子的两头，也可能只是这几张牌；请去掉短横，把每张牌都写出来"
            ),
            Cause::StandsFor => message!(
                "{typed:?} may show what a wild card stands for, or join two cards; \
                 write only the card that you hold, such as 9 for [9=5]",
                "“{typed}”可能表示癞子当作哪张牌，也可能连着两张牌；只写实际的那张，如 [9=5] 写作 9"
            ),
            Cause::WhichJoker => message!(
                "{typed:?} may be either joker; write B for the black one and R for the red",
                "“{typed}”可能是小王，也可能是大王；请写小王或大王"
            ),
        }
    }
}

/// The start of what was typed, held in place so that an error is `Copy`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Excerpt {
    bytes: [u8; 26],
    length: u8,
    is_cut: bool,
}

impl Excerpt {
    fn of(typed: &str) -> Excerpt {
        let mut bytes = [0; 26];
        let fits = |&length: &usize| typed.is_char_boundary(length);
        let length = (0..=bytes.len()).rfind(fits).unwrap_or(0);
        bytes[..length].copy_from_slice(&typed.as_bytes()[..length]);
        Excerpt { bytes, length: length as u8, is_cut: length < typed.len() }
    }

    fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.bytes[..self.length.into()]);
        text.into_owned() + if self.is_cut { "…" } else { "" }
    }
}

/// As typed, but with control characters spelled out, so that they do nothing to a terminal.
impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().chars().try_for_each(|character| match character.is_control() {
            true => write!(f, "{}", character.escape_default()),
            false => write!(f, "{character}"),
        })
    }
}

/// In quotes.
impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.text().parse::<char>() {
            Ok(character) => write!(f, "{character:?}"),
            Err(_) => write!(f, "{:?}", self.text()),
        }
    }
}
