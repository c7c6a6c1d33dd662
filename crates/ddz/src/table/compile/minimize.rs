//! The second step of compiling: from all the counts to a small automaton.
//!
//! What a prefix of a hand means is its *future*: the hand's count for each suffix that the size
//! limit still allows. Suffixes are listed smallest first, so a prefix that has used more cards has
//! a shorter future. It can share the state of any prefix whose future starts the same way.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::TryReserveError;

use foldhash::{HashMap, HashMapExt};
use rayon::prelude::*;

use super::by_size::{BySize, half_numbered};
use super::solve_all::Row;
use crate::memory::try_collect;
use crate::table::Edges;
use crate::table::automaton::{Automaton, HALF_RANKS, HALVES, HEADS, SYMBOLS};

struct State {
    /// The most cards in a suffix.
    allowance: usize,
    future: Vec<u8>,
}

/// The state that each edge leads to, and those states.
type Layer = Result<(Vec<u32>, Vec<State>), TryReserveError>;

pub(super) fn minimize(rows: Vec<Row>, max_cards: usize) -> Result<Edges, TryReserveError> {
    let (first, after_first) = first_layer(rows, max_cards)?;
    let (second, after_second) = next_layer(&after_first, 4)?;
    let (third, after_third) = next_layer(&after_second, 2)?;
    let (last, ends) = next_layer(&after_third, 0)?;
    assert!(ends.iter().all(|end| end.future.len() == 1), "nothing follows a whole hand");
    let counts = last.iter().map(|&end| ends[end as usize].future[0]).collect();
    let layers = [first, second, third];
    Ok(match Edges::are_narrow([after_first.len(), after_second.len(), after_third.len()]) {
        true => Edges::Narrow(pack(layers, counts)),
        false => Edges::Wide(pack(layers, counts)),
    })
}

fn pack<const WIDTH: usize>(layers: [Vec<u32>; 3], counts: Vec<u8>) -> Automaton<WIDTH> {
    let edge = |state: &u32| std::array::from_fn(|byte| state.to_le_bytes()[byte]);
    Automaton {
        layers: layers.map(|layer| layer.iter().map(edge).collect()),
        counts: Cow::Owned(counts),
    }
}

fn first_layer(rows: Vec<Row>, max_cards: usize) -> Layer {
    let allowance = |edge: usize| {
        let (head, high) = (edge / HALVES, edge % HALVES);
        max_cards.checked_sub(head % 5 + head / 5 + half_numbered(high).len())
    };
    merge((0..HEADS * HALVES).map(allowance).collect(), &BySize::new(HALF_RANKS), |edge| {
        rows[edge % HALVES].counts().iter().map(move |lanes| lanes[edge / HALVES])
    })
}

/// The layer that reads the two ranks above the lowest `ranks_left`.
fn next_layer(states: &[State], ranks_left: usize) -> Layer {
    let (before, after) = (BySize::new(ranks_left + 2), BySize::new(ranks_left));
    let symbols: [_; SYMBOLS] = std::array::from_fn(|n| half_numbered(n).raised(ranks_left));
    let positions: [Vec<u16>; SYMBOLS] = symbols
        .map(|symbol| after.hands.iter().map(|&rest| before.position(symbol.plus(rest))).collect());
    let allowances = |state: &State| symbols.map(|cards| state.allowance.checked_sub(cards.len()));
    merge(states.iter().flat_map(allowances).collect(), &after, |edge| {
        let future = &states[edge / SYMBOLS].future;
        positions[edge % SYMBOLS].iter().map(|&position| future[usize::from(position)])
    })
}

/// Gives each edge a state, largest allowance first. `counts` lists an edge's counts over
/// `suffixes`. An edge with no allowance is past the limit, and leads to the first state.
fn merge<I: Iterator<Item = u8>>(
    allowances: Vec<Option<usize>>,
    suffixes: &BySize,
    counts: impl Fn(usize) -> I + Sync,
) -> Layer {
    let mut edges = vec![0; allowances.len()];
    let mut states: Vec<State> = Vec::new();
    let mut order: Vec<(usize, usize)> =
        (0..edges.len()).filter_map(|edge| Some((edge, allowances[edge]?))).collect();
    order.sort_by_key(|&(_, allowance)| Reverse(allowance));

    for group in order.chunk_by(|a, b| a.1 == b.1) {
        let allowance = group[0].1;
        let length = suffixes.within(allowance);
        let mut known = HashMap::new();
        for (number, state) in states.iter().enumerate() {
            known.entry(&state.future[..length]).or_insert(number);
        }
        let look_up = |&(edge, _): &(usize, usize)| {
            let future = try_collect(counts(edge).take(length))?;
            Ok((edge, known.get(&future[..]).copied().ok_or(future)))
        };
        let mut added = HashMap::new();
        // Futures are long, so only a batch of them is held at a time.
        for batch in group.chunks(1024) {
            added.try_reserve(batch.len())?;
            for found in batch.par_iter().map(look_up).collect::<Vec<Result<_, TryReserveError>>>()
            {
                let (edge, found) = found?;
                let next = states.len() + added.len();
                let state = found.unwrap_or_else(|future| *added.entry(future).or_insert(next));
                edges[edge] = state as u32;
            }
        }
        let mut added: Vec<_> = added.into_iter().collect();
        added.sort_unstable_by_key(|&(_, number)| number);
        states.extend(added.into_iter().map(|(future, _)| State { allowance, future }));
    }
    Ok((edges, states))
}
