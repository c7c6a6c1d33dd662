//! A solver with costs.

use std::sync::Arc;

use super::plans::{Cheapest, Source};
use super::search::{Scorer, Splitter, cost_of};
use super::{CheapestPlans, Costs};
use crate::cards::Holding;
use crate::rules::Play;
use crate::solver::{Goal, Solver, Walk};
use crate::words::{Error, ErrorKind, message};

/// Arranges hands and sorts moves exactly, under one rule set and one set of [`Costs`].
/// With no costs it answers as its [`Solver`] does, and each play costs 1.
///
/// Make one and keep it: it can be shared between threads, and clones share its memory.
///
/// ```
/// use ddz::{Adviser, Costs, Hand, Preset, Solver};
///
/// let solver = Solver::preset(Preset::RlCard);
/// let adviser = Adviser::new(solver, Some(Costs::named("keep-bombs")?));
/// let hand: Hand = "5555TTAA".parse()?;
///
/// let plan: Vec<String> = adviser.plan(hand)?.iter().map(|play| play.to_string()).collect();
/// assert_eq!(plan, ["TT", "AA", "5555"]);
/// assert_eq!(adviser.min_cost(hand)?, -1);
/// assert_eq!(adviser.solver().min_plays(hand), 1);
/// # Ok::<(), ddz::Error>(())
/// ```
///
/// # Errors
///
/// Under costs, each call refuses a hand of more than [`Costs::MAX_CARDS`]. A call also fails
/// if memory runs out.
#[derive(Clone, Debug)]
pub struct Adviser {
    solver: Solver,
    scorer: Option<Arc<Scorer>>,
}

impl Adviser {
    /// The adviser for the rules of `solver`.
    pub fn new(solver: Solver, costs: Option<Costs>) -> Adviser {
        let scorer = costs.map(|costs| Arc::new(Scorer::new(solver.rules(), costs)));
        Adviser { solver, scorer }
    }

    /// Its solver, which counts plays and knows nothing of costs.
    #[inline]
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// Its costs, if it has any.
    #[inline]
    pub fn costs(&self) -> Option<&Costs> {
        self.scorer().map(|scorer| &scorer.costs)
    }

    /// The least total cost of plays that empty the hand.
    pub fn min_cost(&self, hand: impl Into<Holding>) -> Result<i64, Error> {
        let holding = hand.into();
        Ok(match self.scorer_for(holding)? {
            Some(scorer) => cost_of(Splitter::new(scorer, holding)?.score(scorer, holding.hand())),
            None => self.solver.min_plays(holding).into(),
        })
    }

    /// The cheapest split, and of those the shortest. Other ties go to bombs and then to low
    /// kickers, and each group of cards has the strongest of its cheapest readings.
    ///
    /// The largest plays come first, then the lowest, and the bombs last.
    pub fn plan(&self, hand: impl Into<Holding>) -> Result<Vec<Play>, Error> {
        let holding = hand.into();
        Ok(match self.scorer_for(holding)? {
            Some(scorer) => {
                let mut plan = Splitter::new(scorer, holding)?.split(scorer);
                Cheapest::arrange(&mut plan);
                plan
            }
            None => self.solver.plan(holding),
        })
    }

    /// Every split that is as cheap and as short as [`plan`](Adviser::plan), each once, starting
    /// with that one. They are found as they are asked for.
    pub fn plans(&self, hand: impl Into<Holding>) -> Result<CheapestPlans, Error> {
        let holding = hand.into();
        Ok(CheapestPlans(match self.scorer_for(holding)?.cloned() {
            Some(scorer) => {
                let goal = Cheapest { splitter: Splitter::new(&scorer, holding)?, scorer };
                Source::Cheapest(Box::new(Walk::new(goal, holding)))
            }
            None => Source::Shortest(self.solver.plans(holding)),
        }))
    }

    pub(super) fn scorer(&self) -> Option<&Scorer> {
        self.scorer.as_deref()
    }

    /// What the search needs, if there are costs and the hand is within their limit.
    #[inline]
    pub(super) fn scorer_for(&self, holding: Holding) -> Result<Option<&Arc<Scorer>>, Error> {
        let (cards, most) = (holding.hand().len(), Costs::MAX_CARDS);
        if self.scorer.is_some() && cards > most {
            let cause = message!(
                "{cards} cards are over the limit of {most} under costs",
                "共 {cards} 张牌，但使用代价时最多 {most} 张"
            );
            return Err(Error::new(ErrorKind::OverLimit, cause));
        }
        Ok(self.scorer.as_ref())
    }
}
