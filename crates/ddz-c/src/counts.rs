//! The fewest plays, and the least cost.

use std::iter::zip;
use std::{panic, slice};

use ddz::{Error, Hand, Solver};
use multiversion::multiversion;

use crate::cards::{self, PackedHand, WildBits};
use crate::memory::{self, answer};
use crate::solver::{Handle, adviser};
use crate::status::{Failure, Status, guarded};

/// Hands that are checked and then counted together, while they are in the nearest cache.
const BLOCK: usize = 1024;

/// The fewest plays that empty `hand`. Costs do not change it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_min_plays(
    solver: Option<&Handle>,
    hand: PackedHand,
    wild: WildBits,
    plays: *mut u8,
    error: *mut Failure,
) -> Status {
    // A look-up takes a few nanoseconds, and saving registers for the other cases would add half.
    if let (Some(solver), Some(hand), 0) = (solver, Hand::from_packed(hand), wild)
        && let Some(table) = solver.adviser.solver().table()
        && let Ok(Some(count)) = panic::catch_unwind(move || table.get(hand))
        && !plays.is_null()
    {
        plays.write(count);
        return Status::Ok;
    }
    any_min_plays(solver, hand, wild, plays, error)
}

/// It cannot unwind, being `extern "C"`, so its caller can jump to it.
#[inline(never)]
unsafe extern "C" fn any_min_plays(
    solver: Option<&Handle>,
    hand: PackedHand,
    wild: WildBits,
    plays: *mut u8,
    error: *mut Failure,
) -> Status {
    answer((plays, "plays"), error, || {
        Ok(adviser(solver)?.solver().min_plays(cards::holding(hand, wild)?))
    })
}

/// The least cost of the plays that empty `hand`. With no costs, each play costs 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_min_cost(
    solver: Option<&Handle>,
    hand: PackedHand,
    wild: WildBits,
    cost: *mut i64,
    error: *mut Failure,
) -> Status {
    answer((cost, "cost"), error, || Ok(adviser(solver)?.min_cost(cards::holding(hand, wild)?)?))
}

/// Writes the fewest plays of each of `length` hands to `plays`, on the calling thread.
///
/// `wilds` has the wild ranks of each hand, or is null for none. With null it is several times as
/// fast as one call a hand. An error has the first bad hand as its `row`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_min_plays_batch(
    solver: Option<&Handle>,
    hands: *const PackedHand,
    wilds: *const WildBits,
    length: usize,
    plays: *mut u8,
    error: *mut Failure,
) -> Status {
    guarded(error, || {
        let (solver, hands) = (adviser(solver)?.solver(), memory::array(hands, length, "hands")?);
        let plays = memory::zeroed((plays, "plays"), length)?;
        if wilds.is_null() {
            return Ok(count_plain(solver, hands, plays)?);
        }
        let wilds = memory::array(wilds, length, "wilds")?;
        for (row, (&hand, &wild)) in zip(hands, wilds).enumerate() {
            let holding = cards::holding(hand, wild).map_err(|error| error.at_row(row))?;
            plays[row] = solver.min_plays(holding);
        }
        Ok(())
    })
}

fn count_plain(solver: &Solver, hands: &[PackedHand], plays: &mut [u8]) -> Result<(), Error> {
    for (block, (packed, plays)) in zip(hands.chunks(BLOCK), plays.chunks_mut(BLOCK)).enumerate() {
        if !are_all_hands(packed) {
            for (row, &hand) in zip(block * BLOCK.., packed) {
                cards::holding(hand, 0).map_err(|error| error.at_row(row))?;
            }
        }
        // SAFETY: a `Hand` is a transparent `u64`, and each of these is one.
        let hands = unsafe { slice::from_raw_parts(packed.as_ptr().cast::<Hand>(), packed.len()) };
        solver.min_plays_batch(hands, plays);
    }
    Ok(())
}

/// It never stops early, so that it checks several hands in one instruction.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn are_all_hands(packed: &[PackedHand]) -> bool {
    packed.iter().fold(true, |all, &hand| all & Hand::from_packed(hand).is_some())
}
