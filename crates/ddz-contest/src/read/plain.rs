//! The fast path, for numbers of one or two digits, however they are laid out.
//!
//! It works in passes with no branch on the data, so that the compiler can vectorise them:
//!
//! ```text
//! the text                             1  2  ␣  4  ⏎  3  ␣  1  ⏎
//! a code at the end of each number     0  0  D  0  5  0  4  0  2
//! the gaps closed                      D  5  4  2
//! a code for each card                 D5 42
//! ```
//!
//! A hand is then the sum of its cards, each looked up by its code.

use std::iter::zip;

use ddz::Hand;
use multiversion::multiversion;

use super::parser::{ends_line, is_separator};
use crate::format::Card;

/// The bytes before a number's end that decide its code: a separator and two digits.
const BEHIND: usize = 3;
/// Gaps are closed this many bytes at a time. They hold the ends of two numbers at most.
const LANE: usize = 4;
const LARGEST_WINDOW: usize = 8192;
const LANES: usize = LARGEST_WINDOW / LANE;

/// What every separator is turned into. Each other byte becomes its distance from `0`.
const SEPARATOR: u8 = b' '.wrapping_sub(b'0');
const NOT_AN_END: u8 = 0;
/// The code of a word that is no rank or suit. Like every code, it fits in four bits.
const UNUSABLE: u8 = 15;

#[inline(always)]
fn number_code(number: u8) -> u8 {
    number.wrapping_add(1).min(UNUSABLE)
}

#[inline(always)]
fn card_code(rank_and_suit: [u8; 2]) -> u8 {
    // As one number the pair vectorises, and as two bytes it does not.
    let codes = u16::from_le_bytes(rank_and_suit);
    (codes << 4 | codes >> 8) as u8
}

pub struct PlainHands {
    /// The packed card of each code, or 0.
    cards: [u64; 256],
    passes: Box<Passes>,
}

/// What each pass over a window leaves for the next.
struct Passes {
    digits: [u8; BEHIND + LARGEST_WINDOW],
    by_byte: [u8; LARGEST_WINDOW],
    /// Each lane's codes, moved to its front, and how many it has.
    by_lane: [[u8; 2]; LANES],
    in_lane: [u8; LANES],
    /// It has a spare place, for the unused half of the last lane.
    by_number: [u8; 2 * LANES + 1],
    by_card: [u8; LANES],
}

impl PlainHands {
    pub fn new() -> PlainHands {
        let mut cards = [0; 256];
        for card in Card::all_of(Hand::DECK) {
            let code = card_code([card.number(), card.suit].map(number_code));
            cards[usize::from(code)] = Hand::from(card.rank).packed();
        }
        let passes = Passes {
            digits: [0; _],
            by_byte: [0; _],
            by_lane: [[0; 2]; _],
            in_lane: [0; _],
            by_number: [0; _],
            by_card: [0; _],
        };
        PlainHands { cards, passes: Box::new(passes) }
    }

    /// Appends up to `wanted` hands from `start` on, where a number starts. It returns the end of
    /// the last one's last number, and how many lines ended on the way there.
    pub fn read(
        &mut self,
        bytes: &[u8],
        start: usize,
        size: usize,
        mut wanted: u64,
        hands: &mut Vec<Hand>,
    ) -> (usize, usize) {
        let (mut from, mut end, mut line_ends) = (start, start, 0);
        // The window starts at about one hand, so that a file that is not plain wastes little.
        let mut length = (size * 8).next_multiple_of(64);
        while from >= BEHIND && is_separator(bytes[from - 1]) {
            let window = &bytes[from - BEHIND..bytes.len().min(from + length)];
            let (lanes, numbers) = list_cards(window, &mut self.passes);
            let before = hands.len();
            let whole_hands = self.passes.by_card[..numbers / 2].chunks_exact(size);
            hands.extend(zip(whole_hands, 0..wanted).map_while(|(codes, _)| self.hand(codes)));
            let read = hands.len() - before;
            if read == 0 {
                break;
            }
            let last = from + self.passes.last_end(lanes, numbers - 2 * size * read);
            line_ends += count_line_ends(&bytes[end - 1..last]);
            (from, end, wanted) = (last + 1, last, wanted - read as u64);
            length = LARGEST_WINDOW.min(length * 4);
        }
        (end, line_ends)
    }

