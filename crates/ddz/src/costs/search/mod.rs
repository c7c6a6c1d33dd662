//! The best split of a hand under costs: by branch and bound for a `plain` hand, and from the scores
//! of all its `parts` for one with `wild` cards.

mod floors;
mod parts;
mod plain;
mod scores;
mod wild;

use std::fmt;

pub(super) use scores::{Score, cost_of, grade, plays_of};

use super::Costs;
use crate::cards::{Hand, Holding};
use crate::rules::{Play, Rules};
use crate::words::Error;
use floors::Floors;
use plain::Plain;
use wild::Wild;

/// A rule set and its costs, with what is worked out once for them.
pub(super) struct Scorer {
    pub rules: Rules,
    pub costs: Costs,
    floors: Floors,
}

impl Scorer {
    pub fn new(rules: &Rules, costs: Costs) -> Scorer {
        Scorer { floors: Floors::new(rules, &costs), rules: rules.clone(), costs }
    }

    pub fn score(&self, play: &Play) -> Score {
        self.costs.score(play.body, play.is_soft_bomb())
    }
}

impl fmt::Debug for Scorer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.costs.fmt(f)
    }
}

/// Splits one holding and its parts, which share most of their work.
#[derive(Clone, Debug)]
pub(super) enum Splitter {
    Plain(Plain),
    Wild(Box<Wild>),
}

impl Splitter {
    pub fn new(scorer: &Scorer, whole: Holding) -> Result<Splitter, Error> {
        Ok(match whole.wild_cards().is_empty() {
            true => Splitter::Plain(Plain::new(scorer, whole.hand())),
            false => Splitter::Wild(Box::new(Wild::new(scorer, whole)?)),
        })
    }

    /// The score of the best split of some or all of the cards.
    #[inline]
    pub fn score(&mut self, scorer: &Scorer, part: Hand) -> Score {
        match self {
            Splitter::Plain(plain) => plain.score(scorer, part),
            Splitter::Wild(wild) => wild.score(part),
        }
    }

    /// The best split of the whole holding, in no order.
    pub fn split(&mut self, scorer: &Scorer) -> Vec<Play> {
        match self {
            Splitter::Plain(plain) => plain.split(scorer),
            Splitter::Wild(wild) => wild.split(scorer),
        }
    }
}
