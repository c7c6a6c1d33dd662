//! Which plays some cards are, and what beats what.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use ddz::bindings::Argument;
use ddz::{Against, Reading};

use crate::cards::{self, PackedHand, WildBits};
use crate::memory::{List, needed, optional_text, read_text};
use crate::play::{FlatPlay, FlatRecord};
use crate::solver::Handle;
use crate::status::{Failure, Fault, Status, guarded};

unsafe fn read_reading(text: *const c_char) -> Result<Option<Reading>, Fault> {
    // SAFETY: the crate's contract.
    Ok(unsafe { optional_text(text, "reading") }?.map(str::parse).transpose()?)
}

/// Every play that uses exactly `cards`: a bomb first, then the longest body, then the highest.
/// There are none if the cards are no play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_readings(
    solver: Option<&Handle>,
    cards: PackedHand,
    wild: WildBits,
    plays: *mut FlatPlay,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<Failure>>,
) -> Status {
    guarded(error, || {
        // SAFETY: the crate's contract.
        let list = unsafe { List::new(plays, capacity, count, "plays") }?;
        let readings = needed(solver, "solver")?.rules().readings(cards::holding(cards, wild)?);
        list.write(readings.iter().map(FlatPlay::from))
    })
}

/// The first of the readings of `cards`, or the pass for no cards. It fails if they are no play.
///
/// `reading` may be null. Otherwise it picks a kind and perhaps the body's lowest rank, as in
/// "trio_solo_chain" or "trio_solo_chain:4".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_read(
    solver: Option<&Handle>,
    cards: PackedHand,
    wild: WildBits,
    reading: *const c_char,
    play: Option<&mut MaybeUninit<FlatPlay>>,
    error: Option<&mut MaybeUninit<Failure>>,
) -> Status {
    guarded(error, || {
        let (rules, cards) = (needed(solver, "solver")?.rules(), cards::holding(cards, wild)?);
        // SAFETY: the crate's contract.
        let reading = unsafe { read_reading(reading) }?;
        let read = (!cards.hand().is_empty()).then(|| rules.read(cards, reading)).transpose()?;
        needed(play, "play")?.write(FlatPlay::from(&read));
        Ok(())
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
    play: Option<&mut MaybeUninit<FlatPlay>>,
    error: Option<&mut MaybeUninit<Failure>>,
) -> Status {
    guarded(error, || {
        let rules = needed(solver, "solver")?.rules();
        // SAFETY: the crate's contract.
        let (text, reading) = unsafe { (read_text(text, "text")?, read_reading(reading)?) };
        let against =
            text.parse::<Against>().map_err(|e| e.in_argument(Argument::Against))?.read_as(reading);
        let read = rules.play_to_beat(against, cards::wild_ranks(wild)?)?;
        needed(play, "play")?.write(FlatPlay::from(&read));
        Ok(())
    })
}

/// Sets `beats` to 1 if `play` may follow `against`, and otherwise to 0.
///
/// Null or the pass as `against` is a free lead, which any play beats. The pass beats nothing.
#[unsafe(no_mangle)]
pub extern "C" fn ddz_beats(
    solver: Option<&Handle>,
    play: Option<&FlatPlay>,
    wild: WildBits,
    against: Option<&FlatPlay>,
    beats: Option<&mut MaybeUninit<u8>>,
    error: Option<&mut MaybeUninit<Failure>>,
) -> Status {
    guarded(error, || {
        let beats = needed(beats, "beats")?.write(0);
        let (rules, wild) = (needed(solver, "solver")?.rules(), cards::wild_ranks(wild)?);
        let play = needed(play, "play")?.check(rules, wild, Argument::Hand)?;
        let against = against.copied().unwrap_or_default().check(rules, wild, Argument::Against)?;
        let follows = play.is_some_and(|play| against.is_none_or(|against| play.beats(&against)));
        *beats = follows.into();
        Ok(())
    })
}

/// A play or the pass as text, with its names in both languages.
#[unsafe(no_mangle)]
pub extern "C" fn ddz_play_record(
    solver: Option<&Handle>,
    play: Option<&FlatPlay>,
    wild: WildBits,
    record: Option<&mut MaybeUninit<FlatRecord>>,
    error: Option<&mut MaybeUninit<Failure>>,
) -> Status {
    guarded(error, || {
        let (rules, wild) = (needed(solver, "solver")?.rules(), cards::wild_ranks(wild)?);
        let play = needed(play, "play")?.check(rules, wild, Argument::Hand)?;
        needed(record, "record")?.write(play.into());
        Ok(())
    })
}
