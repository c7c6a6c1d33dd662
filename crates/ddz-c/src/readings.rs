//! Which plays some cards are, and what beats what.

use std::ffi::c_char;

use ddz::bindings::{self, Argument};
use ddz::{Against, Reading};

use crate::cards::{self, PackedHand, WildBits};
use crate::memory::{answer, answer_or_zero, copy_of, list, needed, read_text};
use crate::play::{FlatPlay, FlatRecord};
use crate::solver::{Handle, rules};
use crate::status::{Failure, Fault, Status};

unsafe fn read_reading(text: *const c_char) -> Result<Option<Reading>, Fault> {
    Ok(if text.is_null() { None } else { Some(read_text(text, "reading")?.parse()?) })
}

/// Every play that uses exactly `cards`: a bomb first, then the longest chain, then the highest.
/// There are none if the cards are no play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_readings(
    solver: Option<&Handle>,
    cards: PackedHand,
    wild: WildBits,
    plays: *mut FlatPlay,
    capacity: usize,
    count: *mut usize,
    error: *mut Failure,
) -> Status {
    list((plays, "plays"), (capacity, count), error, || {
        Ok(rules(solver)?.readings(cards::holding(cards, wild)?))
    })
}

/// The first play that `ddz_readings` lists, or the pass for no cards.
/// It fails if they are no play.
///
/// `reading` may be null. Otherwise it picks a kind and perhaps the body's lowest rank, as in
/// "trio_solo_chain" or "trio_solo_chain:4".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_read(
    solver: Option<&Handle>,
    cards: PackedHand,
    wild: WildBits,
    reading: *const c_char,
    play: *mut FlatPlay,
    error: *mut Failure,
) -> Status {
    answer((play, "play"), error, || {
        let (rules, cards, reading) =
            (rules(solver)?, cards::holding(cards, wild)?, read_reading(reading)?);
        Ok((&(!cards.hand().is_empty()).then(|| rules.read(cards, reading)).transpose()?).into())
    })
}

/// As `ddz_read`, for the play on the table as text. Blank text is the pass, and so is "pass" in
/// English or Chinese.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_play_to_beat(
    solver: Option<&Handle>,
    text: *const c_char,
    wild: WildBits,
    reading: *const c_char,
    play: *mut FlatPlay,
    error: *mut Failure,
) -> Status {
    answer((play, "play"), error, || {
        let (rules, against) = (rules(solver)?, read_text(text, "text")?.parse::<Against>());
        let against = against.map_err(|error| error.in_argument(Argument::Against))?;
        Ok((&rules
            .play_to_beat(against.read_as(read_reading(reading)?), cards::wild_ranks(wild)?)?)
            .into())
    })
}

/// Sets `beats` to 1 if `play` may follow `against`, and otherwise to 0.
///
/// Null or the pass as `against` is a free lead, which any play beats. The pass beats nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_beats(
    solver: Option<&Handle>,
    play: *const FlatPlay,
    wild: WildBits,
    against: *const FlatPlay,
    beats: *mut u8,
    error: *mut Failure,
) -> Status {
    answer_or_zero((beats, "beats"), error, || {
        let (rules, wild) = (rules(solver)?, cards::wild_ranks(wild)?);
        let play = needed(copy_of(play), "play")?.check(rules, wild, Argument::Move)?;
        let against = copy_of(against).unwrap_or_default().check(rules, wild, Argument::Against)?;
        Ok(bindings::beats(play, against).into())
    })
}

/// A play or the pass as text, with its names in both languages.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_play_record(
    solver: Option<&Handle>,
    play: *const FlatPlay,
    wild: WildBits,
    record: *mut FlatRecord,
    error: *mut Failure,
) -> Status {
    answer((record, "record"), error, || {
        let (rules, wild) = (rules(solver)?, cards::wild_ranks(wild)?);
        Ok(needed(copy_of(play), "play")?.check(rules, wild, Argument::Move)?.into())
    })
}
