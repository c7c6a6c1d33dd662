//! Ranks and hands, and their text.

pub(crate) mod card_text;
mod hand;
mod holding;
mod rank;
mod rank_set;
mod supply;
mod text;
mod wild_ranks;

pub use hand::{Cards, Hand, TooManyCards};
pub use holding::Holding;
pub use rank::Rank;
pub use text::*;
pub use wild_ranks::WildRanks;

pub(crate) use card_text::CardText;
pub(crate) use rank_set::{ONES, RankSet, RunFinder};
pub(crate) use supply::{Pool, Supply};