    #[inline]
    fn hand(&self, codes: &[u8]) -> Option<Hand> {
        let add = |sum: u64, &code: &u8| sum.wrapping_add(self.cards[usize::from(code)]);
        // A code that is no card, or a count that carries out of its four bits, shortens the hand.
        Hand::from_packed(codes.iter().fold(0, add)).filter(|hand| hand.len() == codes.len())
    }
}

impl Passes {
    /// Where in the window the last number ends, but for `unread` numbers.
    fn last_end(&self, lanes: usize, unread: usize) -> usize {
        let mut passed = 0;
        let is_read = |&code: &u8| {
            passed += usize::from(code != NOT_AN_END);
            passed > unread
        };
        self.by_byte[..lanes * LANE].iter().rposition(is_read).expect("a number was read")
    }
}

/// Runs the passes, and returns how many lanes and numbers the window has.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn list_cards(window: &[u8], passes: &mut Passes) -> (usize, usize) {
    let Passes { digits, by_byte, by_lane, in_lane, by_number, by_card } = passes;
    let lanes = (window.len() - BEHIND) / LANE;
    let length = lanes * LANE;

    for (digit, &byte) in zip(&mut *digits, window) {
        *digit = if is_separator(byte) { SEPARATOR } else { byte.wrapping_sub(b'0') };
    }

    let by_byte = &mut by_byte[..length];
    let behind = |distance: usize| &digits[BEHIND - distance..][..length];
    let (end, units, tens, before_tens) = (behind(0), behind(1), behind(2), behind(3));
    for i in 0..length {
        let has_tens = (tens[i] == 1) & (before_tens[i] == SEPARATOR);
        let is_plain = (units[i] < 10) & (has_tens | (tens[i] == SEPARATOR));
        let number = units[i].wrapping_add(if has_tens { 10 } else { 0 });
        let code = if is_plain { number_code(number) } else { UNUSABLE };
        let is_end = (end[i] == SEPARATOR) & (units[i] != SEPARATOR);
        by_byte[i] = if is_end { code } else { NOT_AN_END };
    }

    let (by_lane, in_lane) = (&mut by_lane[..lanes], &mut in_lane[..lanes]);
    for ((codes, count), &bytes) in zip(zip(&mut *by_lane, &mut *in_lane), by_byte.as_chunks().0) {
        // Of two bytes in a row only one can end a number, so OR finds it.
        let bytes = u32::from_le_bytes(bytes);
        let halves = bytes | bytes >> 8;
        let (first, second) = (halves & 0xff, halves >> 16 & 0xff);
        *codes = (if first == 0 { second } else { first | second << 8 } as u16).to_le_bytes();
        *count = u8::from(first != 0) + u8::from(second != 0);
    }

    let mut numbers = 0;
    for (&codes, &count) in zip(&*by_lane, &*in_lane) {
        // The remainder changes nothing, but spares a bounds check.
        by_number[numbers % (2 * LANES)..].as_chunks_mut().0[0] = codes;
        numbers += usize::from(count);
    }

    for (card, &codes) in zip(by_card, by_number[..numbers].as_chunks().0) {
        *card = card_code(codes);
    }
    (lanes, numbers)
}

/// The lines that end after the first byte, in little more than one window.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn count_line_ends(bytes: &[u8]) -> usize {
    let ends = zip(bytes, &bytes[1..]).map(|(&before, &byte)| u16::from(ends_line(before, byte)));
    ends.fold(0, u16::wrapping_add).into()
}
