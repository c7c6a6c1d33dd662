//! The best split of a hand under costs. Scoring all its `parts` is the method whose work is bounded.
//! A `plain` hand is searched first, which is about a hundred times as quick for a deal.

mod by_parts;
mod floors;
mod parts;
mod plain;
mod scores;

use std::fmt;

pub(super) use scores::{Score, cost_of, grade, plays_of};

use super::Costs;
use crate::cards::{Hand, Holding};
use crate::rules::{Play, Rules};
use crate::words::Error;
use by_parts::ByParts;
use floors::Floors;
use plain::Plain;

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

/// So many tries of a search take about as long as scoring all parts of a large hand.
const MOST_TRIES: usize = 1 << 18;

/// Splits one holding and its parts, which share most of their work.
#[derive(Clone, Debug)]
pub(super) enum Splitter {
    Plain(Plain),
    ByParts(Box<ByParts>),
}

impl Splitter {
    pub fn new(scorer: &Scorer, whole: Holding) -> Result<Splitter, Error> {
        Ok(match whole.wild_cards().is_empty() {
            true => Splitter::Plain(Plain::new(scorer, whole.hand())),
            false => Splitter::ByParts(Box::new(ByParts::new(scorer, whole)?)),
        })
    }

    /// The score of the best split of some or all of the cards.
    #[inline]
    pub fn score(&mut self, scorer: &Scorer, part: Hand) -> Score {
        // Some costs make every floor useless, and then each part is searched in full.
        if let Splitter::Plain(plain) = self
            && plain.tries > MOST_TRIES
            && let Ok(parts) = ByParts::new(scorer, plain.whole.into())
        {
            *self = Splitter::ByParts(Box::new(parts));
        }
        match self {
            Splitter::Plain(plain) => plain.score(scorer, part),
            Splitter::ByParts(parts) => parts.score(part),
        }
    }

    /// The best split of the whole holding, in no order. Ask for it before any scores, since the two
    /// methods may choose differently among equal splits.
    pub fn split(&mut self, scorer: &Scorer) -> Vec<Play> {
        match self {
            Splitter::Plain(plain) => plain.split(scorer),
            Splitter::ByParts(parts) => parts.split(scorer),
        }
    }
}
