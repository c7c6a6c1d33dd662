//! The contest's cards, and writing its files: `T n`, then `T` hands of `n` lines `rank suit`.

use std::fmt;
use std::io::{self, Write};

use ddz::bindings::{Message, message};
use ddz::{Error, ErrorKind, Hand, Rank};

/// The most hands in a valid test.
pub const MAX_HANDS: usize = 100;
/// The most cards in a hand of a valid test.
pub const MAX_CARDS: usize = 23;

/// The `T` of the official tests with hands of `size` cards.
pub const fn official_hands(size: usize) -> usize {
    if size <= 15 { MAX_HANDS } else { 10 }
}

/// Hands of one size, each with its cards in their order.
pub type Test = Vec<Vec<Card>>;

/// A card with its suit, which is 1 to 4, or 1 and 2 for the black and the red joker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card {
    pub(crate) rank: Rank,
    pub(crate) suit: u8,
}

/// What every zip starts with.
pub(crate) const ZIP_MARK: &[u8] = b"PK\x03\x04";

/// The error for text that is not in the format.
pub(crate) fn malformed(cause: Message) -> Error {
    Error::new(ErrorKind::BadInput, cause)
}

/// The error for input that stops coming.
pub(crate) fn unreadable(error: io::Error) -> Error {
    Error::new(ErrorKind::Io, message!("cannot read it: {error}", "无法读取：{error}"))
}

/// The same cause, in a test's hand of this number.
pub fn in_hand(error: Error, hand: u64) -> Error {
    let cause = |language| {
        let hand = message!("hand {hand}: ", "第 {hand} 组：");
        [hand.get(language), error.cause(language)].concat()
    };
    Error::new(error.kind(), Message::from_fn(cause))
}

impl Card {
    /// The card on a line `number suit`. Number 1 is the ace, and 0 a joker.
    pub fn new(number: u64, suit: u64) -> Result<Card, Error> {
        let card = |rank| Ok(Card { rank, suit: suit as u8 });
        let cause = match (number, suit) {
            (0, 1) => return card(Rank::BlackJoker),
            (0, 2) => return card(Rank::RedJoker),
            (1..=13, 1..=4) => return card(Rank::ALL[(number as usize + 10) % 13]),
            (0, _) => message!(
                "suit {suit} is out of range for a joker: the jokers are `0 1` and `0 2`",
                "王的花色不能是 {suit}：小王是 `0 1`，大王是 `0 2`"
            ),
            (1..=13, _) => message!(
                "suit {suit} is out of range: suits are 1 to 4",
                "花色 {suit} 超出范围：花色是 1 到 4"
            ),
            _ => message!(
                "rank {number} is out of range: ranks are 1 to 13, or 0 for a joker",
                "点数 {number} 超出范围：点数是 1 到 13，王是 0"
            ),
        };
        Err(Error::new(ErrorKind::NotACard, cause))
    }

    /// A rank's `copy`-th card, from 0.
    pub(crate) fn of(rank: Rank, copy: u8) -> Card {
        Card { rank, suit: if rank == Rank::RedJoker { 2 } else { copy + 1 } }
    }

    /// The hand's cards in order, in the first suits.
    pub(crate) fn all_of(hand: Hand) -> Vec<Card> {
        let copies = |rank| (0..hand.count(rank)).map(move |copy| Card::of(rank, copy));
        Rank::ALL.into_iter().flat_map(copies).collect()
    }

    pub(crate) fn number(self) -> u8 {
        if self.rank.is_joker() { 0 } else { (self.rank as u8 + 2) % 13 + 1 }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.number(), self.suit)
    }
}

/// The hand of cards that were dealt from one deck.
pub fn hand_of(cards: &[Card]) -> Hand {
    Hand::from_ranks(cards.iter().map(|card| card.rank)).expect("the cards are of one deck")
}

/// Writes a test of `count` hands of `size` cards each.
pub fn write_test(
    out: &mut impl Write,
    (count, size): (u64, usize),
    hands: impl IntoIterator<Item = impl AsRef<[Card]>>,
) -> io::Result<()> {
    writeln!(out, "{count} {size}")?;
    let mut text = Vec::new();
    for hand in hands {
        text.clear();
        for card in hand.as_ref() {
            let number = card.number();
            let line = [b'1', b'0' + number % 10, b' ', b'0' + card.suit, b'\n'];
            text.extend_from_slice(&line[usize::from(number < 10)..]);
        }
        out.write_all(&text)?;
    }
    Ok(())
}

/// The test of these hands, which are all of one size.
pub fn test_text(hands: &[Vec<Card>]) -> String {
    let mut text = Vec::new();
    let size = (hands.len() as u64, hands.first().map_or(0, Vec::len));
    write_test(&mut text, size, hands).expect("a vector takes any bytes");
    String::from_utf8(text).expect("a test is ASCII")
}
