//! A play as a plain struct, out of the library and back in.

use std::ffi::c_char;

use ddz::bindings::{Argument, message};
use ddz::{Against, Error, ErrorKind, Hand, Kind, Play, Reading, Record, Rules, WildRanks};

use crate::cards::{self, DDZ_HAND_TEXT_SIZE, PackedHand, RankNumber};
use crate::field::fixed_text;

/// One of [`Kinds`], unchecked.
pub type KindNumber = u8;

/// The pass, and the kinds of play.
#[derive(Debug)]
#[repr(u8)]
#[allow(dead_code)]
pub enum Kinds {
    Pass,
    Solo,
    Pair,
    Trio,
    Bomb,
    Rocket,
    TrioSolo,
    TrioPair,
    FourTwoSolo,
    FourTwoPair,
    SoloChain,
    PairChain,
    TrioChain,
    TrioSoloChain,
    TrioPairChain,
    FourChain,
    FourSoloChain,
    FourPairChain,
    LongBomb,
}

#[inline]
pub fn kind_number(kind: Kind) -> KindNumber {
    kind as u8 + 1
}

/// The reading that two numbers name, or `None` for the kind of the pass.
#[inline(always)]
fn reading(kind: KindNumber, rank: RankNumber) -> Result<Option<Reading>, Error> {
    #[cold]
    fn unknown(kind: KindNumber) -> Error {
        let cause = message!("no kind of play has the number {kind}", "没有编号为 {kind} 的牌型");
        Error::new(ErrorKind::UnknownName, cause).in_argument(Argument::Reading)
    }
    let Some(index) = usize::from(kind).checked_sub(1) else { return Ok(None) };
    let &kind = Kind::ALL.get(index).ok_or_else(|| unknown(kind))?;
    let rank = cards::rank(rank).map_err(|error| error.in_argument(Argument::Reading))?;
    Ok(Some(Reading { kind, rank: Some(rank) }))
}

/// Some cards, as the kind and rank of play that they are meant to be. A kind of 0 says nothing.
#[inline(always)]
pub fn given(
    cards: PackedHand,
    kind: KindNumber,
    rank: RankNumber,
    argument: Argument,
) -> Result<Against, Error> {
    Ok(Against::from(cards::hand(cards, argument)?).read_as(reading(kind, rank)?))
}

/// Cards that are played together, and the play that they make. All zeros is the pass.
///
/// It may come from a client, so no call trusts it. Calls about a game use only its `cards`, `kind`
/// and `rank`. The others work out every field again, and refuse the play if one is wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct FlatPlay {
    /// The cards that leave the hand.
    pub cards: PackedHand,
    /// The same, with each wild card as the rank that it stands for. Of a long bomb, this and
    /// `body` hold four cards.
    pub stands_for: PackedHand,
    /// The part of `stands_for` that ranks the play: all but the kickers.
    pub body: PackedHand,
    /// The kickers (带牌) among `stands_for`.
    pub kickers: PackedHand,
    /// Those of the `cards` that are wild.
    pub wilds: PackedHand,
    /// Its kind.
    pub kind: KindNumber,
    /// The lowest rank of the body.
    pub rank: RankNumber,
    /// How many ranks a chain runs over, or how many cards a long bomb has. For other plays, 1.
    pub length: u8,
    /// 1 for a bomb of four with both natural and wild cards, and otherwise 0.
    pub soft: u8,
}

impl From<&Play> for FlatPlay {
    #[inline(always)]
    fn from(play: &Play) -> FlatPlay {
        FlatPlay::new(play, play.wild_cards())
    }
}

impl From<&Option<Play>> for FlatPlay {
    #[inline(always)]
    fn from(play: &Option<Play>) -> FlatPlay {
        match play {
            Some(play) => play.into(),
            None => FlatPlay::default(),
        }
    }
}

