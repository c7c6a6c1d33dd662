use std::fmt;
use std::str::FromStr;

use super::{Hand, Rank, RankSet};
use crate::words::{Argument, Error, ErrorKind, message};

/// The ranks that are wild for a deal: none, one (癞子) or two (天地癞子).
///
/// ```
/// use ddz::{Rank, WildRanks};
///
/// let wild: WildRanks = "10,7".parse()?;
/// assert_eq!(wild, WildRanks::new([Rank::Seven, Rank::Ten])?);
/// assert_eq!(wild.to_string(), "7,T");
/// # Ok::<(), ddz::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct WildRanks {
    lower: Option<Rank>,
    /// Set only if there are two.
    higher: Option<Rank>,
}

impl WildRanks {
    /// No rank is wild.
    pub const NONE: WildRanks = WildRanks { lower: None, higher: None };

    /// Up to two different ranks from 3 to 2, in any order.
    #[inline]
    pub fn new(ranks: impl IntoIterator<Item = Rank>) -> Result<WildRanks, Error> {
        ranks.into_iter().try_fold(WildRanks::NONE, |wild, rank| match wild {
            _ if rank.is_joker() || wild.contains(rank) || wild.higher.is_some() => {
                Err(wild.refuse(rank))
            }
            WildRanks { lower: None, .. } => Ok(WildRanks { lower: Some(rank), higher: None }),
            WildRanks { lower: Some(other), .. } => {
                Ok(WildRanks { lower: Some(rank.min(other)), higher: Some(rank.max(other)) })
            }
        })
    }

    /// Why `rank` cannot join these.
    #[cold]
    fn refuse(self, rank: Rank) -> Error {
        let cause = if rank.is_joker() {
            message!(
                "a joker cannot be wild; choose from 3456789TJQKA2",
                "王不能当癞子；请从 3456789TJQKA2 中选"
            )
        } else if self.contains(rank) {
            message!(
                "{rank} is named twice, but two wild ranks must differ",
                "{rank} 写了两次，但天地癞子是两个不同的点数"
            )
        } else {
            message!("at most two ranks can be wild", "最多只能有两个点数当癞子")
        };
        Error::new(ErrorKind::BadWild, cause).in_argument(Argument::Wild)
    }

    /// The ranks, the lower first.
    #[inline]
    pub fn ranks(self) -> impl DoubleEndedIterator<Item = Rank> + Clone {
        self.lower.into_iter().chain(self.higher)
    }

    /// Whether `rank` is wild.
    #[inline]
    pub fn contains(self, rank: Rank) -> bool {
        self.lower == Some(rank) || self.higher == Some(rank)
    }

    /// Whether no rank is wild.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.lower.is_none()
    }

    #[inline]
    pub(crate) const fn lower(self) -> Option<Rank> {
        self.lower
    }

    /// The lower and the higher rank, if there are two.
    #[inline]
    pub(crate) fn both(self) -> Option<(Rank, Rank)> {
        self.lower.zip(self.higher)
    }

    #[inline]
    pub(crate) fn set(self) -> RankSet {
        let alone = |rank: Option<Rank>| rank.map_or(RankSet::EMPTY, |rank| RankSet::run(rank, 1));
        alone(self.lower) | alone(self.higher)
    }

    /// Those of the ranks that `cards` holds.
    #[inline]
    pub(crate) fn held_in(self, cards: Hand) -> WildRanks {
        let [lower, higher] =
            [self.lower, self.higher].map(|rank| rank.filter(|&rank| cards.count(rank) > 0));
        WildRanks { lower: lower.or(higher), higher: lower.and(higher) }
    }
}

impl fmt::Display for WildRanks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.ranks().map(|rank| rank.to_string()).collect::<Vec<_>>().join(","))
    }
}

impl fmt::Debug for WildRanks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WildRanks({self})")
    }
}

impl FromStr for WildRanks {
    type Err = Error;

    /// Takes the ranks as a hand is typed, such as `7`, `7,8` or `10 J`. Blank text is no rank.
    fn from_str(text: &str) -> Result<WildRanks, Error> {
        let cards = text.parse::<Hand>().map_err(|e| Error::from(e).in_argument(Argument::Wild))?;
        WildRanks::new(cards)
    }
}
