//! The legal moves of one turn, or of many.

use std::mem::MaybeUninit;
use std::ops::RangeInclusive;

use ddz::bindings::Argument;
use ddz::{Against, Error, Hand, Move, MoveBatch, Turn};

use crate::cards::{self, PackedHand, RankNumber, WildBits};
use crate::memory::{self, List, needed};
use crate::play::{self, FlatPlay, KindNumber};
use crate::solver::Handle;
use crate::status::{Failure, Fault, Status, guarded};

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
    /// The kind that `against` was played as, or 0 for the first of its readings.
    pub kind: KindNumber,
    /// With a kind, the lowest rank of its body.
    pub rank: RankNumber,
}

impl FlatTurn {
    #[inline(always)]
    fn push_to(&self, turns: &mut Vec<Turn>) -> Result<(), Error> {
        let holding = cards::holding(self.hand, self.wild)?;
        let against = cards::hand(self.against, Argument::Against)?;
        match play::reading(self.kind, self.rank)? {
            None => turns.push(Turn::new(holding, against)),
            reading => turns.push(Turn::new(holding, Against::from(against).read_as(reading))),
        }
        Ok(())
    }
}

/// The caller's arrays for the moves of many turns. Any may be null, and is then skipped.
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

/// An array that is written piece by piece. What does not fit is dropped.
struct Column<'a, T>(&'a mut [MaybeUninit<T>]);

impl<T> Column<'_, T> {
    unsafe fn new(start: *mut T, capacity: usize, argument: &'static str) -> Result<Self, Fault> {
        let capacity = if start.is_null() { 0 } else { capacity };
        // SAFETY: the crate's contract.
        unsafe { memory::buffer(start, capacity, argument) }.map(Column)
    }

    #[inline]
    fn write_at(&mut self, index: usize, items: impl IntoIterator<Item = T>) {
        memory::fill(self.0.get_mut(index..).unwrap_or_default(), items);
    }
}

/// The legal moves, best first, so a buffer of one gets the hint.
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
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<Failure>>,
) -> Status {
    guarded(error, || {
        // SAFETY: the crate's contract. It is copied first, because a game may well answer one of
        // the last turn's moves in the buffer that holds them.
        let against = unsafe { against.as_ref() }.copied();
        // SAFETY: the crate's contract.
        let list = unsafe { List::new(moves, capacity, count, "moves") }?;
        let (solver, holding) = (needed(solver, "solver")?, cards::holding(hand, wild)?);
        let against = match against {
            Some(play) => play.check(solver.rules(), holding.wild_ranks(), Argument::Against)?,
            None => None,
        };
        let found = solver.adviser.moves(holding, against)?;
        match wild {
            0 => list.write(found.iter().map(FlatMove::plain)),
            _ => list.write(found.iter().map(FlatMove::from)),
        }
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
    columns: Option<&MoveColumns>,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<Failure>>,
) -> Status {
    guarded(error, || {
        let count = needed(count, "count")?.write(0);
        let (solver, columns) = (needed(solver, "solver")?, needed(columns, "columns")?);
        // SAFETY: the crate's contract.
        let (turns, mut offsets, mut cards, mut plays_left, mut moves) = unsafe {
            (
                memory::array(turns, length, "turns")?,
                Column::new(columns.offsets, length + 1, "offsets")?,
                Column::new(columns.cards, columns.capacity, "cards")?,
                Column::new(columns.plays_left, columns.capacity, "plays_left")?,
                Column::new(columns.moves, columns.capacity, "moves")?,
            )
        };
        let (mut checked, mut batch) = (Vec::new(), MoveBatch::new());
        let (mut first_row, mut total, mut block) = (0, 0, *BLOCK_TURNS.start());
        offsets.write_at(0, [0]);
        while first_row < length {
            checked.clear();
            let mut turns = turns[first_row..].iter().take(block);
            let all_good = turns.try_for_each(|turn| turn.push_to(&mut checked));
            // Either way the batch ends before the first bad turn.
            let found = solver.adviser.moves_batch(checked.iter().copied(), &mut batch);
            found.and(all_good).map_err(|error| error.at_row(first_row + batch.turns()))?;
            offsets.write_at(first_row, batch.offsets().iter().map(|offset| total + offset));
            cards.write_at(total, batch.cards().iter().map(|cards| cards.packed()));
            plays_left.write_at(total, batch.plays_left().iter().copied());
            moves.write_at(total, (0..batch.cards().len()).map(|index| (&batch.get(index)).into()));
            first_row += batch.turns();
            total += batch.cards().len();
            block = (BLOCK_MOVES / (total / first_row).max(1))
                .clamp(*BLOCK_TURNS.start(), *BLOCK_TURNS.end());
        }
        *count = total;
        memory::check_room(total, columns.capacity)
    })
}
