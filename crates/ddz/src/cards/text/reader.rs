//! From words to cards.

use std::ops::Range;
use std::slice;

use super::ambiguity::{Context, is_range, plain_card};
use super::error::Cause;
use super::suit::Suit;
use super::token::{self, Sign, Token};
use super::word::{Lettered, is_joker_names, joker_name, lettered_cards, suits_come_first, words};
use crate::cards::{Hand, Rank};

/// A card or a mistake, and the bytes of the text that it is in.
pub struct Piece {
    pub card: Result<(Rank, Option<Suit>), Mistake>,
    pub bytes: Range<usize>,
}

#[derive(Clone, Copy)]
pub struct Mistake {
    pub cause: Cause,
    /// More characters at the end of the text could mend it.
    pub is_unfinished: bool,
}

impl Piece {
    fn rank(&self) -> Option<Rank> {
        self.card.ok().map(|(rank, _)| rank)
    }
}

/// The cards and mistakes of `text` in order, and the hand of its cards.
pub fn read(text: &str, is_one_card: bool) -> (Vec<Piece>, Hand) {
    let tokens = token::tokens(text);
    let mut reader = CardReader {
        text,
        context: Context::new(text, &tokens, is_one_card),
        pieces: Vec::with_capacity(tokens.len()),
        hand: Hand::EMPTY,
        waiting_suit: None,
    };
    let is_dash = |token: &Token| token.sign == Sign::Dash;
    for phrase in tokens.chunk_by(|a, b| a.end == b.start || is_dash(a) || is_dash(b)) {
        match plain_card(phrase) {
            Some((rank, suit)) if reader.waiting_suit.is_none() => reader.card(rank, suit, phrase),
            _ if phrase.iter().any(is_dash) => reader.dashed_words(phrase),
            _ => reader.word(phrase),
        }
    }
    reader.refuse_waiting_suit(true);
    (reader.pieces, reader.hand)
}

struct CardReader<'a> {
    text: &'a str,
    context: Context<'a>,
    pieces: Vec<Piece>,
    hand: Hand,
    /// A suit that stands before its rank.
    waiting_suit: Option<(Suit, &'a Token)>,
}

impl<'a> CardReader<'a> {
    /// Words with dashes between them, as in `10-J-Q`.
    fn dashed_words(&mut self, phrase: &'a [Token]) {
        let (hand_before, start) = (self.hand, self.pieces.len());
        let (mut middle, mut after_dash, mut dashes) = (start, true, 0);
        let mut words = words(phrase).peekable();
        while let Some(word) = words.next() {
            let (is_dash, is_last) = (word[0].sign == Sign::Dash, words.peek().is_none());
            if !is_dash {
                self.word(word);
            } else if after_dash || is_last {
                self.refuse(Cause::LoneDash, word, !after_dash);
            } else {
                (middle, dashes) = (self.pieces.len(), dashes + 1);
            }
            after_dash = is_dash;
        }
        let ranks: Vec<_> = self.pieces[start..].iter().map(Piece::rank).collect();
        if dashes == 1 && is_range(&ranks[..middle - start], &ranks[middle - start..]) {
            self.pieces.truncate(start);
            self.hand = hand_before;
            self.refuse(Cause::Range, phrase, false);
        }
    }

    fn word(&mut self, word: &'a [Token]) {
        if let Some(cause) = self.context.ambiguity(word, self.pieces.last().and_then(Piece::rank))
        {
            self.refuse(cause, word, false);
        } else if self.context.has_suit_letters(word) || is_joker_names(word) {
            self.lettered_word(word);
        } else {
            self.signs(word);
        }
    }

    fn lettered_word(&mut self, word: &'a [Token]) {
        let mut rest = word;
        for Lettered { rank, suit, tokens } in lettered_cards(word) {
            self.card(rank, suit, tokens);
            rest = &rest[tokens.len()..];
        }
        // A character that is no card at all is the better thing to point at.
        if rest.iter().any(|token| matches!(token.sign, Sign::Fault(_))) {
            self.signs(rest);
        } else if !rest.is_empty() {
            self.refuse(Cause::SuitLetters, rest, rest.len() == 1);
        }
    }

