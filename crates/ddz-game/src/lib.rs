//! Dou Dizhu (斗地主) with every seat: a referee, sure wins, exact endgames and hints that win.
//! It stands on [`ddz`], which knows one hand.
//!
//! ```
//! use ddz::{Hand, Preset, Solver};
//! use ddz_game::{Game, Position, Seat};
//!
//! let solver = Solver::preset(Preset::RlCard);
//! let mine: Hand = "399BR".parse()?;
//! let mut game = Game::new(&solver, &Position::new([mine.into(), Seat::Hidden(1)]))?;
//!
//! assert_eq!(game.sure_win()?.map(|plays| plays.len()), Some(3));
//! assert!(game.play("39".parse::<Hand>()?).is_err());
//! game.play(game.hint()?.play)?;
//! assert_eq!(game.turn(), 1);
//! # Ok::<(), ddz::Error>(())
//! ```

mod endgame;
mod game;
mod hint;
mod network;
mod position;
mod ranks;
mod referee;
mod sorted;
mod sure_win;

pub use endgame::Endgame;
#[cfg(feature = "train")]
pub use endgame::train::train_endgame;
pub use game::Game;
#[cfg(feature = "train")]
pub use hint::train::train_hint;
pub use hint::{Hint, landlord_chance};
pub use position::{Position, Seat};

// The tests' strategies, which are shared with `ddz`, look for these here.
#[cfg(test)]
use ddz::{Hand, Kind, Rank, Rules, Setting, Value, Values};

/// Runs the manual's Rust examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/games.md")]
#[doc = include_str!("../../../docs/endgames.md")]
struct Manual;
