//! The hands to choose from, one size at a time.

use ddz::{Hand, Rank, Solver};
use foldhash::HashSet;

use super::builder::{HandBuilder, shapes};
use super::candidate::Candidate;
use super::demands::Demand;
use super::near_plays::{self, NearPlay};
use crate::deal::{Deal, Dealer};

/// Up to this size, every hand is a candidate.
const FEW_CARDS: usize = 4;
/// For each size, the hands that are built from mixes of kinds, from any plays, around one play,
/// and by dealing.
const MIXED: usize = 1000;
const ANY_PLAYS: usize = 300;
const PADDED: usize = 200;
const DEALT: usize = 300;
/// For each size, the variations of hands that were first to make some demand.
const VARIED: usize = 1000;

pub struct Stock<'a> {
    pub solver: &'a Solver,
    pub list: Vec<Candidate>,
    builder: HandBuilder<'a>,
    near_plays: Vec<NearPlay>,
    listed: HashSet<Hand>,
    /// The basic demands of this size so far, and the places of the hands that first made them.
    made: HashSet<Demand>,
    pioneers: Vec<usize>,
}

impl<'a> Stock<'a> {
    pub fn new(solver: &'a Solver) -> Stock<'a> {
        let (builder, near_plays) = (HandBuilder::new(solver), near_plays::all(solver.rules()));
        let (list, listed, made, pioneers) = Default::default();
        Stock { solver, list, builder, near_plays, listed, made, pioneers }
    }

    /// Replaces the list with hands of `size` cards. Those of the size before that make a demand
    /// which `is_open` still are grown in every way, so that a rare find is not lost.
    pub fn gather(&mut self, size: usize, is_open: impl Fn(Demand) -> bool, dealer: &mut Dealer) {
        let pioneers = || self.pioneers.iter().map(|&place| &self.list[place]);
        let mut cores: Vec<Hand> = pioneers().map(|pioneer| pioneer.hand).collect();
        for unused in pioneers().filter(|pioneer| pioneer.demands().any(&is_open)) {
            cores.extend(Rank::ALL.iter().flat_map(|&rank| unused.hand.with_card(rank)));
        }
        (self.list, self.listed, self.made, self.pioneers) = Default::default();
        if size <= FEW_CARDS {
            let mut hands: Vec<Hand> = Hand::DECK.subsets(size).collect();
            dealer.shuffle(&mut hands);
            return hands.into_iter().for_each(|hand| self.add(hand));
        }

        cores.extend(self.builder.bare_chains());
        cores.extend(self.builder.two_chains(size));
        cores.extend(self.near_plays.iter().map(|near_play| near_play.cards));
        cores.extend([Hand::EMPTY; ANY_PLAYS]);
        for core in cores.into_iter().filter(|core| core.len() <= size) {
            self.add(self.builder.complete(core, size, dealer));
        }
        for mix in self.builder.mixes(size).iter().cycle().take(MIXED) {
            if let Some(hand) = self.builder.of_mix(mix, size, dealer) {
                self.add(hand);
            }
        }
        for _ in 0..PADDED {
            self.add(self.builder.padded(size, dealer));
        }
        for shape in shapes(size) {
            self.add(self.builder.of_shape(shape, dealer));
        }
        for deal in [Deal::Chains, Deal::Dense, Deal::Uniform].into_iter().cycle().take(DEALT) {
            self.add(dealer.hand(deal, size));
        }
        for _ in 0..VARIED {
            // The later a pioneer came, the rarer its demand is, and the more it may lead to.
            let later = dealer.pick(&self.pioneers).max(dealer.pick(&self.pioneers));
            self.add_variation(later, dealer);
        }
    }

    /// Adds a hand that differs a little from the one at `place`.
    pub fn add_variation(&mut self, place: usize, dealer: &mut Dealer) {
        self.add(self.builder.vary(self.list[place].hand, dealer));
    }

    fn add(&mut self, hand: Hand) {
        if !self.listed.insert(hand) {
            return;
        }
        let mut candidate = Candidate::new(hand, &self.near_plays, self.solver);
        let is_new = |demand: Demand| demand.is_basic() && !self.made.contains(&demand);
        while candidate.demands().any(is_new) && candidate.narrow() {}
        if candidate.demands().any(is_new) || self.pioneers.is_empty() {
            self.made.extend(candidate.demands());
            self.pioneers.push(self.list.len());
        }
        self.list.push(candidate);
    }
}
