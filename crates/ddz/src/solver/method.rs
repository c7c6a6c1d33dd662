use super::Solver;
use super::mixed::can_be_made_legal;
use crate::cards::Holding;
use crate::search::exhaustive;
use crate::words::{Error, ErrorKind, message, text_is_name};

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
    ///
    /// # Errors
    ///
    /// [`ErrorKind::BadMethod`], if the method does not apply to the hand.
    pub fn min_plays_by(&self, method: Method, hand: impl Into<Holding>) -> Result<u8, Error> {
        let holding = hand.into();
        let (hand, rules) = (holding.hand(), self.rules().name());
        let too_many = |limit| {
            let cards = hand.len();
            message!(
                "the {method} method takes up to {limit} cards, but the hand has {cards}; \
                 use the auto method",
                "{method} 方法最多处理 {limit} 张牌，而手牌有 {cards} 张；请改用 auto 方法"
            )
        };
        let count = match (method, self.table()) {
            (Method::Auto, _) => Ok(self.min_plays(holding)),
            (Method::Search, _) => {
                Ok(match self.search().fewest(holding.pool(), 0, u8::MAX, |_| None) {
                    plays if can_be_made_legal(holding, plays) => plays,
                    floor => self.min_plays_mixed(holding, floor, u8::MAX),
                })
            }
            (Method::Table, None) => Err(message!(
                "the {rules} rules have no table; compile one, or use the auto method",
                "{rules} 规则没有查找表；请先编译一张，或改用 auto 方法"
            )),
            (Method::Table, _) if !holding.wild_cards().is_empty() => Err(message!(
                "the table method cannot look up wild cards; use the auto method",
                "table 方法不能查带癞子的手牌；请改用 auto 方法"
            )),
            (Method::Table, Some(table)) => {
                table.get(hand).ok_or_else(|| too_many(table.max_cards()))
            }
            (Method::Exhaustive, _) if hand.len() > Method::MAX_EXHAUSTIVE_CARDS => {
                Err(too_many(Method::MAX_EXHAUSTIVE_CARDS))
            }
            (Method::Exhaustive, _) => Ok(exhaustive(self.rules(), holding)),
        };
        count.map_err(|cause| Error::new(ErrorKind::BadMethod, cause))
    }
}

text_is_name!(Method, ("method", "方法"), Method::ALL, Method::name);
