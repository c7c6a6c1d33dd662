//! Words, which are runs of tokens with no separator or dash between them.

use std::iter;

use super::suit::Suit;
use super::token::{Sign, Token};
use crate::cards::Rank;

/// The words of a text, with each dash as a word by itself.
pub fn words(tokens: &[Token]) -> impl Iterator<Item = &[Token]> + Clone {
    tokens.chunk_by(|a, b| a.end == b.start && a.sign != Sign::Dash && b.sign != Sign::Dash)
}

/// The joker that the first two tokens would name as `BJ` or `RJ`.
pub fn joker_name(tokens: &[Token]) -> Option<Rank> {
    let [joker, jack, ..] = tokens else { return None };
    joker.card().filter(|_| matches!(joker.letter, 'b' | 'B' | 'r' | 'R') && jack.is_jack())
}

/// Whether `word` is `BJ`, `RJ` or both.
pub fn is_joker_names(word: &[Token]) -> bool {
    word.chunks(2).all(|pair| joker_name(pair).is_some())
}

/// The rank of two tokens that could be one diamond.
pub fn diamond(tokens: &[Token]) -> Option<Rank> {
    match tokens {
        [rank, d] if d.is_d() => rank.rank(),
        [d, rank] if d.is_d() => rank.rank(),
        _ => None,
    }
}

/// Whether the suits of a word stand before their ranks, if it has any.
pub fn suits_come_first(word: &[Token]) -> Option<bool> {
    let last = word.iter().rposition(Token::is_suit)?;
    Some(word.get(last + 1).and_then(Token::rank).is_some())
}

/// A card in a word such as `3h4s` or `H3S4BJ`.
pub struct Lettered<'a> {
    pub rank: Rank,
    pub suit: Option<Suit>,
    pub tokens: &'a [Token],
}

/// The cards at the start of `word`, for as long as each is a joker or has a suit letter on the
/// same side. Asking that much keeps most English words from being cards.
pub fn lettered_cards(word: &[Token]) -> impl Iterator<Item = Lettered<'_>> {
    let (mut rest, mut letters_come_first) = (word, None);
    iter::from_fn(move || {
        let first = rest.first()?;
        let (rank, suit, length) = match (first.card(), joker_name(rest)) {
            (_, Some(joker)) => (joker, None, 2),
            (Some(joker), _) if joker.is_joker() && !first.is_d() => (joker, None, 1),
            _ => {
                let rank_place = *letters_come_first.get_or_insert(first.rank().is_none()) as usize;
                let (rank, letter) = (rest.get(rank_place)?, rest.get(1 - rank_place)?);
                (rank.rank()?, Some(letter.suit_letter()?), 2)
            }
        };
        Some(Lettered { rank, suit, tokens: rest.split_off(..length)? })
    })
}
