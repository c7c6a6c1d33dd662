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

use std::collections::HashMap;
use std::fmt;
use std::iter::zip;
use std::sync::Arc;

use foldhash::fast::FixedState;
use once_cell::race::OnceBox;

pub use batch::{MoveBatch, Turn};
#[cfg(feature = "compile")]
pub use census::{Census, CensusRow};
pub use method::Method;
pub use moves::Move;
pub use plans::Plans;

pub(crate) use plans::{Goal, Walk, lowest};

use crate::cards::{Hand, Holding, Pool};
use crate::rules::{Preset, Rules};
use crate::search::ChainSearch;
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
    search: OnceBox<ChainSearch>,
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
        Solver(Arc::new(Methods { rules, table: None, search: OnceBox::new() }))
    }

    /// A solver that looks up the hands that `table` covers, and searches for the others.
    pub fn from_table(table: Table) -> Solver {
        let rules = table.rules().clone();
        Solver(Arc::new(Methods { rules, table: Some(table), search: OnceBox::new() }))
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
        self.min_plays_known(holding, floor, ceiling, None)
    }

    /// The same, for a caller who may keep what is `known` of one holding's parts.
    #[inline(always)]
    fn min_plays_known(
        &self,
        holding: Holding,
        floor: u8,
        ceiling: u8,
        mut known: Option<&mut Known>,
    ) -> u8 {
        let pool = holding.pool();
        let plays = recall(&mut known, pool, || self.pool_plays_within(pool, floor, ceiling));
        if plays >= ceiling || mixed::can_be_made_legal(holding, plays) {
            return plays;
        }
        // No part's own pool has a wild rank among its natural cards.
        let cards = Pool { naturals: holding.hand(), wilds: 0 };
        recall(&mut known, cards, || self.min_plays_mixed(holding, plays, ceiling))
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

    fn search(&self) -> &ChainSearch {
        self.0.search.get_or_init(|| Box::new(ChainSearch::new(self.rules())))
    }

    /// Whether `rest`, which one play has left of a hand that takes `plays`, takes one fewer.
    #[inline]
    fn is_one_shorter(&self, rest: Holding, plays: u8) -> bool {
        plays > 0 && self.min_plays_within(rest, plays - 1, plays) == plays - 1
    }
}

/// Counts that have been worked out.
type Known = HashMap<Pool, u8, FixedState>;

/// The count of `pool`, which is worked out only once if there is room to keep it.
#[inline(always)]
fn recall(known: &mut Option<&mut Known>, pool: Pool, count: impl FnOnce() -> u8) -> u8 {
    match known.as_deref_mut().and_then(|known| known.try_reserve(1).is_ok().then_some(known)) {
        Some(known) => *known.entry(pool).or_insert_with(count),
        None => count(),
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules().name();
        f.debug_struct("Solver").field("rules", &rules).field("table", &self.table()).finish()
    }
}
