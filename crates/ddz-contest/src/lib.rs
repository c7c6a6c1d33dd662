//! The contest side of `ddz`: the NOIP 2015 file format, test data, grading and stress testing.
//!
//! This crate serves the `ddz` command. Programs should depend on `ddz`, or run that command.
//! Without the default feature `tools` it has only the format and its [`Reader`].

mod format;
mod read;

pub use format::{
    Card, MAX_CARDS, MAX_HANDS, Test, hand_of, in_hand, official_hands, test_text, write_test,
};
pub use read::Reader;

#[cfg(feature = "tools")]
mod deal;
#[cfg(feature = "tools")]
mod hard;
#[cfg(feature = "tools")]
mod pack;
#[cfg(feature = "tools")]
mod run;
#[cfg(feature = "tools")]
pub mod stress;
#[cfg(feature = "tools")]
mod test_file;
#[cfg(feature = "tools")]
mod validate;

#[cfg(feature = "tools")]
pub use {
    deal::{Deal, Dealer},
    pack::{deal_pack, pack_name, write_pack},
    run::{BadOutput, Judge, Program, Run, Verdict},
    test_file::{TestFile, TestSet},
    validate::{Size, validate},
};
