//! Words with two meanings. Reading one of them silently would give some users another hand.

use std::cell::OnceCell;

use super::error::Cause;
use super::suit::Suit;
use super::token::{Sign, Token, is_quote, narrow};
use super::word::{diamond, is_joker_names, joker_name, lettered_cards, words};
use crate::cards::Rank;

/// A run of this many cards is a whole deal, which a program may print in the order dealt.
const LONG_RUN: usize = 10;

/// A whole text, and what it shows of how its writer spells cards. Few words need to know, so each
/// habit is found when it is first asked for.
#[derive(Default)]
pub struct Context<'a> {
    text: &'a str,
    tokens: &'a [Token],
    is_one_card: bool,
    d_is_a_suit: OnceCell<bool>,
    has_one_suit_first: OnceCell<bool>,
    is_list: OnceCell<bool>,
    is_all_numbers: OnceCell<bool>,
}

impl<'a> Context<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token], is_one_card: bool) -> Context<'a> {
        Context { text, tokens, is_one_card, ..Context::default() }
    }

    /// Whether `word` has letters that can only be suits.
    pub fn has_suit_letters(&self, word: &[Token]) -> bool {
        word.iter().any(is_suit_letter)
            || word.windows(2).any(|pair| diamond(pair).is_some()) && self.d_is_a_suit()
    }

    /// Why `word` cannot be read with confidence. `previous` is the card before it.
    pub fn ambiguity(&self, word: &[Token], previous: Option<Rank>) -> Option<Cause> {
        let has_hundred = word.windows(2).any(|pair| is_ten(&pair[0]) && pair[1].letter == '0');
        if has_hundred || is_hexadecimal(word) {
            Some(Cause::Number)
        } else if word.iter().all(|token| token.letter.is_ascii_digit()) {
            self.number(word)
        } else if is_product(word, previous) {
            Some(Cause::Product)
        } else if let Some(rank) = diamond(word)
            && !self.d_is_a_suit()
            && !self.is_douzero_text()
        {
            Some(Cause::DiamondOrJoker(rank))
        } else {
            word.iter().any(Token::is_jack).then(|| self.jack_or_joker(word)).flatten()
        }
    }

    /// Many programs end a joker's name with a J.
    fn jack_or_joker(&self, word: &[Token]) -> Option<Cause> {
        let is_whole_text = word.len() == self.tokens.len();
        let may_name_joker = match word {
            // SJ, CJ and DJ may be the small, the coloured and the big (大) joker.
            [letter, _] if letter.suit_letter().is_some() => {
                return self.has_one_suit_first().then_some(Cause::JackOrJoker);
            }
            // A program that writes the highest card first writes a joker and a jack so.
            [_, _] if is_joker_names(word) => is_whole_text && !self.is_one_card && !self.is_list(),
            _ if is_joker_names(word) || self.has_suit_letters(word) => false,
            // The reader sees which jacks have suits of their own.
            _ if word.iter().any(Token::is_suit) => false,
            // Such as XJ or BWJ, among other cards.
            [letters @ .., _] if letters.iter().all(Token::is_joker_letter) && !is_whole_text => {
                !letters.is_empty()
            }
            _ => may_end_in_joker_names(word),
        };
        may_name_joker.then_some(Cause::JokerName)
    }

    /// Programs number their cards, and DouZero's jokers are 20 and 30.
    fn number(&self, word: &[Token]) -> Option<Cause> {
        let before = self.text[..word[0].start].chars().next_back().map(narrow);
        let after = self.text[word[word.len() - 1].end..].chars().next();
        let is_listed = || !before.is_some_and(is_quote) && self.is_list();
        let is_date_mark = |mark: Option<char>| matches!(mark, Some('/' | '-'));
        let letter = |place: usize| word.get(place).map_or(' ', |token| token.letter);
        let is_number = match (word.len(), letter(0), letter(1)) {
            (1, digit, _) => digit == '0' && is_listed(),
            (2, '1', _) if !is_ten(&word[0]) => return Some(Cause::NotACard),
            (2, '2', '0') => return Some(Cause::JokerNumber(Rank::BlackJoker)),
            (2, '3', '0') => return Some(Cause::JokerNumber(Rank::RedJoker)),
            (2, '0', '1'..='9') => true,
            (2, ..) if !word.iter().any(is_ten) && is_listed() => true,
            // A spreadsheet makes a date of `3-4-5`.
            (4, '2', '0') if is_date_mark(before) || is_date_mark(after) => {
                return Some(Cause::Date);
            }
            // A pair is typed as 33, but nobody types two odd cards as 34.
            _ => word.iter().any(|token| token.sign != word[0].sign) && self.is_all_numbers(),
        };
        is_number.then_some(Cause::Number)
    }

    /// `D` beside a rank is a suit if other cards have suit letters, or the jokers are `BJ` and `RJ`.
    fn d_is_a_suit(&self) -> bool {
        *self.d_is_a_suit.get_or_init(|| {
            self.is_one_card
                || self.tokens.iter().any(is_suit_letter)
                || self.suit_places().nth(1).is_some()
                || words(self.tokens).any(is_joker_names)
        })
    }

    /// Ranks besides the jack are written, and just one card has a suit letter before it.
    fn has_one_suit_first(&self) -> bool {
        *self.has_one_suit_first.get_or_init(|| {
            self.suit_places().filter(|&is_first| is_first).take(2).count() == 1
                && self.tokens.iter().filter_map(Token::rank).any(|rank| rank != Rank::Jack)
        })
    }

    /// For each card with a suit letter, whether that comes first.
    fn suit_places(&self) -> impl Iterator<Item = bool> {
        let suited = words(self.tokens).flat_map(lettered_cards).filter(|card| card.suit.is_some());
        suited.map(|card| card.tokens[0].rank().is_none())
    }

    /// The text is DouZero's for one card and the red joker, such as `3D`.
    fn is_douzero_text(&self) -> bool {
        matches!(self.tokens, [rank, d] if d.letter == 'D' && !"10".contains(rank.letter))
            && !self.text.contains(['[', '('])
    }

    /// The text is a list as programs print one, such as `[3, 3, 20]` or `['BJ']`.
    fn is_list(&self) -> bool {
        let is_item_mark = |letter| letter == ',' || is_quote(letter);
        *self
            .is_list
            .get_or_init(|| self.text.contains(['[', '(']) && self.text.contains(is_item_mark))
    }

    /// The text is several numbers that could each be a card's: below 100, or such as 304 and 213,
    /// which have the suit in the hundreds.
    fn is_all_numbers(&self) -> bool {
        let is_card_number = |word: &[Token]| {
            let typed = &self.text[word[0].start..word[word.len() - 1].end];
            typed.bytes().all(|byte| byte.is_ascii_digit())
                && matches!(typed.as_bytes(), [_] | [_, _] | [_, b'0' | b'1', _])
        };
        let mut numbers = words(self.tokens).filter(|word| word[0].sign != Sign::Dash);
        *self
            .is_all_numbers
            .get_or_init(|| numbers.clone().count() > 1 && numbers.all(is_card_number))
    }
}

