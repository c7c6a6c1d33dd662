//! The public face: it picks the table or a search, and builds plans and moves on the counts.

mod batch;
#[cfg(feature = "compile")]
mod census;
mod method;
mod mixed;
mod moves;
#[cfg(feature = "open")]
mod open;
mod plan;
mod plans;

use std::fmt;
use std::iter::zip;
use std::sync::{Arc, OnceLock};

pub use batch::{MoveBatch, Turn};
#[cfg(feature = "compile")]
pub use census::{Census, CensusError, CensusRow};
pub use method::{Method, MethodError};
pub use moves::Move;
pub use plans::Plans;

pub(crate) use plans::{Goal, Walk};

use crate::cards::{Hand, Holding, Pool};
use crate::rules::{Preset, Rules};
use crate::search::Search;
use crate::table::Table;

/// Answers hands exactly under one rule set.
///
/// Make one and keep it: it can be shared between threads, and clones share its memory.
///
/// ```
/// use ddz::{Hand, Preset, Rank, Solver};
///
/// let solver = Solver::preset(Preset::DouZero);
/// let hand: Hand = "33344456".parse()?;
/// assert_eq!(solver.min_plays(hand), 1);
/// assert_eq!(solver.min_plays("34579".parse::<Hand>()?.with_wild(Rank::Nine)?), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver(Arc<Methods>);

struct Methods {
    rules: Rules,
    table: Option<Table>,
    /// Built on first use, which many programs with a table never reach.
    search: OnceLock<Search>,
}

impl Solver {
    /// A solver for any rules, ready at once. If they have a preset's plays, it uses that preset's
    /// table, and otherwise it searches.
    pub fn new(rules: Rules) -> Solver {
        #[cfg(feature = "tables")]
        if let Some(preset) = Preset::with_plays_of(&rules) {
            return Solver::from_table(Table::embedded(preset, rules));
        }
        Solver::without_table(rules)
    }

    /// A solver that always searches.
    pub fn without_table(rules: Rules) -> Solver {
        Solver(Arc::new(Methods { rules, table: None, search: OnceLock::new() }))
    }

    /// A solver that looks up the hands that `table` covers, and searches for the others.
    pub fn from_table(table: Table) -> Solver {
        let rules = table.rules().clone();
        Solver(Arc::new(Methods { rules, table: Some(table), search: OnceLock::new() }))
    }

    /// The solver for a preset, with its table if the `tables` feature is on.
    pub fn preset(preset: Preset) -> Solver {
        #[cfg(feature = "tables")]
        return Solver::from_table(Table::embedded(preset, preset.rules()));
        #[cfg(not(feature = "tables"))]
        Solver::new(preset.rules())
    }

    /// Its rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// Its table, if it has one.
    #[inline]
    pub fn table(&self) -> Option<&Table> {
        self.0.table.as_ref()
    }

    /// The fewest plays that empty the hand.
    #[inline]
    pub fn min_plays(&self, hand: impl Into<Holding>) -> u8 {
        self.min_plays_within(hand.into(), 0, u8::MAX)
    }

    /// Writes the fewest plays of each hand to `plays`. It runs on the calling thread. For hands
    /// that the table covers it is several times as fast as one call a hand, and does not allocate.
    ///
    /// # Panics
    ///
    /// If the two slices differ in length.
    pub fn min_plays_batch(&self, hands: &[Hand], plays: &mut [u8]) {
        assert_eq!(hands.len(), plays.len(), "each hand needs one place for its answer");
        self.look_up_all(hands, plays, |hand| self.min_plays(hand));
    }

    /// Writes the count of each hand that the table covers, and leaves the others to `search`.
    fn look_up_all(&self, hands: &[Hand], plays: &mut [u8], mut search: impl FnMut(Hand) -> u8) {
        match self.table() {
            Some(table) => table.get_all(hands, plays, search),
            None => zip(hands, plays).for_each(|(&hand, plays)| *plays = search(hand)),
        }
    }

    #[inline]
    fn table_covers(&self, hand: Hand) -> bool {
        self.table().is_some_and(|table| hand.len() <= table.max_cards())
    }

    fn is_clone_of(&self, other: &Solver) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The count of a holding that takes at least `floor` plays. It may stop at `ceiling`.
    #[inline]
    pub(crate) fn min_plays_within(&self, holding: Holding, floor: u8, ceiling: u8) -> u8 {
        self.made_legal(holding, self.pool_plays_within(holding.pool(), floor, ceiling), ceiling)
    }

    /// The count of a holding whose pool takes `plays`. It may stop at `ceiling`.
    #[inline]
    fn made_legal(&self, holding: Holding, plays: u8, ceiling: u8) -> u8 {
        if holding.wild_ranks().both().is_none()
            || plays >= ceiling
            || mixed::can_be_made_legal(holding, plays)
        {
            return plays;
        }
        self.min_plays_mixed(holding, plays, ceiling)
    }

    /// The count of a pool, which may stop at `floor` from above and at `ceiling` from below.
    #[inline]
    pub(crate) fn pool_plays_within(&self, pool: Pool, floor: u8, ceiling: u8) -> u8 {
        let known = self.table().and_then(|table| table.get_wild(pool));
        known.unwrap_or_else(|| self.search_within(pool, floor, ceiling))
    }

    #[inline(never)]
    fn search_within(&self, pool: Pool, floor: u8, ceiling: u8) -> u8 {
        match self.table() {
            Some(table) => self.search().fewest(pool, floor, ceiling, |hand| table.get(hand)),
            None => self.search().fewest(pool, floor, ceiling, |_| None),
        }
    }

    fn search(&self) -> &Search {
        self.0.search.get_or_init(|| Search::new(self.rules()))
    }

    /// Whether `rest`, which one play has left of a hand that takes `plays`, takes one fewer.
    #[inline]
    fn is_one_shorter(&self, rest: Holding, plays: u8) -> bool {
        plays > 0 && self.min_plays_within(rest, plays - 1, plays) == plays - 1
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules().name();
        f.debug_struct("Solver").field("rules", &rules).field("table", &self.table()).finish()
    }
}
