use super::Encoding;
use crate::cards::{Hand, TooManyCards};
use crate::words::{Error, ErrorKind, Explain, display_by_explaining, message};

/// Numbers that are not a hand in their encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum EncodingError {
    NotACard { number: i64, encoding: Encoding },
    RepeatedId(i64),
    NotAFeature { index: usize, value: u8 },
    GapInFeatures(usize),
    NotAnAction(i64),
    TooMany(TooManyCards),
}

impl From<TooManyCards> for EncodingError {
    fn from(excess: TooManyCards) -> EncodingError {
        EncodingError::TooMany(excess)
    }
}

impl Explain for EncodingError {
    fn explain(&self) -> Error {
        match *self {
            EncodingError::NotACard { number, encoding } => {
                let cause = match encoding {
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
            EncodingError::RepeatedId(id) => Error::new(
                ErrorKind::TooManyCards,
                message!("card id {id} appears twice", "牌号 {id} 出现了两次"),
            ),
            EncodingError::NotAFeature { index, value } => Error::new(
                ErrorKind::BadInput,
                message!(
                    "feature {index} is {value}, but a feature is 0 or 1",
                    "特征 {index} 是 {value}，但特征只能是 0 或 1"
                ),
            ),
            EncodingError::GapInFeatures(index) => Error::new(
                ErrorKind::BadInput,
                message!(
                    "feature {index} is 1 after a 0, but a rank's four features fill from the first",
                    "特征 {index} 是 1 而前一个是 0，但同一点数的四个特征要从第一个起依次填 1"
                ),
            ),
            EncodingError::NotAnAction(id) => {
                let last = Hand::RLCARD_ACTIONS - 1;
                let cause = message!(
                    "{id} is not one of RLCard's action ids (0 to {last})",
                    "{id} 不是 RLCard 的动作编号（0 到 {last}）"
                );
                Error::new(ErrorKind::NotAPlay, cause)
            }
            EncodingError::TooMany(excess) => excess.explain(),
        }
    }
}

display_by_explaining!(EncodingError);
