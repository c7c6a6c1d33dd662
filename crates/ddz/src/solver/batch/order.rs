//! Which of a turn's moves are best.

use std::hint::select_unpredictable;
use std::iter::zip;

use super::MoveBatch;
use crate::cards::{Rank, RankSet};
use crate::solver::{Move, Solver};
use crate::words::Error;

/// Makes any cost of a hand positive.
const COST_OFFSET: i64 = 1 << 36;

impl MoveBatch {
    /// The index of the move that `moves` would put first. An empty hand on a free lead has none.
    pub fn best(&self, turn: usize) -> Option<usize> {
        self.best_for(self.solver.as_ref()?, turn)
    }

    /// The moves of a batch of one turn, best first. Equal ones keep their order.
    pub(crate) fn best_first(&self, solver: &Solver) -> Result<Vec<Move>, Error> {
        let (mut keys, mut moves) = (Vec::new(), Vec::new());
        keys.try_reserve_exact(self.cards.len())?;
        moves.try_reserve_exact(self.cards.len())?;
        let best = self.best_for(solver, 0);
        let order = |index| if Some(index) == best { 0 } else { self.order(index) + 1 };
        keys.extend(self.range(0).map(|index| u128::from(order(index)) << 64 | index as u128));
        keys.sort_unstable();
        moves.extend(keys.into_iter().map(|key| self.get(key as usize)));
        Ok(moves)
    }

    /// The least move, save that a lead with no costs must be a play of the plan.
    #[inline]
    fn best_for(&self, solver: &Solver, turn: usize) -> Option<usize> {
        let moves = self.range(turn);
        let least = moves.clone().min_by_key(|&index| self.order(index))?;
        let is_reply = self.cards[moves.end - 1].is_empty();
        if is_reply || self.costed.is_some() || self.is_in_every_plan(turn, least) {
            return Some(least);
        }
        let holding = self.holding(turn);
        let plan = solver.plan(holding);
        let shortest = moves.filter(|&index| self.plays_left[index] == self.plays_left[least]);
        let planned = shortest.filter(|&index| self.get(index).is_in(&plan, holding));
        planned.min_by_key(|&index| self.order(index))
    }

    /// Whether a lead has a rank that no other lead has of those that leave as few plays. A shortest
    /// plan is made of such leads, and must play that rank. This saves making the plan.
    #[inline]
    fn is_in_every_plan(&self, turn: usize, lead: usize) -> bool {
        let (mut once, mut twice) = (RankSet::EMPTY, RankSet::EMPTY);
        for (cards, &plays) in
            zip(&self.cards[self.range(turn)], &self.plays_left[self.range(turn)])
        {
            let is_shortest = plays == self.plays_left[lead];
            let ranks = select_unpredictable(is_shortest, cards.at_least(1), RankSet::EMPTY);
            (once, twice) = (once | ranks, twice | once & ranks);
        }
        !(self.cards[lead].at_least(1) & !twice).is_empty()
    }

    /// The lower, the better. What a move leaves counts first, and under costs nothing is better
    /// than going out. Then come ordinary plays, the pass and bombs, in that order; then the lower
    /// body, fewer wild cards, the longer body, and the lower top kicker.
    #[inline(always)]
    fn order(&self, index: usize) -> u64 {
        let left = match (&self.costed, self.plays_left[index]) {
            (None, plays) => plays.into(),
            (Some(costed), plays) => {
                let cost = if plays == 0 { 0 } else { costed.costs_left[index] + COST_OFFSET };
                (cost as u64) << 6 | u64::from(costed.ties[index])
            }
        };
        let (cards, body) = (self.cards[index], self.body(index));
        let wilds =
            self.meanings.get(index).map_or(0, |(_, wild)| cards.only(wild.set()).len_below_16());
        // The jokers count alike here, since a pair of them is noted by the black one.
        let top_kicker = 1 + self.ranks[index].min(Rank::BlackJoker) as u8;
        let top_kicker = select_unpredictable(body.kickers == 0, 0, top_kicker);
        let digits = [body.lowest as u8, wilds, 15 - body.length, top_kicker];
        let group = 2 * u64::from(body.kind.is_bomb());
        let play = digits.into_iter().fold(group, |order, digit| order << 4 | u64::from(digit));
        left << 18 | select_unpredictable(cards.is_empty(), 1 << 16, play)
    }
}
