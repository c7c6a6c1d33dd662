//! Cards and actions as other Dou Dizhu programs number them.

mod features;
mod numbers;
mod rlcard;

pub use numbers::Encoding;
