//! The legal moves of one turn, or of many.

use std::mem::MaybeUninit;
use std::ops::RangeInclusive;

use ddz::bindings::Argument;
use ddz::{Adviser, Error, Hand, Holding, Move, MoveBatch, Play, Turn};

use crate::cards::{self, PackedHand, RankNumber, WildBits};
use crate::memory::{self, Output, copy_of, counted, fill, needed};
use crate::play::{self, FlatPlay, KindNumber};
use crate::solver::{Handle, adviser};
use crate::status::{Failure, Fault, Status};

/// About how many moves are found and then copied together, while they are in the cache.
const BLOCK_MOVES: usize = 4096;
/// A turn has from one move to thousands, so blocks start small and then follow what they find.
const BLOCK_TURNS: RangeInclusive<usize> = 2..=256;

/// One choice on a turn, and where it leaves the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct FlatMove {
    /// The play, or the pass.
    pub play: FlatPlay,
    /// The least cost of what is left. With no costs, each play costs 1.
    pub cost_left: i64,
    /// The fewest plays that empty what is left.
    pub plays_left: u8,
}

impl From<&Move> for FlatMove {
    #[inline(always)]
    fn from(choice: &Move) -> FlatMove {
        let &Move { ref play, cost_left, plays_left, .. } = choice;
        FlatMove { play: play.into(), cost_left, plays_left }
    }
}

impl FlatMove {
    /// A quicker `from`, for a deal with no wild rank.
    #[inline(always)]
    fn plain(choice: &Move) -> FlatMove {
        match &choice.play {
            Some(play) => FlatMove { play: FlatPlay::new(play, Hand::EMPTY), ..choice.into() },
            None => choice.into(),
        }
    }
}

/// A player's cards, and what lies on the table.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct FlatTurn {
    /// The player's cards.
    pub hand: PackedHand,
    /// The cards to beat, or none for a free lead.
    pub against: PackedHand,
    /// The wild ranks of the deal.
    pub wild: WildBits,
    /// The kind that `against` was played as, or 0 for the first that `ddz_readings` lists.
    pub kind: KindNumber,
    /// With a kind, the lowest rank of its body.
    pub rank: RankNumber,
}

impl FlatTurn {
    #[inline(always)]
    fn check(&self) -> Result<Turn, Error> {
        let holding = cards::holding(self.hand, self.wild)?;
        Ok(Turn::new(holding, play::given(self.against, self.kind, self.rank, Argument::Against)?))
    }
}

/// The caller's arrays for the moves of many turns. Any may be null, and is then skipped.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct MoveColumns {
    /// How many items each of `cards`, `plays_left` and `moves` has room for.
    pub capacity: usize,
    /// One more than there are turns. Turn i has the moves from offsets[i] up to offsets[i + 1].
    pub offsets: *mut usize,
    /// The cards that each move takes from the hand: none for a pass.
    pub cards: *mut PackedHand,
    /// The fewest plays that empty what each move leaves.
    pub plays_left: *mut u8,
    /// Each move in full, which takes longer to write.
    pub moves: *mut FlatMove,
}

/// A null column has no room.
unsafe fn column<'a, T>(
    output: Output<T>,
    capacity: usize,
) -> Result<&'a mut [MaybeUninit<T>], Fault> {
    memory::buffer(output, if output.0.is_null() { 0 } else { capacity })
}

/// The arguments of a question about one turn.
#[inline(always)]
pub unsafe fn one_turn(
    solver: Option<&Handle>,
    (hand, wild): (PackedHand, WildBits),
    against: *const FlatPlay,
) -> Result<(&Adviser, Holding, Option<Play>), Fault> {
    let (adviser, holding) = (adviser(solver)?, cards::holding(hand, wild)?);
    let check = |play: FlatPlay| {
        play.check(adviser.solver().rules(), holding.wild_ranks(), Argument::Against)
    };
    Ok((adviser, holding, copy_of(against).map_or(Ok(None), check)?))
}

/// The legal moves. First come those that leave the fewest plays, or under costs the least cost.
///
/// Null or the pass as `against` is a free lead. Any other play leaves the moves that beat it, and
/// adds the pass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_moves(
    solver: Option<&Handle>,
    hand: PackedHand,
    wild: WildBits,
    against: *const FlatPlay,
    moves: *mut FlatMove,
    capacity: usize,
    count: *mut usize,
    error: *mut Failure,
) -> Status {
    counted((capacity, count), error, || {
        let (adviser, holding, against) = one_turn(solver, (hand, wild), against)?;
        let (found, room) =
            (adviser.moves(holding, against)?, memory::buffer((moves, "moves"), capacity)?);
        match wild {
            0 => fill(room, 0, found.iter().map(FlatMove::plain)),
            _ => fill(room, 0, found.iter().map(FlatMove::from)),
        }
        Ok(found.len())
    })
}

/// The legal moves of each of `length` turns, unsorted, on the calling thread.
///
/// `count` gets the number of all the moves. An error has a bad turn as its `row`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_moves_batch(
    solver: Option<&Handle>,
    turns: *const FlatTurn,
    length: usize,
    columns: *const MoveColumns,
    count: *mut usize,
    error: *mut Failure,
) -> Status {
    let columns = copy_of(columns);
    counted((columns.map_or(0, |columns| columns.capacity), count), error, || {
        let (adviser, columns) = (adviser(solver)?, needed(columns, "columns")?);
        let turns = memory::array(turns, length, "turns")?;
        let offsets = column((columns.offsets, "offsets"), length + 1)?;
        let cards = column((columns.cards, "cards"), columns.capacity)?;
        let plays_left = column((columns.plays_left, "plays_left"), columns.capacity)?;
        let moves = column((columns.moves, "moves"), columns.capacity)?;
        let mut batch = MoveBatch::new();
        let (mut first_row, mut total, mut block) = (0, 0, *BLOCK_TURNS.start());
        fill(offsets, 0, [0]);
        while first_row < length {
            let (turns, mut all_good) = (turns[first_row..].iter().take(block), Ok(()));
            let checked =
                turns.map_while(|turn| turn.check().map_err(|bad| all_good = Err(bad)).ok());
            // Either way the batch ends before the first bad turn.
            let found = adviser.moves_batch(checked, &mut batch);
            found.and(all_good).map_err(|error| error.at_row(first_row + batch.turns()))?;
            fill(offsets, first_row, batch.offsets().iter().map(|offset| total + offset));
            fill(cards, total, batch.cards().iter().map(|cards| cards.packed()));
            fill(plays_left, total, batch.plays_left().iter().copied());
            fill(moves, total, (0..batch.cards().len()).map(|index| (&batch.get(index)).into()));
            first_row += batch.turns();
            total += batch.cards().len();
            block = (BLOCK_MOVES / (total / first_row).max(1))
                .clamp(*BLOCK_TURNS.start(), *BLOCK_TURNS.end());
        }
        Ok(total)
    })
}
