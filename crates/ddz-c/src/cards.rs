//! Ranks, hands and wild ranks as numbers.

use std::ffi::c_char;
use std::{array, iter};

use ddz::bindings::{Argument, message};
use ddz::{Error, ErrorKind, Hand, Holding, Rank, WildRanks};

use crate::memory::{self, answer, read_text};
use crate::status::{Failure, Status, guarded};

/// One of [`Ranks`], unchecked.
pub type RankNumber = u8;

/// The ranks, lowest first.
#[derive(Debug)]
#[repr(u8)]
#[allow(dead_code)]
pub enum Ranks {
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
    Two,
    BlackJoker,
    RedJoker,
}

/// Some cards of one deck, without their suits. Bits 4r to 4r + 3 count the cards of rank r.
pub type PackedHand = u64;

/// The wild ranks of a deal: none, one or two. Bit r is set if rank r is wild.
pub type WildBits = u16;

/// Room for the text of any hand.
pub const DDZ_HAND_TEXT_SIZE: usize = 56;

#[inline]
pub fn rank(number: RankNumber) -> Result<Rank, Error> {
    #[cold]
    fn unknown(number: RankNumber) -> Error {
        let cause = message!(
            "no rank has the number {number}: they run from 0 for the three to 14 for the red joker",
            "没有编号为 {number} 的点数：编号从 0（3）到 14（大王）"
        );
        Error::new(ErrorKind::NotACard, cause)
    }
    Rank::from_index(number.into()).ok_or_else(|| unknown(number))
}

#[inline]
pub fn hand(packed: PackedHand, argument: Argument) -> Result<Hand, Error> {
    #[cold]
    fn why_not(packed: PackedHand, argument: Argument) -> Error {
        let counts = array::from_fn(|rank| (packed >> (4 * rank) & 15) as u8);
        let error = Hand::from_counts(&counts).err().map(Error::from).unwrap_or_else(|| {
            let cause = message!(
                "{packed:#x} is no hand: its top four bits stand for no rank",
                "{packed:#x} 不是有效的手牌：最高四位不对应任何点数"
            );
            Error::new(ErrorKind::NotACard, cause)
        });
        error.in_argument(argument)
    }
    Hand::from_packed(packed).ok_or_else(|| why_not(packed, argument))
}

#[inline(always)]
pub fn wild_ranks(bits: WildBits) -> Result<WildRanks, Error> {
    #[inline(never)]
    fn some(bits: WildBits) -> Result<WildRanks, Error> {
        // The top bit is no rank. It comes first, so that it is named before it is counted.
        rank(bits.ilog2() as u8)?;
        let without_lowest = |&bits: &WildBits| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
        let ranks = iter::successors(Some(bits), without_lowest);
        WildRanks::new(ranks.map(|bits| Rank::ALL[bits.trailing_zeros() as usize]))
    }
    match bits {
        0 => Ok(WildRanks::NONE),
        _ => some(bits).map_err(|error| error.in_argument(Argument::Wild)),
    }
}

#[inline(always)]
pub fn holding(packed: PackedHand, wild: WildBits) -> Result<Holding, Error> {
    hand(packed, Argument::Hand)?.with_wilds(wild_ranks(wild)?)
}

/// Reads cards as people write them, such as "3334445BR" or "10 10 J", in English or Chinese.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_hand_parse(
    text: *const c_char,
    hand: *mut PackedHand,
    error: *mut Failure,
) -> Status {
    answer((hand, "hand"), error, || Ok(read_text(text, "text")?.parse::<Hand>()?.packed()))
}

/// The hand with one card for each of `length` ranks, in any order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_hand_from_ranks(
    ranks: *const RankNumber,
    length: usize,
    hand: *mut PackedHand,
    error: *mut Failure,
) -> Status {
    answer((hand, "hand"), error, || {
        Ok(Hand::from_list(memory::array(ranks, length, "ranks")?, |&number| rank(number))?
            .packed())
    })
}

/// What is left of `hand` after `cards`. It fails if the hand does not have them all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_hand_without(
    hand: PackedHand,
    cards: PackedHand,
    rest: *mut PackedHand,
    error: *mut Failure,
) -> Status {
    answer((rest, "rest"), error, || {
        let (hand, cards) =
            (self::hand(hand, Argument::Hand)?, self::hand(cards, Argument::Cards)?);
        let lacking = || message!("the hand does not have {cards}", "手牌中没有 {cards}");
        Ok(hand
            .without(cards)
            .ok_or_else(|| Error::new(ErrorKind::TooManyCards, lacking()))?
            .packed())
    })
}

/// Writes a hand as text, such as "TTAB". It needs at most DDZ_HAND_TEXT_SIZE bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_hand_text(
    hand: PackedHand,
    text: *mut c_char,
    capacity: usize,
    error: *mut Failure,
) -> Status {
    guarded(error, || {
        let buffer = memory::buffer((text, "text"), capacity)?;
        memory::fill(buffer, 0, [0]);
        let hand = self::hand(hand, Argument::Hand)?;
        memory::check_room(hand.len() + 1, capacity)?;
        memory::fill(buffer, 0, hand.cards().map(|rank| rank.symbol() as c_char).chain([0]));
        Ok(())
    })
}

/// Reads wild ranks, such as "7" or "7,8". Empty text is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_wild_parse(
    text: *const c_char,
    wild: *mut WildBits,
    error: *mut Failure,
) -> Status {
    answer((wild, "wild"), error, || {
        let ranks: WildRanks = read_text(text, "text")?.parse()?;
        Ok(ranks.ranks().map(|rank| 1 << rank.index()).sum())
    })
}
