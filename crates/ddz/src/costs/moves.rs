//! Each legal play, with the least cost left after it.

use super::Adviser;
use super::search::{Scorer, Splitter, cost_of, grade, plays_of};
use crate::cards::Holding;
use crate::rules::Play;
use crate::solver::{Move, MoveBatch, Turn};
use crate::words::Error;

impl Adviser {
    /// The moves of [`Solver::moves`](crate::Solver::moves), best first. Under costs, a move that
    /// empties the hand comes first, and the others go by [`cost_left`](Move::cost_left). Ties go to
    /// the plays of the [`plan`](Adviser::plan), then to the shorter split of what is left, and then
    /// as with no costs. Of replies that tie, the one with the lower kicker always comes first.
    ///
    /// ```
    /// use ddz::{Adviser, Costs, Hand, Preset, Solver};
    ///
    /// let adviser = Adviser::new(Solver::preset(Preset::RlCard), Some(Costs::named("player")?));
    /// let queen = adviser.solver().rules().read("Q".parse::<Hand>()?, None)?;
    /// let replies = adviser.moves("3579KBR".parse::<Hand>()?, Some(queen))?;
    /// assert_eq!(replies[0].cards().to_string(), "K");
    /// # Ok::<(), ddz::Error>(())
    /// ```
    pub fn moves(
        &self,
        hand: impl Into<Holding>,
        against: Option<Play>,
    ) -> Result<Vec<Move>, Error> {
        let holding = hand.into();
        let scorer = self.scorer_for(holding)?;
        self.solver().with_moves(holding, against, |batch| {
            if let Some(scorer) = scorer {
                add_costs(scorer, Turn::new(holding, against), batch)?;
            }
            batch.best_first(self.solver())
        })
    }

    /// Like [`Solver::moves_batch`](crate::Solver::moves_batch). Under costs the batch also has
    /// [`costs_left`](MoveBatch::costs_left), and its best moves are those of [`Adviser::moves`].
    pub fn moves_batch(
        &self,
        turns: impl IntoIterator<Item = Turn>,
        batch: &mut MoveBatch,
    ) -> Result<(), Error> {
        let Some(scorer) = self.scorer() else { return self.solver().moves_batch(turns, batch) };
        // Even a batch of no turns has costs.
        self.solver().moves_batch([], batch)?;
        batch.add_costs(|_| (0, 0))?;
        let added = turns.into_iter().try_for_each(|turn| {
            self.scorer_for(turn.holding)?;
            self.solver().add_turns([turn], batch)?;
            add_costs(scorer, turn, batch)
        });
        added.map_err(|error| batch.failed(error))
    }
}

/// Weighs the moves of `turn`, which is the last of `batch`.
fn add_costs(scorer: &Scorer, turn: Turn, batch: &mut MoveBatch) -> Result<(), Error> {
    let mut splitter = Splitter::new(scorer, turn.holding)?;
    let has_choice = batch.range(batch.turns() - 1).len() > 1;
    let plan = if has_choice { splitter.split(scorer) } else { Vec::new() };
    let best = grade(plan.iter().map(|play| scorer.score(play)).sum());
    let is_reply = !turn.against.cards().is_empty();
    batch.add_costs(|choice| {
        let score = splitter.score(scorer, turn.holding.hand().minus(choice.cards()));
        // A reply need not keep the plan's kickers if others do as well, so the lowest go first.
        let does_as_well = |play: Play| {
            !play.kickers().is_empty()
                && plan.iter().any(|own| own.body == play.body)
                && grade(scorer.score(&play) + score) == best
        };
        let is_planned =
            choice.is_in(&plan, turn.holding) || is_reply && choice.play.is_some_and(does_as_well);
        // No split has 32 plays.
        (cost_of(score), 32 * u8::from(!is_planned) + plays_of(score))
    })
}
