//! The moves of many turns, found on any number of threads.
//!
//! Each thread adds its blocks to one growing buffer. Joining the buffers would copy the whole result
//! on one core. A buffer for each block would use up memory in small pieces, and leave none in which
//! to report that.

use std::cell::RefCell;
use std::iter::zip;
use std::ops::Range;
use std::sync::Mutex;

use ddz::{Adviser, Error, Hand, MoveBatch, Turn};

use crate::error::Result;
use crate::hands::Hands;
use crate::memory::with_capacity;
use crate::workers::{BLOCK, Stop, Threads};

/// A thread keeps no scratch space for more moves than this between calls.
const KEPT_MOVES: usize = 1 << 17;

/// Some rows that follow each other, and where they are in a buffer.
pub struct Block {
    pub first_row: usize,
    pub first_move: usize,
    pub buffer: usize,
    pub turns: Range<usize>,
    pub moves: Range<usize>,
}

impl Block {
    /// A move's index among all the moves, from its index in the buffer.
    pub fn in_batch(&self, index: usize) -> i64 {
        (self.first_move + index - self.moves.start) as i64
    }
}

/// The blocks of rows in order, and the buffers that they index.
///
/// `turn` makes the turn of a row. A block that is not `is_quick` may be stopped at any row.
pub fn collect_moves(
    adviser: &Adviser,
    (hands, threads): (&Hands, Threads),
    turn: impl Fn(usize, Hand) -> Result<Turn, Stop> + Sync,
    is_quick: impl Fn(usize, &[Hand]) -> bool + Sync,
) -> Result<(Vec<Block>, Vec<MoveBatch>)> {
    thread_local!(static SCRATCH: RefCell<Option<MoveBatch>> = const { RefCell::new(None) });
    let mut blocks: Vec<Block> = with_capacity(hands.len().div_ceil(BLOCK))?;
    let idle = Mutex::new(Vec::<(MoveBatch, Vec<Block>)>::new());
    let lock = || idle.lock().expect("no thread panics with the lock");
    hands.answer(threads, &mut vec![(); hands.len()], &|first_row, hands, _, watch| {
        let (is_quick, mut stop) = (is_quick(first_row, hands), Ok(()));
        let turns = zip(first_row.., hands).map_while(|(row, &hand)| {
            let may_go_on = if is_quick { Ok(()) } else { watch.may_go_on() };
            may_go_on.and_then(|()| turn(row, hand)).map_err(|why| stop = Err(why)).ok()
        });
        let bad_row =
            |error: Error| Stop::BadRow(first_row + error.place().row.unwrap_or(0), error);
        // The scratch space is taken out, so that a signal handler can ask for moves too.
        let mut found = SCRATCH.take().unwrap_or_default();
        adviser.moves_batch(turns, &mut found).map_err(bad_row)?;
        let is_small = found.cards().len() < KEPT_MOVES;
        if stop.is_ok() {
            let mut store = lock().pop().unwrap_or_default();
            append(&mut store, first_row, &mut found).map_err(bad_row)?;
            lock().push(store);
        }
        SCRATCH.set(is_small.then_some(found));
        stop
    })?;
    let mut buffers = Vec::new();
    for (moves, its_blocks) in lock().drain(..) {
        blocks.extend(its_blocks.into_iter().map(|block| Block { buffer: buffers.len(), ..block }));
        buffers.push(moves);
    }
    blocks.sort_unstable_by_key(|block| block.first_row);
    for index in 1..blocks.len() {
        blocks[index].first_move = blocks[index - 1].first_move + blocks[index - 1].moves.len();
    }
    Ok((blocks, buffers))
}

fn append(
    (buffer, blocks): &mut (MoveBatch, Vec<Block>),
    first_row: usize,
    found: &mut MoveBatch,
) -> Result<(), Error> {
    let (turns, moves) = (buffer.turns(), buffer.cards().len());
    buffer.append(found)?;
    blocks.try_reserve(1)?;
    let (turns, moves) = (turns..buffer.turns(), moves..buffer.cards().len());
    blocks.push(Block { first_row, first_move: 0, buffer: 0, turns, moves });
    Ok(())
}
