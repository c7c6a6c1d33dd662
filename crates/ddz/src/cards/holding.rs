use super::{Hand, Pool, Rank, WildRanks};
use crate::words::{Error, ErrorKind, message};

/// A hand, and the ranks that are wild for its deal.
///
/// Every [`Solver`](crate::Solver) call that takes a holding also takes a plain [`Hand`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Holding {
    hand: Hand,
    wild: WildRanks,
}

impl Holding {
    /// The most cards in a hand with a wild rank.
    pub const MAX_CARDS_WITH_WILD: usize = 30;

    /// `hand` in a deal with at most one wild rank. [`Hand::with_wilds`] takes two.
    #[inline]
    pub fn new(hand: Hand, wild: Option<Rank>) -> Result<Holding, Error> {
        hand.with_wilds(WildRanks::new(wild)?)
    }

    /// All the cards, wild ones included.
    #[inline]
    pub const fn hand(self) -> Hand {
        self.hand
    }

    /// The wild ranks.
    #[inline]
    pub const fn wild_ranks(self) -> WildRanks {
        self.wild
    }

    /// What is left after playing `cards`, if the hand has them.
    #[inline]
    pub fn without(self, cards: Hand) -> Option<Holding> {
        self.hand.without(cards).map(|left| self.part(left))
    }

    /// Some of this holding's cards, in the same deal.
    #[inline]
    pub(crate) const fn part(self, cards: Hand) -> Holding {
        Holding { hand: cards, ..self }
    }

    #[inline]
    pub(crate) const fn minus(self, cards: Hand) -> Holding {
        self.part(self.hand.minus(cards))
    }

    /// The cards of the wild ranks.
    #[inline]
    pub(crate) fn wild_cards(self) -> Hand {
        self.hand.only(self.wild.set())
    }

    #[inline]
    pub(crate) fn pool(self) -> Pool {
        if self.wild.is_empty() {
            return Pool { naturals: self.hand, wilds: 0 };
        }
        let wilds = self.wild_cards();
        Pool { naturals: self.hand.minus(wilds), wilds: wilds.len_below_16() }
    }
}

impl From<Hand> for Holding {
    #[inline]
    fn from(hand: Hand) -> Holding {
        Holding { hand, wild: WildRanks::NONE }
    }
}

impl Hand {
    /// This hand in a deal where each card of rank `wild` may stand for any rank but a joker (癞子).
    pub fn with_wild(self, wild: Rank) -> Result<Holding, Error> {
        Holding::new(self, Some(wild))
    }

    /// This hand in a deal with no, one or two wild ranks.
    #[inline]
    pub fn with_wilds(self, wild: WildRanks) -> Result<Holding, Error> {
        if !wild.is_empty() && self.len() > Holding::MAX_CARDS_WITH_WILD {
            return Err(too_large(self.len()));
        }
        Ok(Holding { hand: self, wild })
    }
}

#[cold]
fn too_large(cards: usize) -> Error {
    let most = Holding::MAX_CARDS_WITH_WILD;
    let cause = message!(
        "{cards} cards are over the limit of {most} with a wild rank",
        "有癞子时最多 {most} 张牌，这里有 {cards} 张"
    );
    Error::new(ErrorKind::OverLimit, cause)
}
