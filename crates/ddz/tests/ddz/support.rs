//! Solvers and hands that the tests share.

use std::sync::LazyLock;

use ddz::{Hand, Holding, Preset, Rank, Solver, WildRanks};
use proptest::prelude::*;
use proptest::sample::select;

pub use crate::strategies::*;

/// The example rule files that follow the play list of a public game.
pub const HOUSE_LISTS: [&str; 5] =
    ["botzone-1", "distinct-wings", "distinct-on-fours", "any-wings", "no-high-kickers"];

/// The presets and the example rule files.
pub static SOLVERS: LazyLock<Vec<Solver>> = LazyLock::new(|| {
    let file = |name| format!("{}/../../examples/rules/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    let examples =
        ["pagat", "noip-joker-pair", "house", "long-bombs"].into_iter().chain(HOUSE_LISTS);
    let examples = examples.map(|n| Solver::open(file(n)).unwrap());
    Preset::ALL.into_iter().map(Solver::preset).chain(examples).collect()
});

pub fn solver(name: &str) -> &'static Solver {
    SOLVERS.iter().find(|solver| solver.rules().name() == name).unwrap()
}

pub fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

pub fn wild(text: &str, ranks: &str) -> Holding {
    hand(text).with_wilds(ranks.parse().unwrap()).unwrap()
}

/// The name of the kind of an error that must have come.
#[track_caller]
pub fn kind_of<T: std::fmt::Debug>(result: Result<T, ddz::Error>) -> &'static str {
    result.unwrap_err().kind().name()
}

/// Other cards in the same deal.
pub fn in_deal_of(holding: Holding, cards: Hand) -> Holding {
    cards.with_wilds(holding.wild_ranks()).unwrap()
}

pub fn any_solver() -> impl Strategy<Value = &'static Solver> {
    select(SOLVERS.iter().collect::<Vec<_>>())
}

/// A hand with one or two wild ranks, which are usually ranks that it holds.
pub fn any_wild(most: usize) -> impl Strategy<Value = Holding> {
    any_hand(most).prop_flat_map(|hand| {
        let ranks: Vec<_> =
            hand.cards().filter(|rank| !rank.is_joker()).chain([Rank::Ten]).collect();
        proptest::collection::vec(select(ranks), 1..=2).prop_map(move |mut ranks| {
            ranks.dedup();
            hand.with_wilds(WildRanks::new(ranks).unwrap()).unwrap()
        })
    })
}

pub fn any_holding(most_plain: usize, most_wild: usize) -> impl Strategy<Value = Holding> {
    prop_oneof![any_hand(most_plain).prop_map(Holding::from), any_wild(most_wild)]
}
