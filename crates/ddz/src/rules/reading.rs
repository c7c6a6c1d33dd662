//! Which plays a group of cards is, and which plays a hand holds.

use std::fmt::{self, Write};
use std::slice;
use std::str::FromStr;

use super::play::beats;
use super::{Body, Kind, Play, Rules, Shape};
use crate::cards::{Hand, Holding, Rank, Supply};
use crate::words::{Argument, Error, ErrorKind, Language, message};

/// Names one reading of a group of cards: a kind and, where that is not enough, the lowest rank of
/// the body. Its text is `trio_solo_chain` or `trio_solo_chain:4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reading {
    /// The kind of play.
    pub kind: Kind,
    /// The lowest rank of the body; the highest possible one if `None`.
    pub rank: Option<Rank>,
}

impl Rules {
    /// Every play that uses exactly these cards: a bomb first, then the longest body, then the
    /// highest. It is empty if the cards are not a play.
    pub fn readings(&self, cards: impl Into<Holding>) -> Vec<Play> {
        let cards = cards.into();
        let mut readings = Vec::new();
        for_each_body_of(self.shapes(), cards.pool(), |_, body| {
            self.push_plays(body, cards, |_| true, &mut readings)
        });
        readings.sort_by_key(|play| play.body.precedence());
        readings
    }

    /// The first of the [`readings`](Rules::readings) of these cards, or the first that fits `asked`.
    #[inline(always)]
    pub fn read(&self, cards: impl Into<Holding>, asked: Option<Reading>) -> Result<Play, Error> {
        let holding = cards.into();
        match self.common_reading(holding.hand()) {
            Some(body) if fits(asked, body) && holding.wild_cards().is_empty() => {
                Ok(Play::natural(body, holding.hand()))
            }
            _ => self.read_uncommon(holding, asked),
        }
    }

    fn read_uncommon(&self, holding: Holding, asked: Option<Reading>) -> Result<Play, Error> {
        let cards = holding.hand();
        // A reading that is named leaves one shape to try.
        let shapes = match asked {
            Some(asked) => self.shape(asked.kind).map_or(&[][..], slice::from_ref),
            None => self.shapes(),
        };
        if holding.wild_cards().is_empty()
            && let Some(body) = first_reading(shapes, cards, |body| fits(asked, body))
        {
            return Ok(Play::natural(body, cards));
        }
        let readings = self.readings(holding);
        let found = readings.iter().copied().find(|play| fits(asked, play.body));
        found.ok_or_else(|| self.refuse_reading(cards, asked, &readings))
    }

    /// Why none of the `readings` of `cards` is the one `asked` for.
    #[cold]
    fn refuse_reading(&self, cards: Hand, asked: Option<Reading>, readings: &[Play]) -> Error {
        let Some(asked) = asked.filter(|_| !readings.is_empty()) else {
            let rules = &self.name;
            let cause = message!(
                "\"{cards}\" is not a play under the {rules} rules",
                "在 {rules} 规则下，“{cards}”不是合法的牌型"
            );
            return Error::new(ErrorKind::NotAPlay, cause);
        };
        let names: Vec<String> = readings.iter().map(|play| play.reading().to_string()).collect();
        let (english, chinese) = (names.join(" or "), names.join(" 或 "));
        let cause = message!(
            "{cards} cannot be read as {asked}, only as {english}",
            "{cards} 不能当作 {asked}，只能当作 {chinese}"
        );
        Error::new(ErrorKind::NoSuchReading, cause).in_argument(Argument::Reading)
    }

    /// Whether `cards` may be played on `against`, or as a lead if that is `None`. They may if any
    /// of their readings does, or the one `asked` for. The pass, and cards that are no play, beat
    /// nothing.
    ///
    /// ```
    /// use ddz::{Hand, Preset, Rank};
    ///
    /// let rules = Preset::RlCard.rules();
    /// let bomb = Some(rules.read("5555".parse::<Hand>()?, None)?);
    /// let cards = "KKK9".parse::<Hand>()?.with_wild(Rank::Nine)?;
    /// assert!(rules.beats(cards, None, None)?);
    /// assert!(!rules.beats(cards, None, bomb)?);
    /// # Ok::<(), ddz::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a reading is asked for that the cards do not have.
    pub fn beats(
        &self,
        cards: impl Into<Holding>,
        asked: Option<Reading>,
        against: Option<Play>,
    ) -> Result<bool, Error> {
        let cards = cards.into();
        let plays = match asked.filter(|_| !cards.hand().is_empty()) {
            Some(asked) => vec![self.read(cards, Some(asked))?],
            None => self.readings(cards),
        };
        Ok(plays.into_iter().any(|play| beats(Some(play), against)))
    }

