//! The best score of every part of a pool at once, in plays that each have a natural card.
//!
//! It is the knapsack method: each play is added to every part that has room for it. It relies on no
//! floor, so whatever the costs, the work is at most the plays times the parts. A hand of 25 cards
//! has under two million parts.
//!
//! A part is numbered by its counts as digits, so adding a play to it adds the play's number. The
//! parts that differ only in their lowest digits are one *block*, which is improved as one vector.

use std::array::from_fn;
use std::cmp::Reverse;
use std::iter::{self, zip};

use multiversion::multiversion;

use super::Scorer;
use super::scores::{NEVER, Score};
use crate::cards::{Hand, Holding, Pool, Rank, RankSet};
use crate::memory::try_collect;
use crate::rules::{Body, Kind, kicker_order};
use crate::words::Error;

/// The parts in a block.
const LANES: usize = 32;

/// A play in which all wild cards are alike.
#[derive(Clone, Copy, Debug)]
struct Item {
    cards: Pool,
    body: Body,
    score: Score,
}

#[derive(Clone, Debug)]
pub(super) struct Parts {
    numbering: Numbering,
    /// By number. A part with no such split has about [`NEVER`].
    scores: Vec<Score>,
    /// The plays that are the best split of their own cards. No other is in any best split.
    items: Vec<Item>,
}

impl Parts {
    pub fn new(scorer: &Scorer, whole: Holding) -> Result<Parts, Error> {
        let (mut items, mut memory) = (Vec::with_capacity(256), Ok(()));
        scorer.rules.for_each_body(whole.pool(), |body| {
            let natural = scorer.costs.score(body, false);
            let with_wilds = scorer.costs.score(body, body.kind == Kind::Bomb);
            let push = |cards: Pool, _| {
                let score = if cards.wilds == 0 { natural } else { with_wilds };
                match items.try_reserve(1) {
                    Ok(()) if cards.naturals.is_empty() => {}
                    Ok(()) => items.push(Item { cards, body, score }),
                    error => memory = error,
                }
            };
            scorer.rules.for_each_pool(body, whole, |_| true, push);
        });
        memory?;
        let numbering = Numbering::new(whole.pool());
        let key =
            |(index, item): (usize, &Item)| (numbering.of(item.cards) as u64) << 32 | index as u64;
        let mut order = try_collect(items.iter().enumerate().map(key))?;
        order.sort_unstable();
        let scores = try_collect(iter::repeat_n(NEVER, numbering.end))?;
        let mut parts = Parts { numbering, scores, items: Vec::new() };
        parts.items.try_reserve_exact(items.len())?;
        parts.scores[EMPTY] = 0;
        add_in_order(&mut parts, &items, &order);
        Ok(parts)
    }

    /// The score of `naturals` with each number of wild cards.
    #[inline]
    pub fn by_wilds(&self, naturals: Hand) -> impl Fn(u8) -> Score {
        let scores = &self.scores[EMPTY + self.numbering.of(Pool { naturals, wilds: 0 })..];
        |wilds| scores[LANES * usize::from(wilds)]
    }

    /// The cards of each play in a best split of `part`. Of equally good splits, it is the one in
    /// which lower bodies spend fewer wild cards, and leave the lower kickers to the others.
    pub fn split(&self, mut part: Pool) -> impl Iterator<Item = Pool> {
        let score = |pool: Pool| self.by_wilds(pool.naturals)(pool.wilds);
        let after = move |part: Pool, item: &Item| {
            let naturals = part.naturals.without(item.cards.naturals)?;
            let rest = Pool { naturals, wilds: part.wilds.checked_sub(item.cards.wilds)? };
            (item.score + score(rest) == score(part)).then_some(rest)
        };
        let mut best = Vec::from_iter(&self.items);
        iter::from_fn(move || {
            best.retain(|item| after(part, item).is_some());
            let item = best.iter().min_by_key(|Item { cards, body, .. }| {
                (
                    body.lowest,
                    !body.kind.is_chain(),
                    cards.wilds,
                    Reverse(kicker_order(cards.naturals)),
                )
            })?;
            part = after(part, item)?;
            Some(item.cards)
        })
    }
}

/// Where the scores start. The spare block before it is read by lanes that cannot take a play.
const EMPTY: usize = LANES;

