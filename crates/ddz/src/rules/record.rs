use serde::Serialize;

use super::{Play, Reading};
use crate::cards::{CardText, Rank};

/// A play or the pass as plain fields, which are the same in every interface.
///
/// ```
/// use ddz::{Hand, Preset, Rank};
///
/// let cards = "3KK9".parse::<Hand>()?.with_wild(Rank::Nine)?;
/// let record = Preset::RlCard.rules().read(cards, None)?.record();
/// assert_eq!((record.kind, &*record.body, &*record.layout), ("trio_solo", "KKK", "KK93"));
/// # Ok::<(), ddz::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Record {
    /// The name of the [`Kind`](crate::Kind), or `pass`.
    pub kind: &'static str,
    /// The cards that leave the hand, lowest first.
    pub cards: CardText,
    /// What they stand for, lowest first. It differs from `cards` only through wild cards.
    #[serde(rename = "as")]
    pub stands_for: CardText,
    /// The part of `stands_for` that ranks the play.
    pub body: CardText,
    /// The part of `stands_for` that the body carries.
    pub kickers: CardText,
    /// The `cards` as they lie on the table. Each stands for the card at its place in `body` and
    /// then `kickers`.
    pub layout: CardText,
    /// Those of the `cards` that are wild.
    pub wilds: CardText,
    /// The lowest rank of the body. The pass has none.
    pub rank: Option<Rank>,
    /// As [`Play::length`], and 0 for the pass.
    pub length: u8,
    /// Whether it is a bomb of four with both natural and wild cards.
    pub soft: bool,
    /// The kind and the rank, such as `trio_chain:3`, which tell it from other plays of the same
    /// cards. The pass has none.
    pub reading: Option<Reading>,
}

impl Record {
    /// The record of the pass.
    pub const PASS: Record = Record {
        kind: "pass",
        cards: CardText::EMPTY,
        stands_for: CardText::EMPTY,
        body: CardText::EMPTY,
        kickers: CardText::EMPTY,
        layout: CardText::EMPTY,
        wilds: CardText::EMPTY,
        rank: None,
        length: 0,
        soft: false,
        reading: None,
    };

    /// The record of a play, or of the pass.
    #[inline]
    pub fn of(play: Option<Play>) -> Record {
        play.map_or(Record::PASS, |play| play.record())
    }

    /// What players call a play or the pass, in English and in Chinese.
    pub fn names(play: Option<Play>) -> (&'static str, &'static str) {
        match play {
            None => ("pass", "不出"),
            Some(play) if play.is_soft_bomb() => ("soft bomb", "软炸弹"),
            Some(play) => (play.kind().english(), play.kind().chinese()),
        }
    }
}

impl Play {
    /// Its fields, as every interface has them.
    #[inline]
    pub fn record(&self) -> Record {
        let (cards, body) = (self.cards.into(), CardText::of(self.body_ranks()));
        let is_bare = self.body.kickers == 0;
        let stands_for = if is_bare { body } else { self.stands_for.into() };
        let layout = match is_bare && self.wild.is_empty() {
            true => cards,
            false => CardText::of(self.layout().map(|played| played.card)),
        };
        Record {
            kind: self.kind().name(),
            cards,
            stands_for,
            body,
            kickers: self.kickers().into(),
            layout,
            wilds: self.wild_cards().into(),
            rank: Some(self.rank()),
            length: self.body.length,
            soft: self.is_soft_bomb(),
            reading: Some(self.reading()),
        }
    }
}