    /// The same cards in their highest reading of the same kind, if some are wild in `holding`.
    pub(crate) fn strongest_of_kind(&self, play: Play, holding: Holding) -> Play {
        if play.wild.is_empty() {
            return play;
        }
        let mut readings = self.readings(holding.part(play.cards)).into_iter();
        readings.find(|reading| reading.kind() == play.kind()).unwrap_or(play)
    }

    /// Every play in `holding`, once for each group of cards, in the first of its readings.
    /// For [`Hand::DECK`] this is the rule set's whole play list.
    pub fn plays(&self, holding: impl Into<Holding>) -> Vec<Play> {
        let mut plays = self.plays_of(holding.into(), |_| true);
        plays.sort_unstable_by_key(|play| (play.cards, play.body.precedence()));
        plays.dedup_by_key(|play| play.cards);
        plays.sort_by_key(|play| (play.kind(), play.length(), play.rank()));
        plays
    }

    /// The plays in `holding` with a body that is `wanted`, in every reading.
    pub(crate) fn plays_of(&self, holding: Holding, wanted: impl Fn(Body) -> bool) -> Vec<Play> {
        let mut plays = Vec::new();
        self.for_each_body(holding.pool(), |body| {
            if wanted(body) {
                self.push_plays(body, holding, |_| true, &mut plays);
            }
        });
        plays
    }
}

#[inline]
pub(super) fn fits(asked: Option<Reading>, body: Body) -> bool {
    asked.is_none_or(|asked| {
        body.kind == asked.kind && asked.rank.is_none_or(|rank| rank == body.lowest)
    })
}

/// Visits the bodies that `cards` can make, of plays with just as many cards.
#[inline]
fn for_each_body_of(shapes: &[Shape], cards: impl Supply, mut visit: impl FnMut(&Shape, Body)) {
    for shape in shapes {
        let length = cards.size() / shape.size(1);
        if shape.lengths().contains(&length) && shape.size(length) == cards.size() {
            shape.starts(length, cards).for_each(|lowest| visit(shape, shape.body(lowest, length)));
        }
    }
}

/// The body of the first reading of plain `cards` that is `wanted`.
pub(super) fn first_reading(
    shapes: &[Shape],
    cards: Hand,
    wanted: impl Fn(Body) -> bool,
) -> Option<Body> {
    let mut first: Option<Body> = None;
    for_each_body_of(shapes, cards, |shape, body| {
        if first.is_none_or(|first| body.precedence() < first.precedence())
            && wanted(body)
            && shape.may_carry(body, cards.minus(body.cards()))
        {
            first = Some(body);
        }
    });
    first
}

impl Body {
    pub(crate) fn reading(self) -> Reading {
        Reading { kind: self.kind, rank: Some(self.lowest) }
    }
}

impl Play {
    /// The name of this reading of the cards.
    pub fn reading(&self) -> Reading {
        self.body.reading()
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name())?;
        self.rank
            .map_or(Ok(()), |rank| f.write_char(':').and_then(|()| f.write_char(rank.symbol())))
    }
}

impl FromStr for Reading {
    type Err = Error;

    fn from_str(text: &str) -> Result<Reading, Error> {
        let (kind, rank) = text.split_once(':').map_or((text, None), |(k, r)| (k, Some(r)));
        let read =
            || Ok(Reading { kind: kind.trim().parse()?, rank: rank.map(read_rank).transpose()? });
        read().map_err(|error: Error| error.in_argument(Argument::Reading))
    }
}

/// The error names no character, since that would be counted from the colon.
fn read_rank(text: &str) -> Result<Rank, Error> {
    text.parse().map_err(Error::from).map_err(|error| {
        let [english, chinese] = Language::ALL.map(|language| error.cause(language));
        Error::new(error.kind(), message!("after the colon, {english}", "冒号之后，{chinese}"))
    })
}
