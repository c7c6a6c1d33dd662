//! The first step of compiling: the fewest plays for every hand up to a size.
//!
//! A hand is split into its low chain ranks, its high chain ranks, and its head of twos and jokers.
//! All heads share one 16-byte vector, and the hands with the same high half form one row.

use std::collections::{BTreeMap, TryReserveError};
use std::sync::Arc;

use rayon::prelude::*;

use super::by_size::{BySize, half_number};
use crate::cards::{Hand, Rank, RankSet};
use crate::rules::Rules;
use crate::table::automaton::{HALF_RANKS, HALVES, HEADS};

/// One count for each head, at lane `twos + 5 * jokers`.
pub type Lanes = [u8; 16];

const UNSOLVED: u8 = u8::MAX;

/// What a play takes from the low half and from the head.
struct Tail {
    /// The positions of each low half that holds the play and of what it leaves, in rising order.
    steps: Arc<[(u16, u16)]>,
    /// How far the play moves the lanes.
    shift: usize,
    /// All ones in the lanes of the heads that lack the play's twos or jokers.
    lacking: Lanes,
}

/// A row of counts. It starts with a vector of padding, so that lanes can be read shifted.
#[derive(Clone, Default)]
pub struct Row(Vec<Lanes>);

impl Row {
    /// The memory for a row, which the system gives only as it is written.
    fn reserved(lows: usize) -> Result<Row, TryReserveError> {
        let mut lanes = Vec::new();
        lanes.try_reserve_exact(lows + 1).map(|()| Row(lanes))
    }

    fn start(&mut self, lows: usize) {
        self.0.resize(lows + 1, [UNSOLVED; 16]);
    }

    pub fn counts(&self) -> &[Lanes] {
        self.0.get(1..).unwrap_or_default()
    }

    /// Lowers each count to one more than that in `rest` of what the play leaves.
    fn relax(&mut self, rest: &Row, tail: &Tail) {
        let (counts, rest) = (&mut self.0[1..], &rest.0.as_flattened()[16 - tail.shift..]);
        let (rest, _) = rest.as_chunks::<16>();
        for &(low, rest_low) in tail.steps.iter() {
            let Some(best) = counts.get_mut(usize::from(low)) else { break };
            let after = rest[usize::from(rest_low)];
            let old = *best;
            *best =
                std::array::from_fn(|i| old[i].min((after[i] | tail.lacking[i]).saturating_add(1)));
        }
    }
}

/// The plays, by their high half. The jokers are interchangeable, so the red one alone is left out.
fn split_plays(rules: &Rules, max_cards: usize, lows: &BySize) -> BTreeMap<Hand, Vec<Tail>> {
    let mut steps_by_low = BTreeMap::new();
    let mut plays = BTreeMap::<Hand, Vec<Tail>>::new();
    for cards in rules.plays(Hand::DECK).iter().map(|play| play.cards()) {
        let [.., twos, black, red] = cards.counts().map(usize::from);
        if cards.len() > max_cards || red > black {
            continue;
        }
        let low = cards.only(RankSet::below(Rank::ALL[HALF_RANKS]));
        let high = cards.only(RankSet::IN_CHAINS).lowered(HALF_RANKS);
        let steps = steps_by_low.entry(low).or_insert_with(|| {
            let step =
                |&hand: &Hand| Some((lows.position(hand), lows.position(hand.without(low)?)));
            lows.hands.iter().filter_map(step).collect::<Arc<_>>()
        });
        let holds = |lane: usize| lane < HEADS && lane % 5 >= twos && lane / 5 >= black + red;
        plays.entry(high).or_default().push(Tail {
            steps: steps.clone(),
            shift: twos + 5 * (black + red),
            lacking: std::array::from_fn(|lane| if holds(lane) { 0 } else { UNSOLVED }),
        });
    }
    plays
}

/// The memory that the rows of [`solve_all`] take.
pub fn bytes(max_cards: usize) -> usize {
    let halves = BySize::new(HALF_RANKS);
    let lengths = halves.hands.iter().filter_map(|high| max_cards.checked_sub(high.len()));
    lengths.map(|room| halves.within(room)).sum::<usize>().saturating_mul(size_of::<Lanes>())
}

/// The rows, by the number of their high half. A count is right if its hand has at most
/// `max_cards`. `solved` is told of each row's share of the work.
pub fn solve_all(
    rules: &Rules,
    max_cards: usize,
    solved: impl Fn(f64) + Sync,
) -> Result<Vec<Row>, TryReserveError> {
    let halves = BySize::new(HALF_RANKS);
    let plays = split_plays(rules, max_cards, &halves);
    let row_length = |high: Hand| halves.within(max_cards - high.len());
    let highs = &halves.hands[..halves.within(max_cards)];
    let total: usize = highs.iter().map(|&high| row_length(high)).sum();

    // Reserving all rows first makes a lack of memory show at once. The threads start before that.
    let mut rows = vec![Row::default(); HALVES];
    let reserve = |&high: &Hand| Row::reserved(row_length(high));
    rayon::current_num_threads();
    let mut reserved = highs[1..].iter().map(reserve).collect::<Result<Vec<Row>, _>>()?;
    rows[0] =
        first_row(row_length(Hand::EMPTY), plays.get(&Hand::EMPTY).map_or(&[], Vec::as_slice));
    for same_size in highs[1..].chunk_by(|a, b| a.len() == b.len()) {
        let solve = |(&high, mut row): (&Hand, Row)| {
            row.start(row_length(high));
            // Some play must hold the top card, so the other plays can wait for a smaller row.
            let top = high.cards().next_back().expect("only the first row is empty");
            for (&played, tails) in plays.iter().filter(|(played, _)| played.count(top) > 0) {
                let Some(rest) = high.without(played) else { continue };
                tails.iter().for_each(|tail| row.relax(&rows[half_number(rest)], tail));
            }
            solved(row_length(high) as f64 / total as f64);
            (half_number(high), row)
        };
        let unsolved = same_size.par_iter().zip(reserved.par_drain(..same_size.len()));
        for (number, row) in unsolved.map(solve).collect::<Vec<_>>() {
            rows[number] = row;
        }
    }
    Ok(rows)
}

/// The row with no high cards leans on itself, so it is relaxed until it settles.
fn first_row(lows: usize, tails: &[Tail]) -> Row {
    let mut row = Row::default();
    row.start(lows);
    row.0[1][0] = 0;
    loop {
        let before = row.clone();
        tails.iter().for_each(|tail| row.relax(&before, tail));
        if row.0 == before.0 {
            return row;
        }
    }
}
