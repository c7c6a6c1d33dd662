//! The best split of a hand with no wild cards, by branch and bound.
//!
//! It chooses the chains, then the trios and fours that take kickers, and the kickers last. What
//! is left is played rank by rank. A branch is given up once its [floor](super::floors) is no better
//! than the best split so far.

use std::ops::ControlFlow;

use super::Scorer;
use super::scores::{NEVER, Owed, Score, ScoredBody};
use crate::cards::{Hand, RankSet};
use crate::rules::{Body, Kind, Play};

/// A body that takes kickers is played with four cards or more.
const MOST_CARRIERS: usize = crate::costs::Costs::MAX_CARDS / 4;

/// A set of chain bodies that the hand holds at once. The rocket counts as a chain.
#[derive(Clone, Copy, Debug)]
struct ChainSet {
    /// The cards that the bodies leave.
    rest: Hand,
    score: Score,
    owed: Owed,
    /// The index of one of its chains, and of the set that has the others.
    chain: u16,
    parent: u32,
}

/// Answers one hand and any part of it: the sets of a part are among those of the whole.
#[derive(Clone, Debug)]
pub(in crate::costs) struct Plain {
    pub whole: Hand,
    /// How many sets of chains and of kickers it has tried.
    pub tries: usize,
    chains: Vec<ScoredBody>,
    /// The first has no chains.
    sets: Vec<ChainSet>,
    /// The floor and the index of each set that the latest part holds.
    floors: Vec<(Score, u32)>,
}

impl Plain {
    pub fn new(scorer: &Scorer, whole: Hand) -> Plain {
        let mut chains = Vec::with_capacity(32);
        let shapes = scorer.rules.shapes().iter();
        for shape in shapes.filter(|shape| shape.kind.is_chain() || shape.kind == Kind::Rocket) {
            shape.for_each_body(whole, |body| {
                chains.push(scorer.costs.scored(body));
            });
        }
        let mut sets = Vec::with_capacity(32);
        sets.push(ChainSet { rest: whole, score: 0, owed: Owed::NONE, chain: 0, parent: 0 });
        // Chains join in the order of the list, so that each set comes once.
        let mut parent = 0;
        while let Some(&ChainSet { rest, score, owed, chain: first, .. }) = sets.get(parent) {
            for (chain, scored) in (first..).zip(&chains[first.into()..]) {
                let (score, owed) = (score + scored.score, owed.plus(scored.owed));
                if let Some(rest) = rest.without(scored.cards)
                    && owed.cards() <= rest.len()
                {
                    sets.push(ChainSet { rest, score, owed, chain, parent: parent as u32 });
                }
            }
            parent += 1;
        }
        Plain { whole, tries: 0, chains, floors: Vec::with_capacity(sets.len()), sets }
    }

    pub fn score(&mut self, scorer: &Scorer, part: Hand) -> Score {
        let most_promising = self.list_floors(scorer, part);
        let ChainSet { rest, owed, .. } = self.sets[most_promising.1 as usize];
        // With no kickers to choose, a floor is exact.
        if owed == Owed::NONE && rest.minus(self.whole.minus(part)).at_least(3).is_empty() {
            return most_promising.0;
        }
        self.best(scorer, part, most_promising).score
    }

    pub fn split(&mut self, scorer: &Scorer) -> Vec<Play> {
        let most_promising = self.list_floors(scorer, self.whole);
        let best = self.best(scorer, self.whole, most_promising);
        let mut plays = Vec::with_capacity(self.whole.len());
        let bare_chains = self.chains_of(best.set).filter(|scored| scored.owed == Owed::NONE);
        plays.extend(bare_chains.map(|scored| scored.body.with(Hand::EMPTY)));
        let carriers = best.carriers[..best.carried].iter();
        plays.extend(carriers.map(|carrying| carrying.body.with(carrying.kickers)));
        scorer.floors.push_bare(best.bare, &mut plays);
        plays
    }

    fn chains_of(&self, mut set: u32) -> impl Iterator<Item = &ScoredBody> {
        std::iter::from_fn(move || {
            let ChainSet { chain, parent, .. } = self.sets[(set > 0).then_some(set)? as usize];
            set = parent;
            Some(&self.chains[usize::from(chain)])
        })
    }

    /// Fills `floors` for `part`, and returns the least of them.
    fn list_floors(&mut self, scorer: &Scorer, part: Hand) -> (Score, u32) {
        let played = self.whole.minus(part);
        let mut most_promising = (Score::MAX, 0);
        self.floors.clear();
        self.tries += self.sets.len();
        for (index, set) in (0..).zip(&self.sets) {
            if let Some(rest) = set.rest.without(played) {
                let floor = set.score + scorer.floors.floor(rest, rest.at_least(3), set.owed);
                self.floors.push((floor, index));
                if floor < most_promising.0 {
                    most_promising = (floor, index);
                }
            }
        }
        most_promising
    }

