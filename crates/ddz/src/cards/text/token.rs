//! From characters to tokens. What a token means may still depend on its neighbours.

use std::str::Chars;

use super::error::Cause;
use super::suit::Suit;
use crate::cards::Rank;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// This includes the red joker's `D`, which may also be a suit letter.
    Card(Rank),
    BothJokers,
    /// A symbol or a Chinese name.
    Suit(Suit),
    /// `S`, `H` or `C`.
    SuitLetter(Suit),
    Dash,
    Fault(Cause),
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub sign: Sign,
    /// The first character, in its ASCII form if it has one.
    pub letter: char,
    /// Its first byte in the text, and the one after its last.
    pub start: usize,
    pub end: usize,
}

impl Token {
    /// The card that it names by itself.
    pub fn card(&self) -> Option<Rank> {
        if let Sign::Card(rank) = self.sign { Some(rank) } else { None }
    }

    /// The same, unless that is a joker.
    pub fn rank(&self) -> Option<Rank> {
        self.card().filter(|rank| !rank.is_joker())
    }

    /// Whether this is `D`: DouZero's red joker, and everyone else's diamonds.
    pub fn is_d(&self) -> bool {
        matches!(self.letter, 'd' | 'D')
    }

    pub fn is_joker_letter(&self) -> bool {
        self.card().is_some_and(Rank::is_joker) && self.letter.is_ascii()
    }

    pub fn is_jack(&self) -> bool {
        self.sign == Sign::Card(Rank::Jack)
    }

    pub fn is_suit(&self) -> bool {
        matches!(self.sign, Sign::Suit(_))
    }

    /// The suit that this would be as a letter beside a rank.
    pub fn suit_letter(&self) -> Option<Suit> {
        match self.sign {
            Sign::SuitLetter(suit) => Some(suit),
            _ => self.is_d().then_some(Suit::Diamonds),
        }
    }
}

/// The sign that each byte is by itself. `0` is left out, since it is also part of `10` and of other
/// numbers.
pub static SIGNS: [Option<Sign>; 256] = {
    let mut signs = [None; 256];
    let mut index = 0;
    while index < Rank::ALL.len() {
        let (symbol, card) = (Rank::ALL[index].symbol(), Some(Sign::Card(Rank::ALL[index])));
        (signs[symbol as usize], signs[symbol.to_ascii_lowercase() as usize]) = (card, card);
        index += 1;
    }
    let (black, red) = (signs[b'B' as usize], signs[b'R' as usize]);
    (signs[b'X' as usize], signs[b'x' as usize], signs[b'w' as usize]) = (black, black, black);
    (signs[b'D' as usize], signs[b'd' as usize], signs[b'W' as usize]) = (red, red, red);
    let spades = Some(Sign::SuitLetter(Suit::Spades));
    let hearts = Some(Sign::SuitLetter(Suit::Hearts));
    let clubs = Some(Sign::SuitLetter(Suit::Clubs));
    (signs[b'S' as usize], signs[b'H' as usize], signs[b'C' as usize]) = (spades, hearts, clubs);
    (signs[b's' as usize], signs[b'h' as usize], signs[b'c' as usize]) = (spades, hearts, clubs);
    signs
};

/// Full-width letters, digits and punctuation become their ASCII forms.
pub fn narrow(typed: char) -> char {
    match typed {
        '！'..='～' => char::from((u32::from(typed) - u32::from('！')) as u8 + b'!'),
        _ => typed,
    }
}

pub fn is_quote(letter: char) -> bool {
    matches!(letter, '\'' | '"' | '`' | '‘' | '’' | '“' | '”')
}

/// A full stop is none, or `3.0` would be a three and a ten.
fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | '、' | ';' | '+' | '/' | '|')
        || matches!(letter, '[' | ']' | '(' | ')' | '{' | '}' | '【' | '】')
        // Copying from a page or joining files brings these invisible ones.
        || matches!(letter, '\u{200b}' | '\u{feff}')
        || letter.is_whitespace()
        || is_quote(letter)
}

