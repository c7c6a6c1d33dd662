//! From rules to a table: solve every hand, then merge what cannot be told apart.

mod by_size;
mod minimize;
mod solve_all;

use std::hint::black_box;

use super::Table;
use crate::rules::Rules;
use crate::words::{Error, ErrorKind, Explain, display_by_explaining, message};

/// Why a table cannot be compiled for hands of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CompileError {
    /// The size is over [`Table::MAX_CARDS`].
    TooManyCards(usize),
    /// The system will not give the memory that this size takes.
    OutOfMemory(usize),
}

impl Explain for CompileError {
    fn explain(&self) -> Error {
        let most = Table::MAX_CARDS;
        match *self {
            CompileError::TooManyCards(cards) => Error::new(
                ErrorKind::OverLimit,
                message!(
                    "a table for {cards} cards would need over 2 GB of memory to compile; the \
                     limit is {most} cards, and larger hands are answered by search",
                    "编译 {cards} 张牌的查找表需要 2 GB 以上的内存；上限是 {most} 张，\
                     更大的手牌由搜索求解"
                ),
            ),
            CompileError::OutOfMemory(cards) => {
                let megabytes = Table::memory_to_compile(cards).div_ceil(1_000_000);
                let cause = message!(
                    "a table for {cards} cards takes about {megabytes} MB of memory to compile, \
                     which the system will not give",
                    "编译 {cards} 张牌的查找表大约需要 {megabytes} MB 内存，但系统无法提供"
                );
                Error::new(ErrorKind::OutOfMemory, cause)
            }
        }
    }
}

display_by_explaining!(CompileError);

impl Table {
    /// About how many bytes of memory [`Table::compile`] takes, with some to spare.
    pub fn memory_to_compile(max_cards: usize) -> usize {
        // The counts of all hands, and then the states that they are merged into.
        let counts = solve_all::bytes(max_cards);
        counts.saturating_add(counts / 4).saturating_add(64 << 20)
    }

    /// Compiles `rules` for hands of up to `max_cards`, on all cores.
    ///
    /// `progress` is told of each piece of work done, as a share of the whole.
    pub fn compile(
        rules: Rules,
        max_cards: usize,
        progress: impl Fn(f64) + Sync,
    ) -> Result<Table, CompileError> {
        const SOLVING_SHARE: f64 = 0.9;
        if max_cards > Table::MAX_CARDS {
            return Err(CompileError::TooManyCards(max_cards));
        }
        // A failed allocation would end the process, so ask for the whole amount first. The threads
        // take address space too, so they start before that.
        rayon::broadcast(|_| drop(black_box(Box::new(0))));
        let mut trial = Vec::<u8>::new();
        let is_granted = trial.try_reserve_exact(Table::memory_to_compile(max_cards)).is_ok();
        drop(black_box(trial));
        if !is_granted {
            return Err(CompileError::OutOfMemory(max_cards));
        }
        let rows = solve_all::solve_all(&rules, max_cards, |share| progress(share * SOLVING_SHARE));
        let edges = minimize::minimize(rows, max_cards);
        progress(1.0 - SOLVING_SHARE);
        Ok(Table { rules, max_cards, edges })
    }
}
