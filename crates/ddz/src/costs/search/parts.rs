//! The best score of every part of a pool at once, in plays that each have a natural card.
//!
//! It is the knapsack method: each play is added to every part that has room for it. Nothing is
//! guessed or bounded, so the work is at most the plays times the parts, whatever the costs. A hand
//! of 25 cards has under two million parts.
//!
//! A part is numbered by its counts as digits, so adding a play to it adds the play's number, and
//! each play improves many parts with plain vector arithmetic.

use std::array::from_fn;
use std::cmp::Reverse;
use std::iter::zip;

use multiversion::multiversion;

use super::Scorer;
use super::scores::{NEVER, Score};
use crate::cards::{Hand, Holding, Pool, Rank, RankSet};
use crate::rules::{Body, Kind, kicker_order};
use crate::words::Error;

/// The lowest digits count the cards of a few ranks, and their values are the lanes of one block.
const LANES: usize = 32;

/// One of the higher digits: the cards of a rank, or the wild cards.
#[derive(Clone, Copy, Debug)]
struct Digit {
    rank: Option<Rank>,
    most: u8,
    stride: usize,
}

impl Digit {
    fn of(self, pool: Pool) -> u8 {
        self.rank.map_or(pool.wilds, |rank| pool.naturals.count(rank))
    }
}

/// A play in which all wild cards are alike.
#[derive(Clone, Copy, Debug)]
struct Item {
    cards: Pool,
    body: Body,
    score: Score,
}

#[derive(Clone, Debug)]
pub(super) struct Parts {
    /// What one natural card of each rank adds to a number. A wild card adds a block.
    strides: [u32; Rank::ALL.len()],
    /// The ranks that are counted within a block, and the cards of each lane.
    in_lanes: RankSet,
    lanes: [Hand; LANES],
    /// From the lowest up, starting with the wild cards.
    digits: Vec<Digit>,
    /// By number. A part with no such split has about [`NEVER`].
    scores: Vec<Score>,
    /// The plays that are the best split of their own cards. No other is in any best split.
    items: Vec<Item>,
}

impl Parts {
    pub fn new(scorer: &Scorer, whole: Holding) -> Result<Parts, Error> {
        let mut parts = Parts::unsolved(whole.pool())?;
        let mut items = Vec::with_capacity(256);
        scorer.rules.for_each_body(whole.pool(), |body| {
            let [natural, soft] =
                [false, body.kind == Kind::Bomb].map(|is_soft| scorer.costs.score(body, is_soft));
            scorer.rules.for_each_pool(
                body,
                whole,
                |_| true,
                |cards, _| {
                    if !cards.naturals.is_empty() {
                        items.push(Item {
                            cards,
                            body,
                            score: if cards.wilds > 0 { soft } else { natural },
                        });
                    }
                },
            );
        });
        add_all(&mut parts, &items);
        Ok(parts)
    }

    /// The score of `naturals` with each number of wild cards.
    #[inline]
    pub fn by_wilds(&self, naturals: Hand) -> impl Fn(u8) -> Score {
        let scores = &self.scores[self.number(Pool { naturals, wilds: 0 })..];
        |wilds| scores[LANES * usize::from(wilds)]
    }

    /// The cards of each play in a best split of `part`. Lower bodies choose first, and spend the
    /// fewest wild cards.
    pub fn split(&self, mut part: Pool) -> impl Iterator<Item = Pool> {
        let after = |part: Pool, item: &Item| {
            let naturals = part.naturals.without(item.cards.naturals)?;
            let rest = Pool { naturals, wilds: part.wilds.checked_sub(item.cards.wilds)? };
            let [whole, others] = [part, rest].map(|pool| self.scores[self.number(pool)]);
            (item.score + others == whole).then_some(rest)
        };
        let mut best: Vec<&Item> =
            self.items.iter().filter(|item| after(part, item).is_some()).collect();
        best.sort_by_key(|Item { cards, body, .. }| {
            (body.lowest, !body.kind.is_chain(), cards.wilds, kicker_order(cards.naturals))
        });
        std::iter::from_fn(move || {
            let (item, rest) = best.iter().find_map(|item| Some((item, after(part, item)?)))?;
            part = rest;
            Some(item.cards)
        })
    }