/// Takes the next character if it is one of these.
#[inline]
fn take(rest: &mut Chars, letters: &[char]) -> bool {
    let is_next = rest.as_str().starts_with(letters);
    is_next && rest.next().is_some()
}

/// The sign that starts with `letter`, whose other characters it takes from `rest`. A separator has
/// none.
fn sign_at(letter: char, rest: &mut Chars) -> Option<Sign> {
    if let Some(sign) = SIGNS.get(letter as usize).copied().flatten() {
        let after = rest.as_str().as_bytes().get(..4).unwrap_or_default();
        if after.eq_ignore_ascii_case(b"oker") && sign == Sign::Card(Rank::Jack) {
            rest.nth(3);
            return Some(Sign::Fault(Cause::WhichJoker));
        }
        return Some(sign);
    }
    // A symbol may be followed by the choice between its text and its emoji form.
    let symbol = |sign, rest: &mut Chars| {
        take(rest, &['\u{fe0e}', '\u{fe0f}']);
        sign
    };
    Some(match letter {
        ' ' | ',' => return None,
        // Unicode has them in the order ♠♡♢♣♤♥♦♧.
        '♠'..='♧' => {
            let suits = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];
            symbol(Sign::Suit(suits[(letter as usize - '♠' as usize) % 4]), rest)
        }
        '0' => Sign::Card(Rank::Ten),
        '1' if take(rest, &['0', '０']) => Sign::Card(Rank::Ten),
        '小' if take(rest, &['王', '鬼']) => Sign::Card(Rank::BlackJoker),
        '大' if take(rest, &['王', '鬼']) => Sign::Card(Rank::RedJoker),
        '王' if take(rest, &['炸']) => Sign::BothJokers,
        '王' | '鬼' => Sign::Fault(Cause::WhichJoker),
        '🃏' => symbol(Sign::Fault(Cause::WhichJoker), rest),
        '❤' => symbol(Sign::Suit(Suit::Hearts), rest),
        '黑' if take(rest, &['桃']) => Sign::Suit(Suit::Spades),
        '红' | '紅' if take(rest, &['桃', '心']) => Sign::Suit(Suit::Hearts),
        '方' if take(rest, &['块', '塊', '片']) => Sign::Suit(Suit::Diamonds),
        '梅' | '草' if take(rest, &['花']) => Sign::Suit(Suit::Clubs),
        '=' => Sign::Fault(Cause::StandsFor),
        '-' => Sign::Dash,
        _ if is_separator(letter) => return None,
        _ => Sign::Fault(Cause::NotACard),
    })
}

/// Whether a longer spelling starts with this character.
pub fn starts_a_spelling(letter: char) -> bool {
    "1小大王黑红紅方梅草".contains(letter)
}

/// The tokens of `text`. Separators make none, and show as gaps between them.
pub fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(text.len().min(42));
    let (mut rest, mut start) = (text.chars(), 0);
    while let Some(letter) = rest.next().map(narrow) {
        let (sign, end) = (sign_at(letter, &mut rest), text.len() - rest.as_str().len());
        if let Some(sign) = sign {
            tokens.push(Token { sign, letter, start, end });
        }
        start = end;
    }
    if text.contains('🃏') {
        tokens.dedup_by(|second, first| join_pictured_joker(first, second));
    }
    tokens
}

/// 🃏 may touch the name of a joker, as a suit does a rank. If so, `first` becomes both tokens.
fn join_pictured_joker(first: &mut Token, second: &Token) -> bool {
    let (picture, name) =
        if first.letter == '🃏' { (*first, *second) } else { (*second, *first) };
    let is_one_card = picture.letter == '🃏'
        && name.card().is_some_and(Rank::is_joker)
        && first.end == second.start;
    if is_one_card {
        *first = Token { start: first.start, end: second.end, ..name };
    }
    is_one_card
}
