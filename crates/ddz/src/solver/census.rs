//! How all hands of one size are spread over play counts.

use std::iter::zip;

use rayon::prelude::*;

use super::Solver;
use crate::cards::{Hand, Rank, RankSet};
use crate::table::Table;
use crate::words::{Error, ErrorKind, message};

/// From this size up, and as far from zero, there are at most 560,000 hands: few enough to
/// search one by one.
const FEW_HANDS_FROM: usize = 45;

/// All hands of one size, by their fewest plays.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The counts that occur, fewest plays first.
    pub by_plays: Vec<CensusRow>,
    /// The wrapping sum over all hands of `plays * mix(hand.packed())`, where `mix` is the
    /// SplitMix64 finaliser. It lets another solver check itself on every hand at once.
    pub checksum: u64,
}

/// The hands that take one number of plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct CensusRow {
    /// The fewest plays.
    pub plays: u8,
    /// Distinct hands without suits. The two jokers are distinct.
    pub hands: u64,
    /// The same hands with suits.
    pub deals: u64,
}

impl Solver {
    /// Solves every hand of `cards` cards, on all cores, compiling a table first where that pays.
    ///
    /// `progress` is told of each piece of work done, as a share of the whole.
    ///
    /// # Errors
    ///
    /// If the size has too many hands to search and is too large for a table, or if memory runs out.
    pub fn census(&self, cards: usize, progress: impl Fn(f64) + Sync) -> Result<Census, Error> {
        let deck = Hand::DECK.len();
        let few_hands = cards <= deck - FEW_HANDS_FROM || (FEW_HANDS_FROM..=deck).contains(&cards);
        if few_hands || self.table().is_some_and(|table| cards <= table.max_cards()) {
            return Ok(self.count_all(cards, progress));
        }
        let most = Table::MAX_CARDS;
        if cards > most {
            let cause = message!(
                "a census of {cards} cards is out of reach; the limit is 0 to {most} cards, \
                 which fit a table, or {FEW_HANDS_FROM} to 54, which are few enough to search",
                "无法统计 {cards} 张牌的全部手牌；只能统计 0 到 {most} 张（可以查表）\
                 或 {FEW_HANDS_FROM} 到 54 张（数量少，可以逐一搜索）"
            );
            return Err(Error::new(ErrorKind::OverLimit, cause));
        }
        let table = Table::compile(self.rules().clone(), cards, |share| progress(share * 0.9));
        let solver = Solver::from_table(table?);
        Ok(solver.count_all(cards, |share| progress(share * 0.1)))
    }

    /// Pairs each set of upper cards with all sets of lower cards that complete it.
    fn count_all(&self, cards: usize, progress: impl Fn(f64) + Sync) -> Census {
        let lower = Hand::DECK.only(RankSet::below(Rank::Nine));
        let upper = Hand::DECK.minus(lower);
        let lows: Vec<Vec<(Hand, u64)>> = (0..=cards)
            .map(|size| lower.subsets(size).map(|low| (low, deals(low))).collect())
            .collect();
        let sizes = (0..=cards).filter(|&size| !lows[cards - size].is_empty());
        let highs: Vec<Hand> = sizes.flat_map(|size| upper.subsets(size)).collect();
        let lows_for = |high: Hand| &lows[cards - high.len()];
        let total: usize = highs.iter().map(|&high| lows_for(high).len()).sum();

        let count_batch = |highs: &[Hand]| {
            let mut tally = Tally::new();
            highs.iter().for_each(|&high| tally.count(self, high, lows_for(high)));
            progress(tally.rows.iter().map(|row| row.hands).sum::<u64>() as f64 / total as f64);
            tally
        };
        let tally = highs.par_chunks(64).map(count_batch).reduce(Tally::new, Tally::merge);
        let by_plays = tally.rows.into_iter().filter(|row| row.hands > 0).collect();
        Census { by_plays, checksum: tally.checksum }
    }
}

struct Tally {
    /// By plays.
    rows: Vec<CensusRow>,
    checksum: u64,
}

impl Tally {
    fn new() -> Tally {
        let rows = (0..=u8::MAX).map(|plays| CensusRow { plays, hands: 0, deals: 0 }).collect();
        Tally { rows, checksum: 0 }
    }

    fn count(&mut self, solver: &Solver, high: Hand, lows: &[(Hand, u64)]) {
        let hands: Vec<Hand> = lows.iter().map(|&(low, _)| high.plus(low)).collect();
        if !hands.first().is_some_and(|&hand| solver.table_covers(hand)) {
            return hands.into_iter().for_each(|hand| self.search(solver, hand));
        }
        let mut plays = vec![0; hands.len()];
        solver.min_plays_batch(&hands, &mut plays);
        let high_deals = deals(high);
        for ((hand, plays), (_, low_deals)) in zip(zip(hands, plays), lows) {
            self.add(hand, plays, high_deals * low_deals);
        }
    }

    /// Searches only the first of a hand's mirror images, and counts them all then.
    fn search(&mut self, solver: &Solver, hand: Hand) {
        let images = hand.mirror_images();
        if images[0] == hand {
            let plays = solver.min_plays(hand);
            let distinct = images.chunk_by(Hand::eq).map(|same| same[0]);
            distinct.for_each(|image| self.add(image, plays, deals(image)));
        }
    }

    #[inline]
    fn add(&mut self, hand: Hand, plays: u8, deals: u64) {
        let row = &mut self.rows[usize::from(plays)];
        row.hands += 1;
        row.deals += deals;
        self.checksum = self.checksum.wrapping_add(mix(hand.packed()).wrapping_mul(plays.into()));
    }

    fn merge(mut self, other: Tally) -> Tally {
        for (row, other) in zip(&mut self.rows, other.rows) {
            row.hands += other.hands;
            row.deals += other.deals;
        }
        Tally { checksum: self.checksum.wrapping_add(other.checksum), ..self }
    }
}

/// The ways to give a hand suits.
fn deals(hand: Hand) -> u64 {
    RankSet::SUITED.map(|rank| [1, 4, 6, 4, 1][usize::from(hand.count(rank))]).product()
}

fn mix(key: u64) -> u64 {
    let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}
