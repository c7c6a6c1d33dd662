//! The 54 features by which RLCard and DouZero show cards to a network.

use wide::u8x16;

use crate::cards::{Hand, ONES, Rank};
use crate::words::{Error, ErrorKind, message};

/// The eight features of two ranks, by the byte that has their counts in a packed hand.
static FEATURES: [[u8; 8]; 256] = {
    let mut features = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, feature) = (index / 8, index % 8);
        let count = if feature < 4 { byte % 16 } else { byte / 16 };
        features[byte][feature] = (count > feature % 4) as u8;
        index += 1;
    }
    features
};

impl Hand {
    /// The 54 features of RLCard and DouZero: `4 * rank + k` is 1 when the rank's count exceeds
    /// `k`, and the last two are the black and the red joker.
    #[inline]
    pub fn features(self) -> [u8; 54] {
        let mut features = [0; 54];
        for (eight, byte) in features.chunks_mut(8).zip(self.packed().to_le_bytes()) {
            eight.copy_from_slice(&FEATURES[usize::from(byte)][..eight.len()]);
        }
        // A joker has one feature, so the red one's takes the place of a second black one's.
        features[53] = self.count(Rank::RedJoker);
        features
    }

    /// The inverse of [`Hand::features`].
    #[inline]
    pub fn from_features(features: &[u8; 54]) -> Result<Hand, Error> {
        // One bit a feature puts each suited rank's four just where a packed hand has its count.
        let lanes = |start: usize| u8x16::from(features[start..].as_chunks::<16>().0[0]);
        let ones = |start| u64::from(lanes(start).simd_eq(u8x16::splat(1)).to_bitmask()) << start;
        // The last sixteen overlap those before them.
        let bits = ones(0) | ones(16) | ones(32) | ones(38);
        let largest = lanes(0).max(lanes(16)).max(lanes(32)).max(lanes(38));
        let red_joker = bits >> 53;
        let bits = bits & !(1 << 53) | red_joker << Rank::RedJoker.shift();
        let has_gap = bits & !(bits << 1 | ONES) != 0;
        let counts = (bits & ONES) + (bits >> 1 & ONES) + (bits >> 2 & ONES) + (bits >> 3 & ONES);
        match Hand::from_packed(counts) {
            Some(hand) if !has_gap && !largest.simd_gt(u8x16::splat(1)).any() => Ok(hand),
            _ => Err(first_fault(features)),
        }
    }
}

#[cold]
fn first_fault(features: &[u8; 54]) -> Error {
    let cause = if let Some(index) = features.iter().position(|&value| value > 1) {
        let value = features[index];
        message!(
            "feature {index} is {value}, but a feature is 0 or 1",
            "特征 {index} 是 {value}，但特征只能是 0 或 1"
        )
    } else {
        let follows_gap = |&index: &usize| index % 4 > 0 && features[index] > features[index - 1];
        let index = (0..52).find(follows_gap).unwrap_or_default();
        message!(
            "feature {index} is 1 after a 0, but a rank's four features fill from the first",
            "特征 {index} 是 1 而前一个是 0，但同一点数的四个特征要从第一个起依次填 1"
        )
    };
    Error::new(ErrorKind::BadInput, cause)
}
