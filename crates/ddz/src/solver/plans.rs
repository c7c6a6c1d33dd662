//! All best plans, one at a time.

use std::cmp::Reverse;
use std::iter::FusedIterator;
use std::ops::Range;

use super::Solver;
use crate::cards::{Hand, Holding, Rank};
use crate::rules::Play;

impl Solver {
    /// Every shortest plan, each once, starting with [`plan`](Solver::plan). Two plans are the same
    /// when they split the hand into the same groups of cards.
    ///
    /// Plans are found as they are asked for, so memory does not grow with their number.
    pub fn plans(&self, hand: impl Into<Holding>) -> Plans {
        Plans(Walk::new(Shortest(self.clone()), hand.into()))
    }
}

/// The iterator of [`Solver::plans`].
#[derive(Clone, Debug)]
pub struct Plans(Walk<Shortest>);

impl Iterator for Plans {
    type Item = Vec<Play>;

    fn next(&mut self) -> Option<Vec<Play>> {
        self.0.next()
    }
}

impl FusedIterator for Plans {}

/// What makes a plan best: the least sum of its plays' weights.
pub(crate) trait Goal {
    fn weight(&self, play: &Play) -> i64;

    /// The best plan that comes first.
    fn plan(&mut self, whole: Holding) -> Vec<Play>;

    /// Whether `part`, which has no plan lighter than `weight`, has one of just that weight.
    fn has_plan(&mut self, part: Holding, weight: i64) -> bool;

    /// At least those groups of cards that are in a best plan, each once, sorted first by their
    /// lowest card. A best plan weighs `weight`.
    fn plays(&mut self, whole: Holding, weight: i64) -> Vec<Play>;

    /// Puts a plan in the order in which it is shown.
    fn arrange(plan: &mut [Play]);
}

#[derive(Clone, Debug)]
struct Shortest(Solver);

impl Goal for Shortest {
    fn weight(&self, _: &Play) -> i64 {
        1
    }

    fn plan(&mut self, whole: Holding) -> Vec<Play> {
        self.0.plan(whole)
    }

    #[inline]
    fn has_plan(&mut self, part: Holding, plays: i64) -> bool {
        match plays {
            0 => part.hand().is_empty(),
            _ => self.0.is_one_shorter(part, plays as u8 + 1),
        }
    }

    fn plays(&mut self, whole: Holding, weight: i64) -> Vec<Play> {
        // A table sifts them at once. A search would hold up the second plan for too long.
        let is_quick = whole.wild_ranks().is_empty() && self.0.table_covers(whole.hand());
        let sifted = is_quick.then(|| {
            self.0.with_moves(whole, None, |leads| {
                let shortest = leads.moves(0).filter(|lead| i64::from(lead.plays_left) < weight);
                Ok(shortest.filter_map(|lead| lead.play).collect())
            })
        });
        let mut plays = sifted.and_then(Result::ok).unwrap_or_else(|| self.0.rules().plays(whole));
        plays.sort_unstable_by_key(|play| {
            let Play { cards, body, .. } = *play;
            (lowest(cards), Reverse(cards.len()), body.kind, body.length, body.lowest, cards)
        });
        plays
    }

    fn arrange(plan: &mut [Play]) {
        plan.sort_by_key(|play| (play.kind().is_bomb(), Reverse(play.cards.len())));
    }
}

/// A walk over all best plans. Every step plays the lowest card left, and steps that share a lowest
/// rank go in the order of one list, so each split of the hand is reached once.
#[derive(Clone, Debug)]
pub(crate) struct Walk<G> {
    goal: G,
    whole: Holding,
    /// The plan that came first.
    first: Option<Vec<Play>>,
    /// Sorted by their lowest card, once a second plan is asked for.
    plays: Vec<Play>,
    /// For each rank, where the plays with that lowest card start.
    starts: [u32; Rank::ALL.len() + 1],
    steps: Vec<Step>,
}

#[derive(Clone, Debug)]
struct Step {
    /// The cards left, and the weight of their best plans.
    hand: Hand,
    weight: i64,
    /// The places in the list that it has yet to try. The one before them is its present play.
    untried: Range<usize>,
}

/// The index of the lowest card's rank.
pub(crate) fn lowest(cards: Hand) -> usize {
    cards.cards().next().map_or(0, Rank::index)
}

fn same_groups(plan: &[Play], other: &[Play]) -> bool {
    let times = |plan: &[Play], cards| plan.iter().filter(|play| play.cards == cards).count();
    plan.iter().all(|play| times(plan, play.cards) == times(other, play.cards))
}

impl<G: Goal> Walk<G> {
    pub fn new(goal: G, whole: Holding) -> Walk<G> {
        Walk { goal, whole, first: None, plays: Vec::new(), starts: [0; _], steps: Vec::new() }
    }

    pub fn next(&mut self) -> Option<Vec<Play>> {
        let Some(first) = &self.first else {
            return Some(self.first.insert(self.goal.plan(self.whole)).clone());
        };
        if self.plays.is_empty() {
            let weight = first.iter().map(|play| self.goal.weight(play)).sum();
            self.plays = self.goal.plays(self.whole, weight);
            let start = |rank| self.plays.partition_point(|play| lowest(play.cards) < rank) as u32;
            self.starts = std::array::from_fn(start);
            self.step_to(self.whole.hand(), weight, 0);
        }
        loop {
            let mut plan = self.next_split()?;
            if !same_groups(&plan, self.first.as_ref()?) {
                G::arrange(&mut plan);
                return Some(plan);
            }
        }
    }

    fn step_to(&mut self, hand: Hand, weight: i64, from: usize) {
        let [start, end] = [0, 1].map(|next| self.starts[lowest(hand) + next] as usize);
        self.steps.push(Step { hand, weight, untried: start.max(from)..end });
    }

    fn next_split(&mut self) -> Option<Vec<Play>> {
        loop {
            let Step { hand, weight, untried } = self.steps.last_mut()?;
            let next = untried.find_map(|place| {
                let play = &self.plays[place];
                let (rest, weight) = (hand.without(play.cards)?, *weight - self.goal.weight(play));
                self.goal.has_plan(self.whole.part(rest), weight).then_some((rest, weight, place))
            });
            match next {
                None => drop(self.steps.pop()),
                Some((Hand::EMPTY, ..)) => {
                    let present = |step: &Step| self.plays[step.untried.start - 1];
                    return Some(self.steps.iter().map(present).collect());
                }
                Some((rest, weight, place)) => self.step_to(rest, weight, place),
            }
        }
    }
}