    /// A word with no suit letters.
    fn signs(&mut self, word: &'a [Token]) {
        let (mut rest, suits_come_first) = (word, suits_come_first(word));
        // Where the other cards have suits, a J with none belongs to the joker's letter before it.
        let starts_with_suitless_jack = |tokens: &[Token]| {
            let has_suit_after = tokens.get(1).is_some_and(Token::is_suit);
            tokens.first().is_some_and(Token::is_jack)
                && suits_come_first.is_some_and(|come_first| come_first || !has_suit_after)
        };
        while let [token, after @ ..] = rest {
            let one = slice::from_ref(token);
            match token.sign {
                Sign::Card(_) if token.is_joker_letter() && starts_with_suitless_jack(after) => {
                    match joker_name(rest) {
                        Some(joker) => self.card(joker, None, &rest[..2]),
                        None => self.refuse(Cause::JokerName, &rest[..2], false),
                    }
                    rest = &rest[1..];
                }
                Sign::Card(rank) => self.card(rank, None, one),
                Sign::BothJokers => {
                    self.card(Rank::BlackJoker, None, one);
                    self.card(Rank::RedJoker, None, one);
                }
                Sign::Suit(suit) => {
                    self.suit(suit, token, !after.is_empty(), suits_come_first == Some(true));
                }
                Sign::Fault(cause) => {
                    self.refuse(cause, one, token::starts_a_spelling(token.letter));
                }
                // These come here only beside a fault, which is mistake enough.
                Sign::SuitLetter(_) | Sign::Dash => {}
            }
            rest = &rest[1..];
        }
    }

    /// A suit goes to the card before it if that has none, unless it fits the one after better.
    fn suit(&mut self, suit: Suit, token: &'a Token, touches_next: bool, comes_first: bool) {
        match self.pieces.last_mut() {
            Some(Piece { card: Ok((rank, free @ None)), bytes })
                if self.waiting_suit.is_none()
                    && (!touches_next
                        || bytes.end == token.start && !(rank.is_joker() && comes_first)) =>
            {
                (*free, bytes.end) = (Some(suit), token.end);
            }
            Some(Piece { card: Err(_), bytes }) if bytes.end == token.start => {}
            _ => {
                self.refuse_waiting_suit(false);
                self.waiting_suit = Some((suit, token));
            }
        }
    }

    #[inline]
    fn card(&mut self, rank: Rank, mut suit: Option<Suit>, tokens: &[Token]) {
        let Ok(hand) = self.hand.with_card(rank) else {
            return self.refuse(Cause::TooMany(rank), tokens, false);
        };
        let mut bytes = span(tokens);
        if let Some((waiting, token)) = self.waiting_suit.take() {
            (suit, bytes.start) = (Some(waiting), token.start);
        }
        self.hand = hand;
        self.pieces.push(Piece { card: Ok((rank, suit)), bytes });
    }

    #[inline]
    fn refuse_waiting_suit(&mut self, could_go_on: bool) {
        if let Some((_, token)) = self.waiting_suit {
            self.refuse(Cause::LoneSuit, slice::from_ref(token), could_go_on);
        }
    }

    /// `could_go_on` says that more characters right after `tokens` could mend them.
    #[cold]
    fn refuse(&mut self, cause: Cause, tokens: &[Token], could_go_on: bool) {
        // A dash or a suit may still find its card after a space.
        let takes_spaces = matches!(cause, Cause::LoneDash | Cause::LoneSuit);
        let (bytes, after) = (span(tokens), &self.text[span(tokens).end..]);
        let ends_text = if takes_spaces { after.trim_start() } else { after }.is_empty();
        self.waiting_suit = None;
        let mistake = Mistake { cause, is_unfinished: could_go_on && ends_text };
        self.pieces.push(Piece { card: Err(mistake), bytes });
    }
}

fn span(tokens: &[Token]) -> Range<usize> {
    tokens[0].start..tokens[tokens.len() - 1].end
}
