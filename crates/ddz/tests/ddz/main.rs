//! The library, tested through its public names.

// `strategies` finds these at the root here, as it does within the library.
use ddz::{Costs, Hand, Kind, Rank, Rules, Setting, Value, Values};

mod allocation;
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
