//! All cheapest plans, one at a time.

use std::cmp::Reverse;
use std::iter::FusedIterator;
use std::sync::Arc;

use super::search::{Scorer, Splitter, grade};
use crate::cards::Holding;
use crate::rules::Play;
use crate::solver::{Goal, Plans, Walk, lowest};

/// The iterator of [`Adviser::plans`](crate::Adviser::plans).
#[derive(Clone, Debug)]
pub struct CheapestPlans(pub(super) Source);

#[derive(Clone, Debug)]
pub(super) enum Source {
    Shortest(Plans),
    Cheapest(Box<Walk<Cheapest>>),
}

impl Iterator for CheapestPlans {
    type Item = Vec<Play>;

    fn next(&mut self) -> Option<Vec<Play>> {
        match &mut self.0 {
            Source::Shortest(plans) => plans.next(),
            Source::Cheapest(walk) => walk.next(),
        }
    }
}

impl FusedIterator for CheapestPlans {}

#[derive(Clone, Debug)]
pub(super) struct Cheapest {
    pub scorer: Arc<Scorer>,
    pub splitter: Splitter,
}

impl Goal for Cheapest {
    fn weight(&self, play: &Play) -> i64 {
        grade(self.scorer.score(play))
    }

    fn plan(&mut self, _: Holding) -> Vec<Play> {
        let mut plan = self.splitter.split(&self.scorer);
        Cheapest::arrange(&mut plan);
        plan
    }

    fn has_plan(&mut self, part: Holding, weight: i64) -> bool {
        grade(self.splitter.score(&self.scorer, part.hand())) == weight
    }

    fn plays(&mut self, whole: Holding, weight: i64) -> Vec<Play> {
        let (scorer, mut plays) = (self.scorer.clone(), Vec::new());
        scorer.rules.push_legal(whole, None, &mut Vec::new(), |leads| {
            let is_best =
                |play: &Play| self.has_plan(whole.minus(play.cards), weight - self.weight(play));
            plays.extend(leads.drain(..).filter(is_best));
        });
        plays.sort_unstable_by_key(|play| {
            (lowest(play.cards), play.cards, scorer.score(play), play.body.precedence())
        });
        plays.dedup_by_key(|play| play.cards);
        plays
    }

    /// The largest plays first, then the lowest, and the bombs last.
    fn arrange(plan: &mut [Play]) {
        plan.sort_by_key(|play| {
            let is_bomb = play.kind().is_bomb();
            (is_bomb, Reverse(if is_bomb { 0 } else { play.cards().len() }), play.rank())
        });
    }
}
