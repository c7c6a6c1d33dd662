//! One hand, and what it demands.

use ddz::{Hand, Plans, Solver};

use super::demands::{Demand, met_by};
use super::near_plays::NearPlay;

/// A hand with more shortest plans than this is taken to demand only its near plays.
const MOST_PLANS: usize = 200;

/// Going through all the plans of every hand would take most of the time. So a hand starts with
/// all that its first plan does, and is narrowed only for as long as it looks worth having.
pub struct Candidate {
    pub hand: Hand,
    /// What all its plans so far do.
    common: Vec<Demand>,
    near_plays: Vec<Demand>,
    /// The plans still to come, if any may, and how many came before.
    plans: Option<Plans>,
    seen: usize,
}

impl Candidate {
    pub fn new(hand: Hand, near_plays: &[NearPlay], solver: &Solver) -> Candidate {
        let mut plans = solver.plans(hand);
        let first = plans.next().unwrap_or_default();
        let near_plays = near_plays
            .iter()
            .filter_map(|near_play| near_play.demand(hand, first.len(), solver))
            .collect();
        let common = met_by(&first, hand).into_iter().collect();
        Candidate { hand, common, near_plays, plans: Some(plans), seen: 1 }
    }

    /// Its demands, in no order, and perhaps more until it cannot be narrowed.
    pub fn demands(&self) -> impl Iterator<Item = Demand> {
        self.common.iter().chain(&self.near_plays).copied()
    }

    /// Drops what the next plan does without. It returns `false` once the demands are exact.
    pub fn narrow(&mut self) -> bool {
        let Some(plan) = self.plans.as_mut().and_then(Iterator::next) else {
            self.plans = None;
            return false;
        };
        self.seen += 1;
        if self.seen > MOST_PLANS {
            (self.common, self.plans) = (Vec::new(), None);
        } else {
            let met = met_by(&plan, self.hand);
            self.common.retain(|demand| met.contains(demand));
        }
        true
    }
}
