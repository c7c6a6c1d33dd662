//! Gives each play a number, so that its record crosses to JavaScript only once.
//! `web/npm/src/play.ts` keeps the records.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};

use ddz::{Hand, Move, Play, Record};
use foldhash::HashMap;
use wasm_bindgen::prelude::*;

use crate::json;

/// A play that hashes by its cards alone. Few plays share those, and it takes a fraction of the time.
#[derive(PartialEq, Eq)]
struct Key(Option<Play>);

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.map_or(Hand::EMPTY, |play| play.cards()).hash(state);
    }
}

#[derive(Default)]
struct Numbering {
    numbers: HashMap<Key, u32>,
    /// The plays with the highest numbers, whose records have not crossed yet.
    new: Vec<Option<Play>>,
}

thread_local! {
    static NUMBERING: RefCell<Numbering> = RefCell::default();
}

impl Numbering {
    fn number(&mut self, play: Option<Play>) -> u32 {
        let next = self.numbers.len() as u32;
        *self.numbers.entry(Key(play)).or_insert_with(|| {
            self.new.push(play);
            next
        })
    }
}

/// `None` among them is the pass.
pub(crate) fn number_plays(plays: impl IntoIterator<Item = impl Into<Option<Play>>>) -> Vec<u32> {
    NUMBERING.with_borrow_mut(|all| plays.into_iter().map(|play| all.number(play.into())).collect())
}

/// Three numbers a move: its play, its plays left and its cost left. No sum of costs nears 2⁵³.
pub(crate) fn number_moves(moves: &[Move]) -> Vec<f64> {
    NUMBERING.with_borrow_mut(|all| {
        let numbers = |choice: &Move| {
            [all.number(choice.play).into(), choice.plays_left.into(), choice.cost_left as f64]
        };
        moves.iter().map(numbers).collect::<Vec<[f64; 3]>>().into_flattened()
    })
}

/// The records of the plays that were numbered since the last call, in order.
#[wasm_bindgen]
pub fn take_new_records() -> String {
    let new = NUMBERING.with_borrow_mut(|all| std::mem::take(&mut all.new));
    json(&new.into_iter().map(Record::of).collect::<Vec<_>>())
}

/// Starts the numbers again from 0.
#[wasm_bindgen]
pub fn forget_plays() {
    NUMBERING.take();
}
