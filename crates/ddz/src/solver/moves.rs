//! Each legal play, with the fewest plays left after it, best first.

use std::cell::Cell;

use super::{MoveBatch, Solver, Turn};
use crate::cards::{Hand, Holding};
use crate::rules::{Play, Record};
use crate::words::Error;

/// One choice on a turn, and where it leaves the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The play, or `None` to pass.
    pub play: Option<Play>,
    /// The fewest plays that empty what is left.
    pub plays_left: u8,
    /// The least cost of what is left. With no costs, each play costs 1.
    pub cost_left: i64,
}

impl Move {
    /// A move with no costs.
    #[inline]
    pub fn new(play: Option<Play>, plays_left: u8) -> Move {
        Move { play, plays_left, cost_left: plays_left.into() }
    }

    /// The cards that leave the hand: none for a pass.
    pub fn cards(&self) -> Hand {
        self.play.map_or(Hand::EMPTY, |play| play.cards)
    }

    /// What those cards [stand for](Play::stands_for).
    pub fn stands_for(&self) -> Hand {
        self.play.map_or(Hand::EMPTY, |play| play.stands_for)
    }

    /// The name of the play's [`Kind`](crate::Kind), or `pass`.
    pub fn kind_name(&self) -> &'static str {
        self.play.map_or(Record::PASS.kind, |play| play.kind().name())
    }

    /// The fields of its play, or of the pass.
    #[inline]
    pub fn record(&self) -> Record {
        Record::of(self.play)
    }

    /// Whether it is one of the plays of `plan`, which is for `holding`.
    #[inline]
    pub(crate) fn is_in(&self, plan: &[Play], holding: Holding) -> bool {
        // With no wild rank, each group of cards is one move, whichever way the plan reads it.
        let is_same = |own: &Play, play: Play| {
            own.cards == play.cards && (own.body == play.body || holding.wild_ranks().is_empty())
        };
        self.play.is_some_and(|play| plan.iter().any(|own| is_same(own, play)))
    }
}

/// The most moves that a thread keeps room for between calls.
const SPARE_MOVES: usize = 4096;

thread_local! {
    /// Growing a batch from nothing would cost more than filling it.
    static SPARE_BATCH: Cell<Option<Box<MoveBatch>>> = const { Cell::new(None) };
}

impl Solver {
    /// The legal moves, best first: by the plays left, then with bombs last, then by the lower body,
    /// fewer wild cards, the longer body and the lower top kicker. But the first lead is always a play of the [`plan`](Solver::plan).
    ///
    /// Each group of cards comes once. With a wild rank, it comes once for each kind, length and
    /// body rank. `against` leaves the moves that beat it in any reading, and adds the pass, which
    /// stands just before the bombs of its count.
    ///
    /// ```
    /// use ddz::{Hand, Preset, Solver};
    ///
    /// let solver = Solver::preset(Preset::DouZero);
    /// let on_table = solver.rules().read("99".parse::<Hand>()?, None)?;
    /// let moves = solver.moves("34567QQ".parse::<Hand>()?, Some(on_table));
    /// assert_eq!((moves[0].cards().to_string(), moves[0].plays_left), ("QQ".to_owned(), 1));
    /// assert_eq!(moves[1].play, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If memory runs out. [`Adviser::moves`](crate::Adviser::moves) gives an error instead.
    pub fn moves(&self, hand: impl Into<Holding>, against: Option<Play>) -> Vec<Move> {
        let moves = self.with_moves(hand.into(), against, |batch| batch.best_first(self));
        moves.expect("the moves fit in memory")
    }

    /// Lends `work` a batch of one turn.
    pub(crate) fn with_moves<T>(
        &self,
        holding: Holding,
        against: Option<Play>,
        work: impl FnOnce(&mut MoveBatch) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut batch = SPARE_BATCH.take().unwrap_or_default();
        batch.clear();
        self.add_turns([Turn::new(holding, against)], &mut batch)?;
        let result = work(&mut batch);
        if batch.cards().len() <= SPARE_MOVES {
            SPARE_BATCH.set(Some(batch));
        }
        result
    }
}
