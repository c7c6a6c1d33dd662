use std::hint::select_unpredictable;

use super::{Body, Kind};
use crate::cards::Rank;

/// A move's body, and its order among moves that leave equally much, in one word that vector code
/// can write. Its fields are those of that order, from the high bits down, and then the rest:
///
/// ```text
/// bits   4      4       4           4            4           7        5
///        group  lowest  wild cards  15 - length  top kicker  kickers  kind
/// ```
///
/// The groups are ordinary plays, the pass and bombs, in that order.
#[derive(Clone, Copy)]
pub(crate) struct Label(u32);

const LOWEST: u32 = 24;
const LENGTH: u32 = 16;
const TOP_KICKER: u32 = 12;
const KICKERS: u32 = 5;

impl Label {
    /// Its body means nothing.
    pub const PASS: Label = Label(1 << 28);

    /// The label of a play whose top kicker is a three, or whose body starts there if it has none.
    #[inline(always)]
    pub fn at_three(body: Body, wilds: u8) -> Label {
        let carries = u8::from(body.kickers > 0);
        let group = 2 * u8::from(body.kind.is_bomb());
        let digits = [group, carries * body.lowest as u8, wilds, 15 - body.length, carries];
        let order = digits.into_iter().fold(0, |order, digit| order << 4 | u32::from(digit));
        Label(order << TOP_KICKER | u32::from(body.kickers) << KICKERS | body.kind as u32)
    }

    /// What each rank above that three adds.
    #[inline(always)]
    pub fn step(body: Body) -> u32 {
        select_unpredictable(body.kickers == 0, 1 << LOWEST, 1 << TOP_KICKER)
    }

    /// The same with `rank` in place of that three.
    #[inline(always)]
    pub fn raised(self, rank: Rank, step: u32) -> Label {
        Label(self.0 + rank as u32 * step)
    }

    /// The lower, the sooner. It has 18 bits.
    #[inline(always)]
    pub fn order(self) -> u32 {
        // As kickers the jokers count alike, since a pair of them is noted by the black one.
        let order = self.0 >> TOP_KICKER;
        order - u32::from(order & 15 == 1 + Rank::RedJoker as u32)
    }

    #[inline(always)]
    pub fn body(self) -> Body {
        Body {
            kind: Kind::ALL[self.0 as usize & 31],
            lowest: Rank::ALL[(self.0 >> LOWEST) as usize & 15],
            length: 15 - ((self.0 >> LENGTH) as u8 & 15),
            kickers: (self.0 >> KICKERS) as u8 & 127,
        }
    }
}