/// The card of a word that is the same card in any text, such as `K`, `10♠` or `H3`. Most words are.
#[inline]
pub fn plain_card(word: &[Token]) -> Option<(Rank, Option<Suit>)> {
    match word {
        [card] if card.letter != '0' => Some((card.card()?, None)),
        [first, second] => match (first.sign, second.sign) {
            (Sign::SuitLetter(_), Sign::Card(Rank::Jack)) => None,
            (Sign::Suit(suit) | Sign::SuitLetter(suit), _) => Some((second.rank()?, Some(suit))),
            (_, Sign::Suit(suit) | Sign::SuitLetter(suit)) => Some((first.rank()?, Some(suit))),
            _ => None,
        },
        _ => None,
    }
}

/// Whether it is the ten written as `10`.
fn is_ten(token: &Token) -> bool {
    token.letter == '1' && token.card().is_some()
}

fn is_suit_letter(token: &Token) -> bool {
    matches!(token.sign, Sign::SuitLetter(_))
}

/// Whether `word` starts as `0x03` does. `0XD` is the ten and DouZero's jokers.
fn is_hexadecimal(word: &[Token]) -> bool {
    let [zero, x, digit, ..] = word else { return false };
    zero.letter == '0'
        && (x.letter == 'x' && digit.letter.is_ascii_hexdigit()
            || x.letter == 'X' && digit.letter.is_ascii_digit())
}

/// Whether `word` could be `3x2`, or the end of `3 x2`.
fn is_product(word: &[Token], previous: Option<Rank>) -> bool {
    let [cards @ .., times, count] = word else { return false };
    let repeated = || cards.first().map_or(previous.filter(|rank| !rank.is_joker()), Token::rank);
    (times.letter == 'x' && matches!(count.letter, '2'..='4'))
        && repeated().is_some_and(|rank| cards.iter().all(|card| card.rank() == Some(rank)))
}

/// Cards may be run together in any order, so a joker before a jack is no sign by itself. It is one
/// at an end of the run, if only that puts the run in order, or if both jokers stand so in a short
/// run: `3KBJ` and `K35BJRJ` have two meanings, while `BJ993` and `K3BJ5` have one.
fn may_end_in_joker_names(word: &[Token]) -> bool {
    let mut between = word;
    while joker_name(between).is_some() {
        between = &between[2..];
    }
    while between.last_chunk::<2>().is_some_and(|pair| joker_name(pair).is_some()) {
        between = &between[..between.len() - 2];
    }
    let names = (word.len() - between.len()) / 2;
    names > 0 && is_in_order(between) && !is_in_order(word) || names > 1 && word.len() < LONG_RUN
}

fn is_in_order(word: &[Token]) -> bool {
    let ranks = word.iter().filter_map(Token::card);
    ranks.clone().is_sorted() || ranks.rev().is_sorted()
}

/// Whether the cards on the two sides of a dash could be the ends of a chain, as in `3-7` or
/// `33-55`. Neighbouring ranks are the same cards either way.
pub fn is_range(before: &[Option<Rank>], after: &[Option<Rank>]) -> bool {
    let one_rank = |cards: &[Option<Rank>]| {
        (*cards.first()?).filter(|&first| cards.iter().all(|&card| card == Some(first)))
    };
    let ends = one_rank(before).zip(one_rank(after));
    before.len() == after.len()
        && ends.is_some_and(|(from, to)| from.index().abs_diff(to.index()) > 1)
}

/// Whether text with one byte a card has to go to the reader. Of such text, the rules above stop
/// only at what shows at an end: `3d`, `BJ2A`, `3KRJ` and `3x2`.
#[inline]
pub fn needs_a_look(symbols: &[u8]) -> bool {
    let (Some(&start), Some(&end)) = (symbols.first_chunk(), symbols.last_chunk()) else {
        return false;
    };
    // Setting this bit makes a letter small. Each test starts with its part that is seldom true.
    let small = |letter: u8| letter | 0x20;
    let names_joker = |[a, b]: [u8; 2]| small(b) == b'j' && matches!(small(a), b'b' | b'r');
    let is_diamond = symbols.len() == 2 && end.map(small).contains(&b'd');
    is_diamond || names_joker(start) || names_joker(end) || end[0] == b'x'
}
