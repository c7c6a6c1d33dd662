//! What a game's buttons ask of one hand.

use ddz::bindings::Argument;
use ddz::{Adviser, Error, Hand, Holding, Move, Play};

use crate::cards::{self, PackedHand, WildBits};
use crate::memory::{answer, list};
use crate::moves::{FlatMove, one_turn};
use crate::play::FlatPlay;
use crate::solver::{Handle, adviser};
use crate::status::{Failure, Fault, Status};

/// The plays for a hint button to cycle through: as `ddz_moves`, but with the bombs last and no pass.
/// Of the moves that differ only in their kickers, it has the best one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_suggestions(
    solver: Option<&Handle>,
    hand: PackedHand,
    wild: WildBits,
    against: *const FlatPlay,
    moves: *mut FlatMove,
    capacity: usize,
    count: *mut usize,
    error: *mut Failure,
) -> Status {
    list((moves, "moves"), (capacity, count), error, || {
        let (adviser, holding, against) = one_turn(solver, (hand, wild), against)?;
        Ok(adviser.suggestions(holding, against)?)
    })
}

/// The play that `button` selects for `cards`, or else the pass.
fn select(
    (adviser, holding, against): (&Adviser, Holding, Option<Play>),
    cards: PackedHand,
    button: impl Fn(&Adviser, Holding, Hand, Option<Play>) -> Result<Option<Move>, Error>,
) -> Result<FlatPlay, Fault> {
    let found = button(adviser, holding, cards::hand(cards, Argument::Cards)?, against)?;
    Ok((&found.and_then(|choice| choice.play)).into())
}

/// The largest legal play among `cards`, such as those that a finger slid over, or else the pass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_largest_within(
    solver: Option<&Handle>,
    hand: PackedHand,
    wild: WildBits,
    against: *const FlatPlay,
    cards: PackedHand,
    play: *mut FlatPlay,
    error: *mut Failure,
) -> Status {
    answer((play, "play"), error, || {
        select(one_turn(solver, (hand, wild), against)?, cards, Adviser::largest_within)
    })
}

/// The best legal play that has all of `cards`, to complete what a player tapped, or else the pass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_best_containing(
    solver: Option<&Handle>,
    hand: PackedHand,
    wild: WildBits,
    against: *const FlatPlay,
    cards: PackedHand,
    play: *mut FlatPlay,
    error: *mut Failure,
) -> Status {
    answer((play, "play"), error, || {
        select(one_turn(solver, (hand, wild), against)?, cards, Adviser::best_containing)
    })
}

/// How likely a player who was dealt these 17 cards is to win as the landlord, from 0 to 1, before
/// seeing the landlord's three cards. It is an estimate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_landlord_chance(
    solver: Option<&Handle>,
    hand: PackedHand,
    wild: WildBits,
    chance: *mut f32,
    error: *mut Failure,
) -> Status {
    answer((chance, "chance"), error, || {
        Ok(ddz_game::landlord_chance(adviser(solver)?.solver(), cards::holding(hand, wild)?)?)
    })
}
