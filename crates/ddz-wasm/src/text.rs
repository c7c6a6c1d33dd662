//! Reading what people type and paste.

use ddz::bindings::{Argument, message};
use ddz::{Against, Error, ErrorKind, Hand, Rank, WildRanks, typed_cards};
use ddz_contest::Reader;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::arguments::blame;
use crate::{Fallible, json};

/// A hundred times the hands of an official test.
const MOST_CONTEST_HANDS: usize = 10_000;

/// More than anyone types. Each fault has two messages, so a pasted book would take a long time.
const MOST_FAULTS: usize = 100;

/// A typed hand in its plain form.
#[wasm_bindgen]
pub fn hand(text: &str) -> Fallible<String> {
    Ok(text.parse::<Hand>()?.to_string())
}

/// The rank of each card of a list, in its order, then a space and the hand that they make.
#[wasm_bindgen]
pub fn read_list(cards: Vec<String>, argument: &str) -> Fallible<String> {
    let argument = Argument::ALL.iter().find(|known| known.name() == argument);
    let mut ranks = String::new();
    let read = |card: &String| card.parse().inspect(|rank: &Rank| ranks.push(rank.symbol()));
    let hand =
        Hand::from_list(&cards, read).map_err(blame(*argument.unwrap_or(&Argument::Hand)))?;
    Ok(format!("{ranks} {hand}"))
}

/// The ranks that typed text makes wild.
#[wasm_bindgen]
pub fn wild_ranks(text: &str) -> Fallible<String> {
    Ok(text.parse::<WildRanks>()?.ranks().map(Rank::symbol).collect())
}

/// Whether text is a free lead.
#[wasm_bindgen]
pub fn is_pass(text: &str) -> bool {
    text.parse() == Ok(Against::NOTHING)
}

#[derive(Serialize)]
struct Card {
    rank: Rank,
    suit: Option<char>,
    characters: (usize, usize),
}

#[derive(Default, Serialize)]
struct Typed {
    cards: Vec<Card>,
    /// Each with whether it is only unfinished.
    faults: Vec<(Error, bool)>,
}

/// The cards and the first faults of a text.
#[wasm_bindgen]
pub fn read_cards(text: &str) -> String {
    let mut typed = Typed::default();
    for card in typed_cards(text) {
        match card {
            Ok(card) => typed.cards.push(Card {
                rank: card.rank,
                suit: card.suit.map(|suit| suit.symbol()),
                characters: (card.characters.start, card.characters.end),
            }),
            Err(fault) if typed.faults.len() < MOST_FAULTS => {
                typed.faults.push((fault.into(), fault.is_unfinished()))
            }
            Err(_) => {}
        }
    }
    json(&typed)
}

/// The hands of a contest test.
#[wasm_bindgen]
pub fn read_contest(test: &str) -> Fallible<Vec<String>> {
    // Node keeps a file's byte order mark in its text.
    let test = test.trim_start_matches('\u{feff}');
    let (mut reader, mut hands) = (Reader::new(test.as_bytes()), Vec::new());
    while reader.read(&mut hands)? {
        if hands.len() > MOST_CONTEST_HANDS {
            let cause = message!(
                "the test has over {MOST_CONTEST_HANDS} hands; `ddz judge` takes any number",
                "数据超过 {MOST_CONTEST_HANDS} 组；命令 `ddz judge` 不限组数"
            );
            return Err(Error::new(ErrorKind::OverLimit, cause).into());
        }
    }
    Ok(hands.iter().map(Hand::to_string).collect())
}
