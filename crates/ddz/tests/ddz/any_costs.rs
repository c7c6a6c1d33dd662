//! A strategy for costs. The library's own unit tests use this file too.

use proptest::prelude::*;

use crate::{Costs, Rules};

/// Built-in costs, or random ones: with many ties, of either sign, or as large as they may be.
pub fn any_costs(rules: Rules) -> impl Strategy<Value = (Rules, Costs)> {
    let most = Costs::MAX_COST;
    let ranges = prop::sample::select(vec![1..=2, -1..=2, -4..=18, -20..=20, -most..=most]);
    let numbers = ranges.prop_flat_map(|range| prop::collection::vec(range, 199));
    (numbers, 0..8usize).prop_map(move |(numbers, choice)| {
        let mut numbers = numbers.into_iter().cycle();
        let costs = match Costs::NAMES.get(choice) {
            Some(name) => Costs::named(name),
            None => Costs::from_fn(&rules, |_, _, _| numbers.next().unwrap())
                .and_then(|costs| costs.with_soft_bombs(|_| numbers.next().unwrap())),
        };
        (rules.clone(), costs.unwrap())
    })
}
