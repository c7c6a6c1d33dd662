//! The plays that empty a hand.

use std::ptr::NonNull;

use crate::cards::{self, PackedHand, WildBits};
use crate::memory::{self, answer_or_zero, list, needed};
use crate::play::FlatPlay;
use crate::solver::{Handle, adviser};
use crate::status::{Failure, Status};

/// The best plan: the fewest plays that empty `hand`, or under costs the cheapest.
/// It never has more plays than the hand has cards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_plan(
    solver: Option<&Handle>,
    hand: PackedHand,
    wild: WildBits,
    plays: *mut FlatPlay,
    capacity: usize,
    count: *mut usize,
    error: *mut Failure,
) -> Status {
    list((plays, "plays"), (capacity, count), error, || {
        Ok(adviser(solver)?.plan(cards::holding(hand, wild)?)?)
    })
}

/// The plans that are as good as the best, which comes first.
///
/// There can be millions, so it stops when the next does not fit. `plays` gets `plans` of them end
/// to end, each of `plays_each` plays. The buffer is short only if not even one fits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_plans(
    solver: Option<&Handle>,
    hand: PackedHand,
    wild: WildBits,
    plays: *mut FlatPlay,
    capacity: usize,
    plans: *mut usize,
    plays_each: *mut usize,
    error: *mut Failure,
) -> Status {
    answer_or_zero((plans, "plans"), error, || {
        let plays_each = needed(NonNull::new(plays_each), "plays_each")?;
        plays_each.write(0);
        let (room, mut written, mut each) = (memory::buffer((plays, "plays"), capacity)?, 0, 0);
        for plan in adviser(solver)?.plans(cards::holding(hand, wild)?)? {
            each = plan.len();
            if (written + 1) * each > capacity {
                break;
            }
            memory::fill(room, written * each, plan.iter().map(FlatPlay::from));
            written += 1;
        }
        plays_each.write(each);
        memory::check_room(each, capacity).map(|()| written)
    })
}
