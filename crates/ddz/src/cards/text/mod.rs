//! Hands as people and other programs write them.
//!
//! `token` cuts text into signs, `word` groups them, `reader` makes cards of the words, and
//! `ambiguity` stops it at those with two meanings.

mod ambiguity;
mod error;
mod reader;
mod suit;
mod token;
mod word;

use std::ops::Range;
use std::str::FromStr;

pub use error::ParseError;
pub use suit::Suit;

use super::{Hand, Rank};
use error::Cause;
use reader::{Mistake, Piece};
use token::{SIGNS, Sign};

/// One card of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypedCard {
    /// Its rank.
    pub rank: Rank,
    /// Its suit, if one is written.
    pub suit: Option<Suit>,
    /// Where it is written, with its suit. These are Unicode scalar values from 0, and not bytes.
    pub characters: Range<usize>,
}

/// Each card and each mistake in `text`, in the order written, for an editor to show.
///
/// With no mistake, the cards are the hand that [`str::parse`] gives. Otherwise the first mistake
/// is its error.
///
/// ```
/// use ddz::{Rank, Suit, typed_cards};
///
/// let typed: Vec<_> = typed_cards("10♥ O K").collect();
/// let ten = typed[0].as_ref().unwrap();
/// assert_eq!((ten.rank, ten.suit, ten.characters.clone()), (Rank::Ten, Some(Suit::Hearts), 0..3));
/// assert_eq!(typed[1].as_ref().unwrap_err().characters(), 4..5);
/// assert_eq!(typed[2].as_ref().unwrap().rank, Rank::King);
/// ```
pub fn typed_cards(text: &str) -> impl Iterator<Item = Result<TypedCard, ParseError>> + use<> {
    placed(text, reader::read(text, false).0).collect::<Vec<_>>().into_iter()
}

/// The pieces of `text`, with their places in characters.
fn placed(text: &str, pieces: Vec<Piece>) -> impl Iterator<Item = Result<TypedCard, ParseError>> {
    let (mut byte, mut start) = (0, 0);
    pieces.into_iter().map(move |Piece { card, bytes }| {
        (byte, start) = (bytes.start, start + text[byte..bytes.start].chars().count());
        let characters = start..start + text[bytes.clone()].chars().count();
        match card {
            Ok((rank, suit)) => Ok(TypedCard { rank, suit, characters }),
            Err(Mistake { cause, is_unfinished }) => {
                Err(ParseError::new(cause, characters, &text[bytes], is_unfinished))
            }
        }
    })
}

fn read_hand(text: &str, is_one_card: bool) -> Result<Hand, ParseError> {
    let (mut pieces, hand) = reader::read(text, is_one_card);
    pieces.retain(|piece| piece.card.is_err());
    placed(text, pieces).find_map(Result::err).map_or(Ok(hand), Err)
}

/// The packed card of each byte, or 0.
static PACKED: [u64; 256] = {
    let (mut cards, mut byte) = ([0; 256], 0);
    while byte < cards.len() {
        if let Some(Sign::Card(rank)) = SIGNS[byte] {
            cards[byte] = Hand::of_rank(rank, 1).packed();
        }
        byte += 1;
    }
    cards
};

impl Hand {
    /// Reads text with one byte a card and nothing else, such as `b"33TJQ2B"`. It is the quick path
    /// of [`str::parse`], which also takes every other spelling and says what is wrong.
    #[inline]
    pub fn from_symbols(symbols: &[u8]) -> Option<Hand> {
        if symbols.len() > Hand::DECK.len() {
            return None;
        }
        let add = |sum: u64, &byte: &u8| sum.wrapping_add(PACKED[usize::from(byte)]);
        // A byte that is no card, or a count that carries out of its four bits, shortens the hand.
        let hand = Hand::from_packed(symbols.iter().fold(0, add));
        let hand = hand.filter(|hand| hand.len() == symbols.len())?;
        (!ambiguity::needs_a_look(symbols) || is_read_as(symbols, hand)).then_some(hand)
    }
}

#[cold]
fn is_read_as(symbols: &[u8], hand: Hand) -> bool {
    str::from_utf8(symbols).is_ok_and(|text| read_hand(text, false) == Ok(hand))
}

impl FromStr for Hand {
    type Err = ParseError;

    /// Takes cards in any order and letter case, run together or apart:
    ///
    /// - `10`, `T` or `0` for the ten;
    /// - `B`/`R`, `X`/`D`, `BJ`/`RJ`, `w`/`W`, 小王/大王 or 小鬼/大鬼 for the jokers;
    /// - a suit before or after a rank, as a symbol, a letter or a Chinese name;
    /// - spaces, `,` `;` `+` `-` `/` `|`, brackets and quotes between cards;
    /// - full-width characters.
    ///
    /// Text with two meanings, such as `3d 4 5` or `3-7`, is an error that names both. So is what
    /// looks like a program's card numbers, such as `34,35,36` or `0x03`.
    #[inline]
    fn from_str(text: &str) -> Result<Hand, ParseError> {
        Hand::from_symbols(text.as_bytes()).map_or_else(|| read_hand(text, false), Ok)
    }
}

impl FromStr for Rank {
    type Err = ParseError;

    /// Takes one card in any spelling that a hand may have. Since it is one card, `3D` is the three
    /// of diamonds, and `BJ` is the black joker.
    fn from_str(text: &str) -> Result<Rank, ParseError> {
        let quick = Hand::from_symbols(text.as_bytes()).filter(|hand| hand.len() == 1);
        let mut cards = quick.map_or_else(|| read_hand(text, true), Ok)?.cards();
        match (cards.next(), cards.next()) {
            (Some(rank), None) => Ok(rank),
            _ => Err(ParseError::new(Cause::NotOneCard, 0..text.chars().count(), text, false)),
        }
    }
}