    fn unsolved(whole: Pool) -> Result<Parts, Error> {
        let mut strides = [0; _];
        let (mut in_lanes, mut lanes, mut used) = (RankSet::EMPTY, [Hand::EMPTY; LANES], 1);
        let mut digits = Vec::with_capacity(Rank::ALL.len());
        digits.push(Digit { rank: None, most: whole.wilds, stride: LANES });
        let mut size = LANES * usize::from(whole.wilds + 1);
        // Few plays have a scarce rank, so with those as the highest digits, most plays skip most blocks.
        let mut ranks: Vec<Rank> = whole.naturals.at_least(1).collect();
        ranks.sort_by_key(|&rank| Reverse(whole.naturals.count(rank)));
        for rank in ranks {
            let most = whole.naturals.count(rank);
            let values = usize::from(most + 1);
            if used * values <= LANES {
                for lane in used..used * values {
                    lanes[lane] = lanes[lane - used].plus(Hand::of_rank(rank, 1));
                }
                in_lanes = in_lanes | RankSet::run(rank, 1);
                strides[rank.index()] = used as u32;
                used *= values;
            } else {
                digits.push(Digit { rank: Some(rank), most, stride: size });
                strides[rank.index()] = size as u32;
                size *= values;
            }
        }
        // A spare block takes the lanes that a play shifts past the last one.
        let mut scores = Vec::new();
        scores.try_reserve_exact(size + LANES)?;
        scores.resize(size + LANES, NEVER);
        scores[0] = 0;
        Ok(Parts { strides, in_lanes, lanes, digits, scores, items: Vec::new() })
    }

    #[inline(always)]
    fn number(&self, part: Pool) -> usize {
        let by_rank = zip(part.naturals.counts(), self.strides);
        let naturals: u32 = by_rank.map(|(count, stride)| u32::from(count) * stride).sum();
        naturals as usize + LANES * usize::from(part.wilds)
    }

    /// Lists, in rising order, the blocks whose parts may have to be joined by `cards`.
    ///
    /// Plays are added in the order of their numbers, so the earlier plays of a split have no digit
    /// above the highest of this one. That leaves out most blocks.
    #[inline(always)]
    fn list_blocks(&self, cards: Pool, number: usize, blocks: &mut Vec<usize>) {
        blocks.clear();
        blocks.push(0);
        for digit in self.digits.iter().take_while(|digit| digit.stride <= number) {
            for lower in 0..blocks.len() * usize::from(digit.most - digit.of(cards)) {
                blocks.push(blocks[lower] + digit.stride);
            }
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn add_all(parts: &mut Parts, items: &[Item]) {
    let key =
        |(index, item): (usize, &Item)| (parts.number(item.cards) as u64) << 32 | index as u64;
    let mut keys: Vec<u64> = items.iter().enumerate().map(key).collect();
    keys.sort_unstable();
    let all = parts.lanes.iter().copied().max().unwrap();
    let room = parts.lanes.map(|cards| all.minus(cards));
    let (mut blocks, mut listed) = (Vec::with_capacity(parts.scores.len() / LANES), usize::MAX);
    parts.items.reserve(items.len());
    for key in keys {
        let (number, item) = ((key >> 32) as usize, items[key as u32 as usize]);
        if item.score >= parts.scores[number] {
            continue;
        }
        parts.items.push(item);
        if listed != number / LANES {
            parts.list_blocks(item.cards, number, &mut blocks);
            listed = number / LANES;
        }
        let own = item.cards.naturals.only(parts.in_lanes);
        let by_lane: [Score; LANES] =
            from_fn(|lane| if room[lane].contains(own) { item.score } else { NEVER });
        for _ in 0..if number < LANES { 4 } else { 1 } {
            for &block in &blocks {
                let without = &parts.scores[block..][..LANES];
                let with: [Score; LANES] = from_fn(|lane| without[lane] + by_lane[lane]);
                for (best, with) in zip(&mut parts.scores[block + number..][..LANES], with) {
                    *best = with.min(*best);
                }
            }
        }
    }
}
