//! Cards as other Dou Dizhu programs number them.

use crate::cards::{Hand, Rank};
use crate::words::{Error, ErrorKind, message, text_is_name};

/// A way to write a hand as a list with one number a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// 3 to 14, then 17 for the two, 20 for the black joker and 30 for the red one.
    DouZero,
    /// Card ids 0 to 53, with rank `id % 13` below 52. Its deal actions are these ids plus 51.
    OpenSpiel,
    /// Card ids 0 to 53, with rank `id / 4` below 52.
    Botzone,
}

impl Encoding {
    /// Every encoding.
    pub const ALL: [Encoding; 3] = [Encoding::DouZero, Encoding::OpenSpiel, Encoding::Botzone];

    /// The name that selects it, such as `douzero`.
    pub const fn name(self) -> &'static str {
        match self {
            Encoding::DouZero => "douzero",
            Encoding::OpenSpiel => "openspiel",
            Encoding::Botzone => "botzone",
        }
    }

    /// The number of a rank's `copy`-th card.
    #[inline]
    fn number(self, rank: Rank, copy: u8) -> u8 {
        let index = rank as u8;
        match (self, rank) {
            (Encoding::DouZero, Rank::Two) => 17,
            (Encoding::DouZero, Rank::BlackJoker) => 20,
            (Encoding::DouZero, Rank::RedJoker) => 30,
            (Encoding::DouZero, _) => index + 3,
            (_, Rank::BlackJoker) => 52,
            (_, Rank::RedJoker) => 53,
            (Encoding::OpenSpiel, _) => index + 13 * copy,
            (Encoding::Botzone, _) => 4 * index + copy,
        }
    }

    /// The rank of the card with this number.
    #[inline]
    pub fn rank(self, number: i64) -> Result<Rank, Error> {
        let index = match (self, number) {
            (Encoding::DouZero, 3..=14) => number - 3,
            (Encoding::DouZero, 17) => 12,
            (Encoding::DouZero, 20) | (Encoding::OpenSpiel | Encoding::Botzone, 52) => 13,
            (Encoding::DouZero, 30) | (Encoding::OpenSpiel | Encoding::Botzone, 53) => 14,
            (Encoding::OpenSpiel, 0..52) => number % 13,
            (Encoding::Botzone, 0..52) => number / 4,
            _ => return Err(self.no_such_card(number)),
        };
        Ok(Rank::ALL[index as usize])
    }

    #[cold]
    fn no_such_card(self, number: i64) -> Error {
        let cause = match self {
            Encoding::DouZero => message!(
                "{number} is not a card in DouZero's encoding (3 to 14, 17, 20 and 30)",
                "{number} 不是 DouZero 编码中的牌（3 到 14、17、20 和 30）"
            ),
            Encoding::OpenSpiel => message!(
                "{number} is not a card in OpenSpiel's encoding (0 to 53); \
                 its deal actions are these ids plus 51",
                "{number} 不是 OpenSpiel 编码中的牌（0 到 53）；它的发牌动作是牌号加 51"
            ),
            Encoding::Botzone => message!(
                "{number} is not a card in Botzone's encoding (0 to 53)",
                "{number} 不是 Botzone 编码中的牌（0 到 53）"
            ),
        };
        Error::new(ErrorKind::NotACard, cause)
    }

    /// The hand with these cards, in any order.
    pub fn decode(self, numbers: impl IntoIterator<Item = i64>) -> Result<Hand, Error> {
        let mut seen = 0u64;
        numbers.into_iter().try_fold(Hand::EMPTY, |hand, number| {
            let rank = self.rank(number)?;
            if self != Encoding::DouZero && seen >> number & 1 == 1 {
                let cause = message!("card id {number} appears twice", "牌号 {number} 出现了两次");
                return Err(Error::new(ErrorKind::TooManyCards, cause));
            }
            seen |= 1 << number;
            Ok(hand.with_card(rank)?)
        })
    }

    /// The hand's cards, lowest rank first. Card ids take the first suits; to keep your own, see
    /// [`Hand::take_from`].
    pub fn encode(self, hand: Hand) -> Vec<u8> {
        self.numbers(hand).collect()
    }

    /// The same as [`Encoding::encode`], one number at a time.
    #[inline]
    pub fn numbers(self, hand: Hand) -> impl Iterator<Item = u8> {
        let numbers = move |rank| (0..hand.count(rank)).map(move |copy| self.number(rank, copy));
        hand.at_least(1).flat_map(numbers)
    }
}

text_is_name!(Encoding, ("encoding", "编码"), Encoding::ALL, Encoding::name);
