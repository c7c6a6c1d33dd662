use std::fmt;
use std::str::FromStr;

use super::Solver;
use crate::cards::Holding;
use crate::search::exhaustive;
use crate::words::{Error, ErrorKind, Explain, display_by_explaining, find_named, message};

/// How to find a count. All methods give the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The table where it applies, and the search elsewhere.
    #[default]
    Auto,
    /// The compiled table alone.
    Table,
    /// Branch and bound over chains.
    Search,
    /// Iterative deepening over all plays: the slow reference.
    Exhaustive,
}

/// Why a method does not apply to a hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum MethodError {
    NoTable(String),
    WildCards,
    TooManyCards { method: Method, cards: usize, limit: usize },
}

impl Explain for MethodError {
    fn explain(&self) -> Error {
        let cause = match self {
            MethodError::NoTable(rules) => message!(
                "the {rules} rules have no table; compile one, or use the auto method",
                "{rules} 规则没有查找表；请先编译一张，或改用 auto 方法"
            ),
            MethodError::WildCards => message!(
                "the table method cannot look up wild cards; use the auto method",
                "table 方法不能查带癞子的手牌；请改用 auto 方法"
            ),
            MethodError::TooManyCards { method, cards, limit } => message!(
                "the {method} method takes up to {limit} cards, but the hand has {cards}; \
                 use the auto method",
                "{method} 方法最多处理 {limit} 张牌，而这手牌有 {cards} 张；请改用 auto 方法"
            ),
        };
        Error::new(ErrorKind::BadMethod, cause)
    }
}

display_by_explaining!(MethodError);

impl Method {
    /// Every method.
    pub const ALL: [Method; 4] = [Method::Auto, Method::Table, Method::Search, Method::Exhaustive];

    /// The largest hand for [`Method::Exhaustive`], whose time grows exponentially.
    pub const MAX_EXHAUSTIVE_CARDS: usize = 40;

    /// The name that selects it, such as `search`.
    pub const fn name(self) -> &'static str {
        match self {
            Method::Auto => "auto",
            Method::Table => "table",
            Method::Search => "search",
            Method::Exhaustive => "exhaustive",
        }
    }
}

impl Solver {
    /// The fewest plays that empty the hand, found by `method`.
    pub fn min_plays_by(
        &self,
        method: Method,
        hand: impl Into<Holding>,
    ) -> Result<u8, MethodError> {
        let holding = hand.into();
        let (hand, pool) = (holding.hand(), holding.pool());
        let too_many = |limit| MethodError::TooManyCards { method, cards: hand.len(), limit };
        match method {
            Method::Auto => Ok(self.min_plays(holding)),
            Method::Search => Ok(self.made_legal(
                holding,
                self.search().fewest(pool, 0, u8::MAX, |_| None),
                u8::MAX,
            )),
            Method::Table => match self.table() {
                None => Err(MethodError::NoTable(self.rules().name().to_owned())),
                Some(_) if pool.wilds > 0 => Err(MethodError::WildCards),
                Some(table) => table.get(hand).ok_or_else(|| too_many(table.max_cards())),
            },
            Method::Exhaustive if hand.len() > Method::MAX_EXHAUSTIVE_CARDS => {
                Err(too_many(Method::MAX_EXHAUSTIVE_CARDS))
            }
            Method::Exhaustive => Ok(exhaustive(self.rules(), holding)),
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Method, Error> {
        find_named(("method", "方法"), name, Method::ALL, Method::name)
    }
}
