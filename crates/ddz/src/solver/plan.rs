//! The one shortest plan that is chosen.

use std::ops::ControlFlow;

use super::Solver;
use crate::cards::{Hand, Holding, Pool, Supply};
use crate::rules::{Body, Kind, Play, Shape, kicker_order};

/// The order in which kinds are tried once the bombs are set aside. Only bombs with a substitute
/// are left then.
#[rustfmt::skip]
const ORDER: [Kind; 17] = {
    use Kind::*;
    [
        LongBomb, FourChain, FourPairChain, FourSoloChain, TrioChain, TrioPairChain, TrioSoloChain,
        PairChain, SoloChain, FourTwoPair, FourTwoSolo, Bomb, TrioPair, TrioSolo, Trio, Pair, Solo,
    ]
};

impl Solver {
    /// One shortest plan. It plays as many bombs and rockets without kickers as any shortest plan
    /// does, and no kicker in it is higher than a solo or pair that it could swap with.
    ///
    /// Every method builds it in the same way:
    ///
    /// 1. Set aside the most fours of one rank, and the rocket, that a shortest plan allows. Of
    ///    equally many, take the highest. They come last in the plan.
    /// 2. Go through the other plays in the order below, and take each that keeps the plan shortest.
    /// 3. As soon as playing each rank by itself is shortest, do that, from the lowest up.
    ///
    /// The kinds go: long bombs, shuttles, airplanes, pair chains, solo chains, fours with kickers,
    /// soft bombs, trios with kickers, trios, pairs and solos. No kickers go before pairs, and pairs
    /// before solos. Within a kind the longer body goes first, then the lower (the higher, for a
    /// chain with wings), then the lower kickers, and then fewer wild cards. A wild kicker counts as
    /// its own rank. A play with wild cards takes its strongest reading of that kind.
    ///
    /// ```
    /// use ddz::{Hand, Preset, Solver};
    ///
    /// let plan = Solver::preset(Preset::Noip).plan("3555789TJK".parse::<Hand>()?);
    /// assert_eq!(plan.iter().map(|p| p.to_string()).collect::<Vec<_>>(), ["789TJ", "555+3", "K"]);
    /// # Ok::<(), ddz::ParseError>(())
    /// ```
    pub fn plan(&self, hand: impl Into<Holding>) -> Vec<Play> {
        let holding = hand.into();
        let plays = self.min_plays(holding);
        let mut planner = Planner { solver: self, holding, left: plays, plan: Vec::new() };
        planner.plan.reserve_exact(plays.into());
        let bombs = self.most_bombs(holding, plays, holding.hand());
        self.bombs_in(holding.part(bombs)).for_each(|bomb| planner.play(bomb));
        let set_aside = planner.plan.len();
        let is_whole = planner.play_in_order().is_break();
        assert!(is_whole, "no plan of {plays} plays empties {holding:?}, though that is its count");
        planner.plan.rotate_left(set_aside);
        planner
            .plan
            .iter_mut()
            .for_each(|play| *play = self.rules().strongest_of_kind(*play, holding));
        planner.plan
    }

    /// The bombs with no substitute, lowest first, and then the rocket.
    fn bombs_in(&self, holding: Holding) -> impl Iterator<Item = Play> {
        self.rules().bombs_in(holding.hand()).map(move |body| Play {
            wild: holding.wild_ranks().held_in(body.cards()),
            ..body.with(Hand::EMPTY)
        })
    }

    /// The cards of the most bombs within `among` that a shortest plan can play bare. Of equally
    /// many, the highest.
    fn most_bombs(&self, holding: Holding, plays: u8, mut among: Hand) -> Hand {
        let mut best = (0, Hand::EMPTY);
        for bomb in self.bombs_in(holding.part(among)).map(|bomb| bomb.cards) {
            among = among.minus(bomb);
            let rest = holding.minus(bomb);
            if self.is_one_shorter(rest, plays) {
                let bombs = bomb.plus(self.most_bombs(rest, plays - 1, among));
                best = best.max((self.bombs_in(holding.part(bombs)).count(), bombs));
            }
        }
        best.1
    }
}

/// Takes each play that keeps the plan shortest, in one pass. A play that fails once cannot succeed
/// later, and lower kickers are tried first, so no swap could improve the result.
struct Planner<'a> {
    solver: &'a Solver,
    holding: Holding,
    left: u8,
    plan: Vec<Play>,
}

impl Planner<'_> {
    fn play(&mut self, play: Play) {
        self.holding = self.holding.minus(play.cards);
        self.left -= 1;
        self.plan.push(play);
    }

    /// Breaks once the plan is whole.
    fn play_in_order(&mut self) -> ControlFlow<()> {
        self.finish_bare()?;
        for shape in ORDER.into_iter().filter_map(|kind| self.solver.rules().shape(kind)) {
            match self.holding.pool() {
                Pool { naturals, wilds: 0 } => self.play_shape(shape, naturals)?,
                pool => self.play_shape(shape, pool)?,
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn play_shape(&mut self, shape: &Shape, supply: impl Supply) -> ControlFlow<()> {
        // Where a trio could be a wing or an end of the body, the higher body has the lower wings.
        let is_winged = shape.kind.is_chain() && shape.kind.kicker_width() > 0;
        let fits = |&length: &u8| !shape.starts(length, supply).is_empty();
        let longest = shape.lengths().take_while(fits).last().unwrap_or(0);
        for length in (shape.shortest..longest + 1).rev() {
            let mut starts = shape.starts(length, supply);
            while let Some(lowest) = if is_winged { starts.next_back() } else { starts.next() } {
                while let Some(play) = self.first_play(shape.body(lowest, length)) {
                    self.play(play);
                    self.finish_bare()?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// The play of `body` with the lowest kickers that keeps the plan shortest.
    #[inline]
    fn first_play(&self, body: Body) -> Option<Play> {
        let Planner { solver, holding, left, .. } = *self;
        if holding.wild_cards().is_empty() {
            let found = solver.rules().for_each_play(body, holding.hand(), |kickers, rest| {
                match solver.is_one_shorter(rest.into(), left) {
                    true => ControlFlow::Break(body.with(kickers)),
                    false => ControlFlow::Continue(()),
                }
            });
            return found.break_value();
        }
        let mut plays = Vec::new();
        let promising = |rest| solver.pool_plays_within(rest, left - 1, left) < left;
        solver.rules().push_plays(body, holding, promising, &mut plays);
        plays.sort_by_key(|play| {
            (kicker_order(play.kickers_if_bare()), play.wild_cards().len(), play.cards)
        });
        plays.into_iter().find(|play| solver.is_one_shorter(holding.minus(play.cards), left))
    }

    /// Plays each rank by itself, and breaks, if nothing is shorter.
    fn finish_bare(&mut self) -> ControlFlow<()> {
        let (hand, rules) = (self.holding.hand(), self.solver.rules());
        let bodies = || hand.at_least(1).map(|rank| Body::bare(rank, hand.count(rank)));
        if hand.at_least(1).size() != self.left
            || self.holding.pool().wilds > 0
            || !bodies().all(|body| rules.allows(body.kind))
        {
            return ControlFlow::Continue(());
        }
        self.plan.extend(bodies().map(|body| body.with(Hand::EMPTY)));
        ControlFlow::Break(())
    }
}