/// Adds the plays by their numbers, which `order` has above their indexes. Those of one block go
/// together, since they fit the same blocks.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn add_in_order(parts: &mut Parts, items: &[Item], order: &[u64]) {
    let Parts { numbering, scores, items: useful } = parts;
    let number = |key: &u64| (key >> 32) as usize;
    let (mut offers, mut blocks) = (Vec::with_capacity(LANES), Vec::with_capacity(256));
    for keys in order.chunk_by(|a, b| number(a) / LANES == number(b) / LANES) {
        let own_block = EMPTY + number(&keys[0]) / LANES * LANES;
        offers.clear();
        for key in keys {
            let (item, number) = (items[*key as u32 as usize], number(key));
            if item.score < scores[EMPTY + number] {
                let in_lanes = item.cards.naturals.only(numbering.in_lanes);
                let by_lane = |lane: usize| {
                    if numbering.lanes[lane].contains(in_lanes) { item.score } else { NEVER }
                };
                let offer = Offer { number, by_lane: from_fn(by_lane) };
                // A play of the first block builds on that same block, once for each time it is made.
                for _ in 0..if number < LANES { 4 } else { 1 } {
                    improve(scores, own_block, std::slice::from_ref(&offer));
                }
                offers.push(offer);
                useful.push(item);
            }
        }
        if !offers.is_empty() {
            numbering.list_blocks(items[keys[0] as u32 as usize].cards, own_block, &mut blocks);
            // Later blocks see what earlier ones gained, so a play can be made several times.
            for &block in &blocks[1..] {
                improve(scores, block, &offers);
            }
        }
    }
}

/// A play's number, and its score in the lanes that hold its cards.
struct Offer {
    number: usize,
    by_lane: [Score; LANES],
}

/// Offers each part of a block each play, with the best split of what that leaves.
#[inline(always)]
fn improve(scores: &mut [Score], block: usize, offers: &[Offer]) {
    let mut best = [0; LANES];
    best.copy_from_slice(&scores[block..][..LANES]);
    for Offer { number, by_lane } in offers {
        let rests = &scores[block - number..][..LANES];
        for lane in 0..LANES {
            best[lane] = best[lane].min(rests[lane] + by_lane[lane]);
        }
    }
    scores[block..][..LANES].copy_from_slice(&best);
}

/// Numbers the parts of one pool. The lowest digits are the ranks that fit a block, the next is the
/// wild cards, and then come the other ranks.
#[derive(Clone, Debug)]
struct Numbering {
    whole: Pool,
    /// What one natural card of each rank adds to a number. A wild card adds a block.
    strides: [u32; Rank::ALL.len()],
    /// The ranks that are counted within a block, and the cards of each lane.
    in_lanes: RankSet,
    lanes: [Hand; LANES],
    /// The other ranks, from the lowest digit up.
    higher: Vec<Rank>,
    /// Where the scores end.
    end: usize,
}

impl Numbering {
    fn new(whole: Pool) -> Numbering {
        let (mut strides, mut higher) = ([0; _], Vec::with_capacity(Rank::ALL.len()));
        let (mut in_lanes, mut lanes, mut used) = (RankSet::EMPTY, [Hand::EMPTY; LANES], 1);
        let (naturals, mut size) = (whole.naturals, LANES * usize::from(whole.wilds + 1));
        // Few plays have a scarce rank, so with those as the highest digits, most plays skip most blocks.
        for count in (1..=4).rev() {
            let values = usize::from(count + 1);
            for rank in naturals.at_least(count) & !naturals.at_least(count + 1) {
                if used * values <= LANES {
                    for lane in used..used * values {
                        lanes[lane] = lanes[lane - used].plus(Hand::of_rank(rank, 1));
                    }
                    in_lanes = in_lanes | RankSet::run(rank, 1);
                    (strides[rank.index()], used) = (used as u32, used * values);
                } else {
                    higher.push(rank);
                    (strides[rank.index()], size) = (size as u32, size * values);
                }
            }
        }
        Numbering { whole, strides, in_lanes, lanes, higher, end: EMPTY + size }
    }

    #[inline(always)]
    fn of(&self, part: Pool) -> usize {
        let by_rank = zip(part.naturals.counts(), self.strides);
        let naturals: u32 = by_rank.map(|(count, stride)| u32::from(count) * stride).sum();
        naturals as usize + LANES * usize::from(part.wilds)
    }

    /// Lists the blocks that a play of `cards` may improve, in rising order from its `own`.
    ///
    /// Plays are added in the order of their numbers, so the earlier plays of a split have no digit
    /// above the highest of this one. That leaves out most blocks.
    #[inline(always)]
    fn list_blocks(&self, cards: Pool, own: usize, blocks: &mut Vec<usize>) {
        let spare = self.whole.naturals.minus(cards.naturals);
        let ranks = self
            .higher
            .iter()
            .map(|&rank| (self.strides[rank.index()] as usize, spare.count(rank)));
        let digits = iter::once((LANES, self.whole.wilds - cards.wilds)).chain(ranks);
        blocks.clear();
        blocks.push(own);
        for (stride, spare) in digits.take_while(|&(stride, _)| EMPTY + stride <= own) {
            for lower in 0..blocks.len() * usize::from(spare) {
                blocks.push(blocks[lower] + stride);
            }
        }
    }
}
