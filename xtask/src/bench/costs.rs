//! Plans and moves under the `player` costs: random deals beside the baseline, and the worst hands.

use std::hint::black_box;

use anyhow::{Result, ensure};
use ddz::{Adviser, Costs, Hand, Holding, Preset, Rank, Solver};
use ddz_contest::Deal;

use super::Bench;
use super::measure::{each, heading, median, rounded, row, show};
use crate::hunt::widest_rules;

/// The slowest hands that hill climbing found under `douzero`, with their wild ranks.
const WORST: [(&str, &str); 7] = [
    ("445555777888QQQKKKAAA222R", ""),
    ("3334446667778999TTTKKKAAA", ""),
    ("345678999TTTJQKA2222", "2"),
    ("3333456789TJQKA2222R", "3,2"),
    ("34556678899TTJJQQKKAA2222", "2"),
    ("3333788889999TTTJJQQK2222", "3,2"),
    ("333345678899TTTJJQQKA2222", "3,2"),
];

const WORST_OF_ANY_RULES: [(&str, &str); 2] =
    [("3445566778899TTJQKA2222BR", "2"), ("3333456778899TTJQKA2222BR", "3,2")];

fn player(preset: Preset) -> Result<Adviser> {
    Ok(Adviser::new(Solver::preset(preset), Some(Costs::named("player")?)))
}

/// The plan must come to the least cost, and no first move to less.
fn check(adviser: &Adviser, holding: Holding) -> Result<()> {
    let cost = |play| adviser.costs().map_or(1, |costs| costs.of(&play));
    let (least, moves) = (adviser.min_cost(holding)?, adviser.moves(holding, None)?);
    let by_plan: i64 = adviser.plan(holding)?.into_iter().map(cost).sum();
    let by_moves = moves.iter().filter_map(|lead| Some(cost(lead.play?) + lead.cost_left)).min();
    // A group of cards is one move, which need not be in its cheapest reading.
    ensure!(by_plan == least && by_moves >= Some(least), "{holding:?} has two least costs");
    Ok(())
}

fn deals(bench: &mut Bench, solve: Option<f64>) -> Result<()> {
    let hands = bench.deal(Deal::Uniform, 20, bench.hands.min(100_000));
    let wild = hands.iter().zip(Rank::ALL[..13].iter().cycle());
    let wild: Vec<Holding> =
        wild.map(|(hand, &rank)| hand.with_wild(rank)).collect::<Result<_, _>>()?;
    let plain: Vec<Holding> = hands.into_iter().map(Holding::from).collect();

    let columns = ["Path", "Time a hand", "Times the baseline's solve time"];
    heading("The `player` costs, uniform hands of 20 cards", &columns);
    for (preset, holdings, note) in [
        (Preset::Noip, &plain, ""),
        (Preset::DouZero, &plain, ""),
        (Preset::DouZero, &wild, ", a wild rank"),
    ] {
        let adviser = player(preset)?;
        holdings.iter().take(100).try_for_each(|&holding| check(&adviser, holding))?;
        for (path, time) in [
            ("the cheapest plan", each(holdings, |holding| adviser.plan(holding))),
            ("all moves", each(holdings, |holding| adviser.moves(holding, None))),
        ] {
            let ratio =
                solve.map_or("–".to_owned(), |solve| format!("{}×", rounded(time / solve)));
            row(&[format!("`{preset}`{note}, {path}"), show(time), ratio]);
        }
    }
    Ok(())
}

fn worst() -> Result<()> {
    let columns = ["Rules", "Hand", "Wild", "The cheapest plan", "All leads", "Their number"];
    heading("Costs, the slowest hands found", &columns);
    let widest =
        Adviser::new(Solver::new(widest_rules()), Some(Costs::from_toml("default = 1", "equal")?));
    for (name, adviser, hands) in [
        ("`douzero`, under `player`", player(Preset::DouZero)?, &WORST[..]),
        ("Every play allowed, at equal costs", widest, &WORST_OF_ANY_RULES),
    ] {
        for &(cards, wild) in hands {
            let holding = cards.parse::<Hand>()?.with_wilds(wild.parse()?)?;
            check(&adviser, holding)?;
            row(&[
                name.to_owned(),
                format!("`{cards}`"),
                wild.to_owned(),
                show(median(|| drop(black_box(adviser.plan(holding))))),
                show(median(|| drop(black_box(adviser.moves(holding, None))))),
                adviser.moves(holding, None)?.len().to_string(),
            ]);
        }
    }
    Ok(())
}

/// `solve` is the baseline's time for a uniform hand of 20 cards.
pub fn run(bench: &mut Bench, solve: Option<f64>) -> Result<()> {
    deals(bench, solve)?;
    worst()
}
