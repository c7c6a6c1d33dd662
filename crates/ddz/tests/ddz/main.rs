//! The library, tested through its public names.

// The strategies find these at the root here, as they do within the library.
use ddz::{Costs, Hand, Kind, Rank, Rules, Setting, Value, Values};

mod allocation;
mod any_costs;
mod batches;
mod buttons;
mod cards;
mod costs;
mod counts;
mod encodings;
mod moves;
mod oracle;
mod plans;
mod records;
mod reference;
mod released;
mod rule_files;
mod strategies;
mod support;
mod table_files;
mod text;
