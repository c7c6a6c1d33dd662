//! Exact searches, for any rule set and any hand.

mod apart;
mod bounds;
mod chain_list;
mod chains;
mod dead_ends;
mod exhaustive;
mod leftovers;
mod profile;
mod wings;

pub(crate) use chains::ChainSearch;
pub(crate) use exhaustive::exhaustive;
