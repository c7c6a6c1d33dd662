mod arithmetic;

use std::{fmt, iter};

use bytemuck::cast;
use wide::{i16x8, u8x16};

use super::rank_set::ONES;
use super::{CardText, Rank, RankSet};
use crate::words::{Error, ErrorKind, Message, message};

const COPIES: [u8; 16] = [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 1, 1, 0];

/// Some cards of one deck, without their suits.
///
/// A hand is one `u64`, with the count of each rank in four bits. It never holds a fifth card of a
/// rank or a joker twice.
///
/// ```
/// use ddz::{Hand, Rank};
///
/// let hand: Hand = "a, 10, 10, 小王".parse()?;
/// assert_eq!(hand.to_string(), "TTAB");
/// assert_eq!(hand.count(Rank::Ten), 2);
/// # Ok::<(), ddz::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Hand(u64);

/// More cards of a rank than one deck has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyCards {
    /// The rank that there is too much of.
    pub rank: Rank,
}

impl TooManyCards {
    pub(super) fn cause(self) -> Message {
        let face = self.rank.face();
        match self.rank {
            Rank::BlackJoker => message!(
                "a second black joker, but a deck has only one",
                "出现了第二张小王，但一副牌只有一张"
            ),
            Rank::RedJoker => message!(
                "a second red joker, but a deck has only one",
                "出现了第二张大王，但一副牌只有一张"
            ),
            _ => message!(
                "a fifth card of rank {face}, but a deck has only four",
                "出现了第五张 {face}，但一副牌只有四张"
            ),
        }
    }
}

impl From<TooManyCards> for Error {
    #[cold]
    fn from(excess: TooManyCards) -> Error {
        Error::new(ErrorKind::TooManyCards, excess.cause())
    }
}

impl fmt::Display for TooManyCards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::from(*self).fmt(f)
    }
}

impl std::error::Error for TooManyCards {}

impl Hand {
    /// No cards.
    pub const EMPTY: Hand = Hand(0);
    /// All 54 cards.
    pub const DECK: Hand = Hand(0x0114_4444_4444_4444);
    /// Both jokers.
    pub(crate) const ROCKET: Hand = Hand::of(RankSet::JOKERS, 1);

    /// The hand with the count of rank `r` in bits `4r` to `4r + 3`, if one deck can deal it.
    #[inline]
    pub const fn from_packed(packed: u64) -> Option<Hand> {
        if packed & !(7 * ONES) == 0 && Hand::DECK.contains(Hand(packed)) {
            Some(Hand(packed))
        } else {
            None
        }
    }

    /// The inverse of [`Hand::from_packed`].
    #[inline]
    pub const fn packed(self) -> u64 {
        self.0
    }

    /// The hand with these counts, in the order of [`Rank::ALL`].
    #[inline]
    pub fn from_counts(counts: &[u8; 15]) -> Result<Hand, TooManyCards> {
        // Two overlapping words load faster than fifteen bytes and one of padding.
        let word = |at: usize| u64::from_le_bytes(counts[at..].as_chunks().0[0]);
        let counts: u8x16 = cast([word(0).to_le(), (word(7) >> 8).to_le()]);
        let excess = counts.simd_gt(u8x16::from(COPIES)).to_bitmask();
        if excess != 0 {
            return Err(TooManyCards { rank: Rank::ALL[excess.trailing_zeros() as usize] });
        }
        let pairs = i16x8::from(cast::<_, [i16; 8]>(counts).map(i16::from_le));
        let bytes = (pairs | pairs >> 4) & i16x8::splat(0xff);
        Ok(Hand(u64::from_le(cast::<_, [u64; 2]>(u8x16::narrow_i16x8(bytes, bytes))[0])))
    }

    /// How many cards of each rank, in the order of [`Rank::ALL`].
    #[inline]
    pub fn counts(self) -> [u8; 15] {
        // Each byte of the hand widens to two, and its upper count moves into the second.
        let bytes = i16x8::from_u8x16_low(cast([self.0.to_le(), 0]));
        let pairs: i16x8 = (bytes | bytes << 4) & i16x8::splat(0x0f0f);
        // As two words, the fifteen bytes stay in registers. Cut from sixteen, they stall on the stack.
        let [low, high]: [u64; 2] = cast(pairs.to_array().map(i16::to_le));
        let mut counts = [0; 15];
        counts[..8].copy_from_slice(&low.to_ne_bytes());
        counts[8..].copy_from_slice(&high.to_ne_bytes()[..7]);
        counts
    }

    /// The hand with one card for each item.
    pub fn from_ranks(ranks: impl IntoIterator<Item = Rank>) -> Result<Hand, TooManyCards> {
        ranks.into_iter().try_fold(Hand::EMPTY, Hand::with_card)
    }

