//! Seeded strategies for the tests of private code.

use proptest::prelude::*;

use crate::cards::Pool;

#[path = "../tests/ddz/any_costs.rs"]
mod any_costs;
#[path = "../tests/ddz/strategies.rs"]
mod strategies;

pub use any_costs::any_costs;
pub use strategies::*;

pub fn any_pool(most: usize) -> impl Strategy<Value = Pool> {
    let wilds = prop_oneof![Just(0), 1..=Pool::MOST_WILDS];
    (any_hand(most), wilds).prop_map(|(naturals, wilds)| Pool { naturals, wilds })
}
