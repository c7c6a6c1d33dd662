use super::{Body, Label};
use crate::cards::{Hand, Rank, RankSet};

/// Plays that differ in one rank: where a bare body starts, or what the last kicker is. Handing
/// them over together saves a loop of unpredictable length for each few plays.
#[derive(Clone, Copy)]
pub(crate) struct Series {
    /// The label of the play at the rank of three, and what each higher rank adds.
    label: Label,
    step: u32,
    /// The cards that all the plays have.
    common: Hand,
    /// The cards that vary, as they would be at the rank of three.
    unit: Hand,
}

impl Series {
    /// No cards, at any rank.
    pub const PASS: Series =
        Series { label: Label::PASS, step: 0, common: Hand::EMPTY, unit: Hand::EMPTY };

    /// The bodies like `body` at each rank.
    #[inline(always)]
    pub fn bare(body: Body) -> Series {
        Series::carrying(body, Hand::EMPTY, Body { lowest: Rank::Three, ..body }.cards())
    }

    /// The `common` cards of `body` and its other kickers, with a last one like `unit` at each rank.
    #[inline(always)]
    pub fn carrying(body: Body, common: Hand, unit: Hand) -> Series {
        Series { label: Label::at_three(body, 0), step: Label::step(body), common, unit }
    }

    #[inline(always)]
    pub fn label_at(&self, rank: Rank) -> Label {
        self.label.raised(rank, self.step)
    }

    /// The cards of the play at `rank`. At a rank where it has none, they may be no hand.
    #[inline(always)]
    pub fn cards_at(&self, rank: Rank) -> Hand {
        self.common.wrapping_plus_raised(self.unit, rank)
    }
}

/// Takes the plays of a turn, a series at a time.
pub(crate) trait SeriesSink {
    /// Takes the play of `series` at each of `ranks`, which may be none.
    fn take(&mut self, series: Series, ranks: RankSet);
}