    /// The hand of a list, where `read` gives each item's [`Rank`], or its cards as a `Hand`.
    /// An error has the item's index as its [`row`](crate::Place::row).
    ///
    /// ```
    /// use ddz::{Hand, Rank};
    ///
    /// let hand = Hand::from_list(["3D", "10♠", "BJ"], str::parse::<Rank>)?;
    /// assert_eq!(hand.to_string(), "3TB");
    /// # Ok::<(), ddz::Error>(())
    /// ```
    pub fn from_list<T, C: Into<Hand>, E: Into<Error>>(
        items: impl IntoIterator<Item = T>,
        mut read: impl FnMut(T) -> Result<C, E>,
    ) -> Result<Hand, Error> {
        let mut add = |hand: Hand, item| Ok(hand.with(read(item).map_err(E::into)?.into())?);
        items.into_iter().enumerate().try_fold(Hand::EMPTY, |hand, (row, item)| {
            add(hand, item).map_err(|error: Error| error.at_row(row))
        })
    }

    /// The rank of each card, lowest first.
    #[inline]
    pub fn cards(self) -> Cards {
        Cards(self)
    }

    /// This hand and `cards` together.
    #[inline]
    pub fn with(self, cards: Hand) -> Result<Hand, TooManyCards> {
        match cards.beyond(Hand::DECK.minus(self)).cards().next() {
            Some(rank) => Err(TooManyCards { rank }),
            None => Ok(self.plus(cards)),
        }
    }

    /// This hand and one more card.
    #[inline]
    pub const fn with_card(self, rank: Rank) -> Result<Hand, TooManyCards> {
        if self.count(rank) < rank.copies() {
            Ok(self.plus(Hand::of_rank(rank, 1)))
        } else {
            Err(TooManyCards { rank })
        }
    }

    /// What is left after playing `cards`, if this hand has them.
    #[inline]
    pub const fn without(self, cards: Hand) -> Option<Hand> {
        if self.contains(cards) { Some(self.minus(cards)) } else { None }
    }

    /// Whether this hand has all of `cards`.
    #[inline]
    pub const fn contains(self, cards: Hand) -> bool {
        // A spare top bit on each count is borrowed just where `cards` has more.
        ((self.0 | (8 * ONES)) - cards.0) & (8 * ONES) == 8 * ONES
    }

    /// How many cards of `rank`.
    #[inline]
    pub const fn count(self, rank: Rank) -> u8 {
        (self.0 >> rank.shift() & 15) as u8
    }

    /// How many cards.
    #[inline]
    pub const fn len(self) -> usize {
        let bytes = (self.0 + (self.0 >> 4)) & 0x0f0f_0f0f_0f0f_0f0f;
        (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    /// Whether there are no cards.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each distinct hand of `size` cards within this one. `Hand::DECK.subsets(7)` is every hand
    /// of seven cards.
    pub fn subsets(self, size: usize) -> impl Iterator<Item = Hand> {
        let lowest = move |size| Hand(self.cards().take(size).map(|rank| 1 << rank.shift()).sum());
        iter::successors((size <= self.len()).then(|| lowest(size)), move |&subset| {
            // Move one card up to the first free place, and the cards below it to the bottom.
            let below = |rank| subset.only(RankSet::below(rank));
            let rank = self.minus(subset).at_least(1).find(|&rank| !below(rank).is_empty())?;
            let refill = lowest(below(rank).len() - 1);
            Some(subset.minus(below(rank)).plus(Hand::of_rank(rank, 1)).plus(refill))
        })
    }

    /// Finds `cards` among the caller's own cards, so that suits or ids survive: removes the first
    /// match of each from `own` and returns them, lowest first. `own` is unchanged if it lacks one.
    pub fn take_from<T>(self, own: &mut Vec<T>, rank_of: impl Fn(&T) -> Rank) -> Option<Vec<T>> {
        let held = |rank| own.iter().filter(|card| rank_of(card) == rank).count();
        if self.at_least(1).any(|rank| held(rank) < self.count(rank).into()) {
            return None;
        }
        self.cards()
            .map(|rank| Some(own.remove(own.iter().position(|card| rank_of(card) == rank)?)))
            .collect()
    }
}

/// The iterator of [`Hand::cards`].
#[derive(Clone, Debug)]
pub struct Cards(Hand);

impl Iterator for Cards {
    type Item = Rank;

    #[inline]
    fn next(&mut self) -> Option<Rank> {
        let rank = Rank::from_index(self.0.0.trailing_zeros() as usize / 4)?;
        self.0 = self.0.minus(Hand::of_rank(rank, 1));
        Some(rank)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Cards {
    #[inline]
    fn next_back(&mut self) -> Option<Rank> {
        let rank = Rank::from_index(self.0.0.checked_ilog2()? as usize / 4)?;
        self.0 = self.0.minus(Hand::of_rank(rank, 1));
        Some(rank)
    }
}

impl ExactSizeIterator for Cards {}

impl iter::FusedIterator for Cards {}

/// One card.
impl From<Rank> for Hand {
    #[inline]
    fn from(rank: Rank) -> Hand {
        Hand::of_rank(rank, 1)
    }
}

impl IntoIterator for Hand {
    type Item = Rank;
    type IntoIter = Cards;

    fn into_iter(self) -> Cards {
        self.cards()
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        CardText::from(*self).fmt(f)
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}