    fn best(&mut self, scorer: &Scorer, part: Hand, most_promising: (Score, u32)) -> Split {
        let played = self.whole.minus(part);
        let mut finisher = Finisher { scorer, trial: Split::NONE, best: Split::NONE, tries: 0 };
        self.finish(most_promising, played, &mut finisher);
        for &(floor, index) in &self.floors {
            if floor < finisher.best.score && index != most_promising.1 {
                self.finish((floor, index), played, &mut finisher);
            }
        }
        self.tries += finisher.tries;
        finisher.best
    }

    /// Tries each way to make a set a whole split.
    fn finish(&self, (floor, index): (Score, u32), played: Hand, finisher: &mut Finisher) {
        let ChainSet { rest, score, owed, .. } = self.sets[index as usize];
        (finisher.trial.set, finisher.trial.carried) = (index, 0);
        if owed != Owed::NONE {
            let winged = self.chains_of(index).filter(|scored| scored.owed != Owed::NONE);
            winged.for_each(|scored| finisher.trial.push(scored));
        }
        let rest = rest.minus(played);
        finisher.choose_carriers(rest, rest.at_least(3), score, owed, floor);
    }
}

#[derive(Clone, Copy)]
struct Carrying {
    body: Body,
    kickers: Hand,
}

#[derive(Clone, Copy)]
struct Split {
    score: Score,
    set: u32,
    /// The bodies with kickers, chains included, are the first `carried`.
    carriers: [Carrying; MOST_CARRIERS],
    carried: usize,
    bare: Hand,
}

impl Split {
    const NONE: Split = Split {
        score: NEVER / 2,
        set: 0,
        carriers: [Carrying { body: Body::ROCKET, kickers: Hand::EMPTY }; MOST_CARRIERS],
        carried: 0,
        bare: Hand::EMPTY,
    };

    fn push(&mut self, scored: &ScoredBody) {
        self.carriers[self.carried] = Carrying { body: scored.body, kickers: Hand::EMPTY };
        self.carried += 1;
    }
}

struct Finisher<'a> {
    scorer: &'a Scorer,
    trial: Split,
    best: Split,
    tries: usize,
}

impl Finisher<'_> {
    /// Lets each rank in `undecided` take kickers or not, until a split meets `floor`.
    fn choose_carriers(
        &mut self,
        hand: Hand,
        mut undecided: RankSet,
        spent: Score,
        owed: Owed,
        floor: Score,
    ) {
        let Some(rank) = undecided.next() else {
            return self.choose_kickers(hand, 0, spent, owed, floor);
        };
        let by_rank = &self.scorer.floors;
        // A rank is bare, or one of four kinds of carrier. The lowest floor goes first.
        let mut floors = [NEVER; 5];
        let carriers = by_rank.carriers(hand, rank);
        floors[carriers.len()] = spent + by_rank.floor(hand, undecided, owed);
        for (floor, scored) in floors.iter_mut().zip(carriers) {
            let (rest, owed) = (hand.minus(scored.cards), owed.plus(scored.owed));
            if owed.cards() <= rest.len() {
                *floor = spent + scored.score + by_rank.floor(rest, undecided, owed);
            }
        }
        while self.best.score > floor
            && let Some((index, &least)) =
                floors.iter().enumerate().min_by_key(|&(_, &floor)| floor)
            && least < self.best.score
        {
            floors[index] = NEVER;
            let Some(scored) = carriers.get(index) else {
                self.choose_carriers(hand, undecided, spent, owed, least);
                continue;
            };
            let (spent, owed) = (spent + scored.score, owed.plus(scored.owed));
            self.trial.push(scored);
            self.choose_carriers(hand.minus(scored.cards), undecided, spent, owed, least);
            self.trial.carried -= 1;
        }
    }

    /// Tries the real kickers of the carriers from `index` on, until a split meets `floor`.
    fn choose_kickers(&mut self, hand: Hand, index: usize, spent: Score, owed: Owed, floor: Score) {
        if index == self.trial.carried {
            self.best = Split { score: floor, bare: hand, ..self.trial };
            return;
        }
        let Scorer { rules, floors, .. } = self.scorer;
        let carrying = self.trial.carriers[index];
        let owed = owed.minus(Owed::by(carrying.body));
        let _ = rules.for_each_kickers(carrying.body, hand, |kickers, rest| {
            self.tries += 1;
            let next_floor = spent + floors.unjoined(rest).floor(owed);
            if next_floor < self.best.score {
                self.trial.carriers[index].kickers = kickers;
                self.choose_kickers(rest, index + 1, spent, owed, next_floor);
            }
            if self.best.score <= floor {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
    }
}
