//! The moves of many turns.

use std::hint::black_box;

use anyhow::{Result, ensure};
use ddz::{Adviser, Costs, Hand, MoveBatch, Preset, Solver, Turn};
use ddz_contest::Deal;

use super::Bench;
use super::measure::{median, rounded};
use super::ratios::report;

/// The turns of whole games, in which each player picks any legal move. They are shuffled, as the
/// turns of many games at once would be. What lies on the table is given as cards.
fn game_turns(
    solver: &Solver,
    count: usize,
    wild_ranks: usize,
    random: &mut fastrand::Rng,
) -> Result<Vec<Turn>> {
    let (mut turns, mut batch) = (Vec::new(), MoveBatch::new());
    while turns.len() < count {
        let mut hands = crate::deal::hands(&[20, 17, 17], random)?;
        let wild = crate::deal::wild(wild_ranks, random)?;
        let (mut seat, mut leader, mut on_table) = (0, 0, Hand::EMPTY);
        while !hands[leader].is_empty() {
            let against = if seat == leader { Hand::EMPTY } else { on_table };
            let turn = Turn::new(hands[seat].with_wilds(wild)?, against);
            solver.moves_batch([turn], &mut batch)?;
            let cards = batch.cards()[random.usize(batch.range(0))];
            if let Some(rest) = hands[seat].without(cards).filter(|_| !cards.is_empty()) {
                (hands[seat], on_table, leader) = (rest, cards, seat);
            }
            turns.push(turn);
            seat = (seat + 1) % hands.len();
        }
    }
    random.shuffle(&mut turns);
    turns.truncate(count);
    Ok(turns)
}

/// Adds its rows to the open table.
pub fn run(bench: &mut Bench, baseline: Option<f64>) -> Result<()> {
    let solver = Solver::preset(Preset::DouZero);
    let random = &mut fastrand::Rng::with_seed(bench.seed);
    let turns = game_turns(&solver, bench.hands, 0, random)?;
    let wild_turns = game_turns(&solver, bench.hands.min(20_000), 1, random)?;
    let some_turns = turns[..wild_turns.len()].to_vec();
    let leads = bench.deal(Deal::Uniform, 20, bench.hands);
    let leads: Vec<Turn> = leads.into_iter().map(|hand| Turn::new(hand, Hand::EMPTY)).collect();
    for (name, turns) in [("turns", turns), ("leads", leads)] {
        // A caller holds two hands for each turn, and not the larger `Turn`.
        let pairs: Vec<_> =
            turns.iter().map(|turn| (turn.holding.hand(), turn.against.cards())).collect();
        let mut batch = MoveBatch::new();
        let mut fill = |pairs: &[(Hand, Hand)]| {
            let filled =
                solver.moves_batch(pairs.iter().map(|&(h, a)| Turn::new(h, a)), &mut batch);
            filled.map_or(0, |()| batch.cards().len())
        };
        let moves = fill(&pairs);
        let each = rounded(moves as f64 / pairs.len() as f64);
        for size in [1, 64, 1000, pairs.len()] {
            let mut found = 0;
            let time = median(|| found = pairs.chunks(size).map(&mut fill).sum());
            ensure!(found == moves, "batches of {size} give other moves");
            let path = format!("`moves_batch`, {name} of {each} moves, {size} a call");
            report(&path, time / pairs.len() as f64, baseline);
        }
    }
    let mut batch = MoveBatch::new();
    solver.moves_batch(some_turns, &mut batch)?;
    let time = median(|| (0..batch.turns()).for_each(|turn| _ = black_box(batch.best(turn))));
    report("`best`, for each of those turns", time / batch.turns() as f64, baseline);
    for (note, costs) in [("", None), (", under `player`", Some(Costs::named("player")?))] {
        let (adviser, mut filled) = (Adviser::new(solver.clone(), costs), Ok(()));
        let time = median(|| filled = adviser.moves_batch(wild_turns.iter().copied(), &mut batch));
        filled?;
        let each = rounded(batch.cards().len() as f64 / batch.turns() as f64);
        let path = format!("`moves_batch`, turns of {each} moves with a wild rank{note}");
        report(&path, time / batch.turns() as f64, baseline);
    }
    Ok(())
}
