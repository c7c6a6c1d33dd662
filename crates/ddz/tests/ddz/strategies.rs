//! Seeded strategies. The library's own unit tests use this file too.

use proptest::option;
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

use crate::{Hand, Kind, Rank, Rules, Setting, Value, Values};

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer or another run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    match std::env::var_os("PROPTEST_CASES") {
        Some(_) => config,
        None => ProptestConfig { cases, rng_seed: RngSeed::Fixed(2015), ..config },
    }
}

/// Hands from the whole deck, from a few ranks, or from neighbouring ranks.
pub fn any_hand(most: usize) -> impl Strategy<Value = Hand> {
    let neighbours = (0..13usize, 3..10usize)
        .prop_map(|(lowest, length)| Rank::ALL[lowest..15.min(lowest + length)].to_vec());
    let ranks =
        prop_oneof![Just(Rank::ALL.to_vec()), subsequence(Rank::ALL.to_vec(), 2..9), neighbours];
    ranks.prop_flat_map(move |ranks| {
        let deck: Vec<Rank> = Hand::DECK.cards().filter(|rank| ranks.contains(rank)).collect();
        let most = most.min(deck.len());
        let size = prop_oneof![0..=most, most * 2 / 3..=most];
        let cards = size.prop_flat_map(move |size| subsequence(deck.clone(), size));
        cards.prop_map(|cards| Hand::from_ranks(cards).unwrap())
    })
}

/// Any value of every setting that makes a valid rule set.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let value = |setting: Setting| match (setting, setting.values()) {
        (Setting::Play(Kind::Solo | Kind::Bomb), _) => Just(Some(true.into())).boxed(),
        (_, Values::Flag) => proptest::bool::weighted(0.7).prop_map(|f| Some(f.into())).boxed(),
        (Setting::MostCards, _) => {
            option::weighted(0.7, (12..=24i64).prop_map(Value::Number)).boxed()
        }
        (_, Values::Number(range)) => {
            // Long shortest chains would seldom be held, and seldom fit in a play.
            let (least, most) = range.into_inner();
            let most = if setting.key().ends_with("shortest") { least + 2 } else { most };
            option::weighted(0.6, (least..=most).prop_map(Value::from)).boxed()
        }
    };
    let values: Vec<_> = Setting::all().map(value).collect();
    values.prop_map(|values| {
        // A value that contradicts the earlier ones is left out. Solos and bombs must come first.
        let start = Rules::builder().name("random");
        let start = start.set(Setting::Play(Kind::Solo), true).set(Setting::Play(Kind::Bomb), true);
        Setting::all().zip(values).fold(start.build().unwrap(), |rules, (setting, value)| {
            let changed =
                value.and_then(|value| rules.to_builder().set(setting, value).build().ok());
            changed.unwrap_or(rules)
        })
    })
}
