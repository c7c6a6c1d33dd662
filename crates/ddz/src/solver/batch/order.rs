//! Which of a turn's moves are best.

use std::hint::select_unpredictable;
use std::iter::zip;
use std::ops::Range;

use multiversion::multiversion;

use super::{Costed, MoveBatch};
use crate::cards::RankSet;
use crate::memory::try_collect;
use crate::solver::{Move, Solver};
use crate::words::Error;

/// Where a key has the six bits of what is left.
const LEFT: u32 = 50;

impl MoveBatch {
    /// The index of the move that `moves` would put first. An empty hand on a free lead has none.
    #[inline]
    pub fn best(&self, turn: usize) -> Option<usize> {
        let (start, keys) = (self.offsets[turn], self.keys(turn));
        let best = match &self.costed {
            Some(costed) => keys.map(|key| self.with_cost(costed, start, key)).min()? as u64,
            None => self.first_key(self.solver.as_ref()?, turn, keys.clone().min()?, keys),
        };
        Some(start + place(best))
    }

    /// The moves of a batch of one turn, best first.
    pub(crate) fn best_first(&self, solver: &Solver) -> Result<Vec<Move>, Error> {
        if let Some(costed) = &self.costed {
            let mut keys = try_collect(self.keys(0).map(|key| self.with_cost(costed, 0, key)))?;
            keys.sort_unstable();
            return Ok(try_collect(keys.into_iter().map(|key| self.get(place(key as u64))))?);
        }
        let mut keys = try_collect(self.keys(0))?;
        sort(&mut keys);
        if let Some(&least) = keys.first() {
            let first = self.first_key(solver, 0, least, keys.iter().copied());
            let ahead = keys.iter().take_while(|&&key| key != first).count();
            keys[..=ahead].rotate_right(1);
        }
        Ok(try_collect(keys.into_iter().map(|key| self.get(place(key))))?)
    }

    /// A key for each move of a turn: the lower, the better. From its high bits down, it has the
    /// plays left or the number among ties, the order of the move's label, and its [`place`].
    #[inline(always)]
    fn keys(&self, turn: usize) -> impl Iterator<Item = u64> + Clone {
        let left = self.costed.as_ref().map_or(&self.plays_left, |costed| &costed.ties);
        let columns = zip(&left[self.range(turn)], &self.labels[self.range(turn)]);
        columns.enumerate().map(|(place, (&left, label))| {
            u64::from(left) << LEFT | u64::from(label.order()) << 32 | place as u64
        })
    }

    /// A key of the turn that begins at `start`, below its cost. Nothing is better than going out.
    #[inline]
    fn with_cost(&self, costed: &Costed, start: usize, key: u64) -> i128 {
        let index = start + place(key);
        let cost = if self.plays_left[index] == 0 { i64::MIN } else { costed.costs_left[index] };
        i128::from(cost) << 64 | i128::from(key)
    }

    /// With no costs, the `least` of a turn's `keys`, save that a lead must be a play of the plan.
    #[inline(always)]
    fn first_key(
        &self,
        solver: &Solver,
        turn: usize,
        least: u64,
        keys: impl Iterator<Item = u64>,
    ) -> u64 {
        let moves = self.range(turn);
        let is_reply = self.cards[moves.end - 1].is_empty();
        if is_reply || self.is_in_every_plan(moves.clone(), moves.start + place(least)) {
            return least;
        }
        let holding = self.holding(turn);
        let plan = solver.plan(holding);
        let is_planned = |&key: &u64| self.get(moves.start + place(key)).is_in(&plan, holding);
        if is_planned(&least) {
            return least;
        }
        let shortest = keys.filter(|key| key >> LEFT == least >> LEFT);
        shortest.filter(is_planned).min().expect("a plan is made of leads")
    }

    /// Whether `lead` has a rank that no other lead has of those that leave as few plays. A shortest
    /// plan is made of such leads, and must play that rank. This saves making the plan.
    #[inline]
    fn is_in_every_plan(&self, leads: Range<usize>, lead: usize) -> bool {
        let (mut once, mut twice) = (RankSet::EMPTY, RankSet::EMPTY);
        for (cards, &plays) in zip(&self.cards[leads.clone()], &self.plays_left[leads]) {
            let is_shortest = plays == self.plays_left[lead];
            let ranks = select_unpredictable(is_shortest, cards.at_least(1), RankSet::EMPTY);
            (once, twice) = (once | ranks, twice | once & ranks);
        }
        !(self.cards[lead].at_least(1) & !twice).is_empty()
    }
}

/// Which of its turn's moves a key is for.
#[inline]
fn place(key: u64) -> usize {
    key as u32 as usize
}

/// A key's place in the order is the number of smaller keys. Counting those takes no branch, and for
/// the leads of a deal the library's sort would make `moves` a quarter slower.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn sort(keys: &mut [u64]) {
    // A few keys sort quickly anyway. With a place of one byte, a key fits in half the bits.
    let count @ 16..=256 = keys.len() else { return keys.sort_unstable() };
    let mut short = [u32::MAX; 256];
    zip(&mut short, &*keys).for_each(|(short, &key)| *short = (key >> 24 | key) as u32);
    // Whole vectors leave no remainder to loop over. The padding is never smaller.
    let padded = &short[..count.next_multiple_of(64)];
    for &key in &short[..count] {
        let smaller: u32 = padded.iter().map(|&other| u32::from(other < key)).sum();
        keys[smaller as usize] = u64::from(key >> 8) << 32 | u64::from(key & 0xff);
    }
}
