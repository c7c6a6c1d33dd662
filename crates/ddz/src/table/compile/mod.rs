//! From rules to a table: solve every hand, then merge what cannot be told apart.

mod by_size;
mod minimize;
mod solve_all;

use super::Table;
use crate::rules::Rules;
use crate::words::{Error, ErrorKind, message};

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
    ///
    /// # Errors
    ///
    /// If the size is over [`Table::MAX_CARDS`], or memory runs out.
    pub fn compile(
        rules: Rules,
        max_cards: usize,
        progress: impl Fn(f64) + Sync,
    ) -> Result<Table, Error> {
        const SOLVING_SHARE: f64 = 0.9;
        let most = Table::MAX_CARDS;
        if max_cards > most {
            let cause = message!(
                "a table for {max_cards} cards would need over 2 GB of memory to compile; the \
                 limit is {most} cards, and larger hands are answered by search",
                "编译 {max_cards} 张牌的查找表需要 2 GB 以上的内存；上限是 {most} 张，\
                 更大的手牌由搜索求解"
            );
            return Err(Error::new(ErrorKind::OverLimit, cause));
        }
        let rows = solve_all::solve_all(&rules, max_cards, |share| progress(share * SOLVING_SHARE));
        let edges = rows.and_then(|rows| minimize::minimize(rows, max_cards)).map_err(|_| {
            let megabytes = Table::memory_to_compile(max_cards).div_ceil(1_000_000);
            let cause = message!(
                "a table for {max_cards} cards takes about {megabytes} MB of memory to compile, \
                 which the system will not give",
                "编译 {max_cards} 张牌的查找表大约需要 {megabytes} MB 内存，但系统无法提供"
            );
            Error::new(ErrorKind::OutOfMemory, cause)
        })?;
        progress(1.0 - SOLVING_SHARE);
        Ok(Table { rules, max_cards, edges })
    }
}
