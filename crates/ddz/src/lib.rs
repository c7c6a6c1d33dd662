//! The exact solver for "what is the fewest plays that empty this Dou Dizhu (斗地主) hand, and
//! which are they?".
//!
//! ```
//! use ddz::{Hand, Preset, Solver};
//!
//! let solver = Solver::preset(Preset::DouZero);
//! let hand: Hand = "3334445679TJQK22".parse()?;
//!
//! assert_eq!(solver.min_plays(hand), 4);
//! for play in solver.plan(hand) {
//!     println!("{play} ({})", play.kind().english());
//! }
//! assert_eq!(solver.moves(hand, None)[0].plays_left, 3);
//! # Ok::<(), ddz::ParseError>(())
//! ```
//!
//! A [`Solver`] answers a [`Hand`], or a [`Holding`] with wild ranks, under one set of [`Rules`].
//! The rules are a [`Preset`], a rule file or a [`RulesBuilder`]'s, and they also say which [`Play`]
//! some cards are. [`Solver::moves_batch`] answers many turns at once. An [`Adviser`] arranges hands
//! under [`Costs`], as a player would, and answers a game's buttons. An [`Error`] speaks English and
//! Chinese. Whole games, hints and endgames are in the crate `ddz-game`.
//!
//! # Features
//!
//! - `tables` (default) embeds the presets' tables. Without it the answers are the same, by search.
//! - `open` (default) adds `Solver::open` and `Costs::open`, which read files.
//! - `compile` adds `Table::compile` and `Solver::census`, which use every core.

mod buttons;
mod cards;
mod costs;
mod encodings;
mod memory;
mod rules;
mod search;
mod serial;
mod solver;
mod table;
#[cfg(test)]
mod testing;
mod words;

// Each module's `pub use` lines list what it makes public.
pub use cards::*;
pub use costs::*;
pub use encodings::*;
pub use rules::*;
pub use solver::*;
pub use table::Table;
pub use words::{Error, ErrorKind, Language, Place};

/// What only a binding to another language, or a crate built on this one, needs.
pub mod bindings {
    pub use crate::cards::card_text::CardText;
    pub use crate::rules::play::beats;
    pub use crate::words::{Argument, Message, message};
}

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
