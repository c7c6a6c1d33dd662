//! Choosing the hands that, together, demand the most.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ddz::Hand;
use foldhash::HashMap;

use super::candidate::Candidate;
use super::demands::{Demand, Need};
use super::stock::Stock;
use crate::deal::Dealer;
use crate::format::{MAX_CARDS, official_hands};
use crate::hard::chain_pairs;

/// The variations that are tried for each test, in search of better hands than the best so far.
const VARIATIONS: usize = 3000;

/// What a demand is worth the first time that the pack makes it, the second time, and so on. A
/// slip often shows on only some of the hands that could show it, so repeats count too.
fn worths(need: Need) -> &'static [u32] {
    match need {
        Need::Promised => &[65_536, 32, 8, 2],
        Need::Basic => &[4096, 32, 8, 2],
        Need::Detail => &[64, 8, 2],
        Need::Variety => &[16, 1],
    }
}

/// How often the hands that were chosen so far make each demand.
#[derive(Default)]
pub struct Cover {
    times: HashMap<Demand, usize>,
}

impl Cover {
    /// `count` of the candidates, each in its turn the one that adds the most. They repeat only if
    /// there are too few.
    pub fn choose(&mut self, count: usize, stock: &mut Stock, dealer: &mut Dealer) -> Vec<Hand> {
        let mut chosen = slow_hands(stock, count);
        let mut queue = Queue::default();
        while chosen.len() < count {
            for _ in 0..VARIATIONS / count {
                let Some(best) = self.best(&mut queue, &mut stock.list) else { break };
                stock.add_variation(best, dealer);
            }
            let Some(best) = self.best(&mut queue, &mut stock.list) else { break };
            queue.by_gain.pop();
            let best = &stock.list[best];
            best.demands().for_each(|demand| *self.times.entry(demand).or_default() += 1);
            if !chosen.contains(&best.hand) {
                chosen.push(best.hand);
            }
        }
        chosen.into_iter().cycle().take(count).collect()
    }

    /// Whether it is a basic demand that the pack does not make yet.
    pub fn lacks(&self, demand: Demand) -> bool {
        demand.is_basic() && !self.times.contains_key(&demand)
    }

    fn gain(&self, candidate: &Candidate) -> u32 {
        let worth =
            |demand: Demand| worths(demand.need).get(*self.times.get(&demand).unwrap_or(&0));
        candidate.demands().filter_map(worth).sum()
    }

    /// Brings the candidate that adds the most to the top of the queue. A gain only falls, as the
    /// pack grows and as its hand is narrowed, so one that is exact at the top beats all the others.
    fn best(&self, queue: &mut Queue, list: &mut [Candidate]) -> Option<usize> {
        let fresh = list.iter().enumerate().skip(queue.listed);
        queue.by_gain.extend(fresh.map(|(index, hand)| (self.gain(hand), Reverse(index))));
        queue.listed = list.len();
        loop {
            let mut top = queue.by_gain.peek_mut()?;
            let (queued_gain, Reverse(index)) = *top;
            top.0 = self.gain(&list[index]);
            if top.0 == queued_gain && !list[index].narrow() {
                return Some(index);
            }
        }
    }
}

/// The places of the candidates that are not chosen yet, each with a bound on its gain.
#[derive(Default)]
struct Queue {
    by_gain: BinaryHeap<(u32, Reverse<usize>)>,
    /// How many of the stock's candidates have been put in.
    listed: usize,
}

/// For the two tests that take longest, the hands that are slowest to search: those with the most
/// chains to combine, and those with the most plays. Each sort gets a tenth of the test.
fn slow_hands(stock: &Stock, count: usize) -> Vec<Hand> {
    let mut hands: Vec<Hand> = stock.list.iter().map(|candidate| candidate.hand).collect();
    let (size, rules) = (hands[0].len(), stock.solver.rules());
    if size < MAX_CARDS && official_hands(size + 1) == official_hands(size) {
        return Vec::new();
    }
    hands.sort_by_cached_key(|&hand| chain_pairs(hand, rules));
    let mut slow = hands.split_off(hands.len() - count / 10);
    hands.sort_by_cached_key(|&hand| rules.plays(hand).len());
    slow.extend(hands.split_off(hands.len() - count / 10));
    slow
}
