//! The `ddz` command, run as users run it.

mod columns;
mod docs;
mod endgames;
mod hands;
mod hints;
mod language;
mod requests;
mod rules;
mod shared;
mod streams;
mod stress;
mod support;
mod test_data;