impl FlatPlay {
    /// `wilds` are the play's wild cards, which a caller may know to be none.
    #[inline(always)]
    pub fn new(play: &Play, wilds: Hand) -> FlatPlay {
        let (stands_for, body) = (play.stands_for().packed(), play.body().packed());
        FlatPlay {
            cards: play.cards().packed(),
            stands_for,
            body,
            kickers: stands_for - body,
            wilds: wilds.packed(),
            kind: kind_number(play.kind()),
            rank: play.rank() as u8,
            length: play.length() as u8,
            // The processor can predict a test for wild cards, but not one of the kind.
            soft: (!wilds.is_empty() && play.is_soft_bomb()).into(),
        }
    }

    /// The move that these cards are meant to be, for a game to judge.
    #[inline(always)]
    pub fn given(&self, argument: Argument) -> Result<Against, Error> {
        given(self.cards, self.kind, self.rank, argument)
    }

    /// The play that these fields describe, or `None` for the pass. The fields may have come from
    /// a game's client, so nothing in them is trusted.
    #[inline(always)]
    pub fn check(
        &self,
        rules: &Rules,
        wild: WildRanks,
        argument: Argument,
    ) -> Result<Option<Play>, Error> {
        let placed = |error: Error| error.in_argument(argument);
        let cards = cards::hand(self.cards, argument)?;
        let Some(reading) = reading(self.kind, self.rank)? else {
            let is_pass = *self == FlatPlay::default();
            return if is_pass { Ok(None) } else { Err(placed(contradiction(cards))) };
        };
        match &rules.read(cards.with_wilds(wild).map_err(placed)?, Some(reading)) {
            Ok(play) if FlatPlay::from(play) == *self => Ok(Some(*play)),
            Ok(_) => Err(placed(contradiction(cards))),
            Err(error) => Err(placed(error.clone())),
        }
    }
}

#[cold]
fn contradiction(cards: Hand) -> Error {
    let cause = message!(
        "the play's other fields do not match its cards \"{cards}\" under these rules and wild \
         ranks; ddz_read fills them in",
        "在当前规则和癞子下，其他字段与所出的牌“{cards}”不符；可以用 ddz_read 填好这些字段"
    );
    Error::new(ErrorKind::NotAPlay, cause)
}

/// A play as text, with the fields that it has in every interface of ddz.
#[repr(C)]
pub struct FlatRecord {
    /// The name of its kind, such as "trio_solo", or "pass".
    pub kind: [c_char; 32],
    /// What players call it in English.
    pub name: [c_char; 32],
    /// What players call it in Chinese.
    pub name_zh: [c_char; 32],
    /// The cards that leave the hand, lowest first.
    pub cards: [c_char; DDZ_HAND_TEXT_SIZE],
    /// What they stand for, lowest first.
    pub stands_for: [c_char; DDZ_HAND_TEXT_SIZE],
    /// The part of `stands_for` that ranks the play: all but the kickers.
    pub body: [c_char; DDZ_HAND_TEXT_SIZE],
    /// The kickers (带牌) among `stands_for`.
    pub kickers: [c_char; DDZ_HAND_TEXT_SIZE],
    /// The `cards` as they lie on the table. Each stands for the card at its place in `body` and
    /// then `kickers`.
    pub layout: [c_char; DDZ_HAND_TEXT_SIZE],
    /// Those of the `cards` that are wild.
    pub wilds: [c_char; DDZ_HAND_TEXT_SIZE],
    /// The lowest rank of the body, or "" for the pass.
    pub rank: [c_char; 2],
    /// As in `ddz_play`.
    pub length: u8,
    /// As in `ddz_play`.
    pub soft: u8,
}

impl From<Option<Play>> for FlatRecord {
    fn from(play: Option<Play>) -> FlatRecord {
        let (record, (english, chinese)) = (Record::of(play), Record::names(play));
        FlatRecord {
            kind: fixed_text(record.kind),
            name: fixed_text(english),
            name_zh: fixed_text(chinese),
            cards: fixed_text(&record.cards),
            stands_for: fixed_text(&record.stands_for),
            body: fixed_text(&record.body),
            kickers: fixed_text(&record.kickers),
            layout: fixed_text(&record.layout),
            wilds: fixed_text(&record.wilds),
            rank: [record.rank.map_or(0, |rank| rank.symbol() as c_char), 0],
            length: record.length,
            soft: record.soft.into(),
        }
    }
}
