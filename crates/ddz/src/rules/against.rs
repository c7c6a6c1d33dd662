//! The play on the table.

use std::str::FromStr;

use super::reading::fits;
use super::{Play, Reading, Rules};
use crate::cards::{Hand, Holding, Rank, WildRanks};
use crate::words::{Argument, Error};

/// The words for a free lead, in any letter case.
const PASSES: [&str; 4] = ["pass", "不出", "不要", "过"];

/// What lies on the table, as a caller has it: a play, cards, text or nothing.
/// [`Rules::play_to_beat`] reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Against(OnTable);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OnTable {
    Cards(Hand, Option<Reading>),
    /// Cards that were written with a `+`, and those before it.
    Parted {
        cards: Hand,
        first: Hand,
    },
    Play(Play),
}

impl Against {
    /// A free lead.
    pub const NOTHING: Against = Against(OnTable::Cards(Hand::EMPTY, None));

    /// The same cards, in the reading that is named if one is.
    #[inline]
    #[must_use]
    pub fn read_as(self, reading: Option<Reading>) -> Against {
        reading.map_or(self, |reading| Against(OnTable::Cards(self.cards(), Some(reading))))
    }

    /// The cards on the table: none for a free lead.
    #[inline]
    pub fn cards(self) -> Hand {
        match self.0 {
            OnTable::Cards(cards, _) | OnTable::Parted { cards, .. } => cards,
            OnTable::Play(play) => play.cards,
        }
    }
}

impl Default for Against {
    fn default() -> Against {
        Against::NOTHING
    }
}

impl From<Hand> for Against {
    #[inline]
    fn from(cards: Hand) -> Against {
        Against(OnTable::Cards(cards, None))
    }
}

impl From<Play> for Against {
    #[inline]
    fn from(play: Play) -> Against {
        Against(OnTable::Play(play))
    }
}

impl From<Option<Play>> for Against {
    #[inline]
    fn from(play: Option<Play>) -> Against {
        play.map_or(Against::NOTHING, Against::from)
    }
}

impl FromStr for Against {
    type Err = Error;

    /// Takes cards as a hand is typed. Blank text, `pass`, 不出, 不要 and 过 are a free lead.
    /// A body, `+` and its kickers, as a [`Play`] prints them, keep that reading.
    #[inline]
    fn from_str(text: &str) -> Result<Against, Error> {
        if PASSES.iter().any(|word| word.eq_ignore_ascii_case(text.trim())) {
            return Ok(Against::NOTHING);
        }
        // A joker and another card are no play, so here `BJ` and `3d` can only be one card.
        let one_card = |error| text.parse::<Rank>().map(Hand::from).map_err(|_| error);
        let cards = text.parse::<Hand>().or_else(one_card)?;
        let first = text.split_once(['+', '＋']).and_then(|(first, _)| first.parse().ok());
        Ok(Against(match first {
            None | Some(Hand::EMPTY) => OnTable::Cards(cards, None),
            Some(first) => OnTable::Parted { cards, first },
        }))
    }
}

impl Rules {
    /// The play that a reply has to beat, or `None` for a free lead. No cards are a free lead, even
    /// with a reading. Cards are taken as they lie, wild ones included.
    ///
    /// ```
    /// use ddz::{Against, Kind, Preset, WildRanks};
    ///
    /// let rules = Preset::RlCard.rules();
    /// let read = |text: &str| rules.play_to_beat(text.parse::<Against>()?, WildRanks::NONE);
    /// assert_eq!(read("9 9")?.map(|play| play.kind()), Some(Kind::Pair));
    /// assert_eq!(read("不出")?, None);
    /// assert!(read("9 10").is_err());
    /// # Ok::<(), ddz::Error>(())
    /// ```
    #[inline(always)]
    pub fn play_to_beat(
        &self,
        against: impl Into<Against>,
        wild: WildRanks,
    ) -> Result<Option<Play>, Error> {
        match against.into().0 {
            OnTable::Play(play) => Ok(Some(play)),
            OnTable::Cards(Hand::EMPTY, _) => Ok(None),
            parted @ OnTable::Parted { .. } => match self.meanings(Against(parted), wild) {
                Ok(plays) => Ok(plays.first().copied()),
                Err(error) => Err(error.in_argument(Argument::Against)),
            },
            OnTable::Cards(cards, reading) => {
                let is_plain = reading.is_none() && wild.is_empty();
                match is_plain.then(|| self.common_reading(cards)).flatten() {
                    Some(body) => Ok(Some(Play::natural(body, cards))),
                    None => self.read_table(cards, reading, wild).map(Some),
                }
            }
        }
    }

    /// Every play that `given` may mean, as [`Rules::readings`] orders them: all that its cards can
    /// be, unless it names a reading. No cards are no play at all, and the list is then empty.
    ///
    /// # Errors
    ///
    /// If the cards are no play under these rules, or not the one that is named.
    pub fn meanings(&self, given: impl Into<Against>, wild: WildRanks) -> Result<Vec<Play>, Error> {
        let given = given.into();
        let holding = given.cards().with_wilds(wild)?;
        let mut plays = self.readings(holding);
        let asked = match given.0 {
            OnTable::Cards(Hand::EMPTY, _) => return Ok(plays),
            OnTable::Cards(_, asked) => asked,
            OnTable::Play(play) => Some(play.reading()),
            OnTable::Parted { first, .. } => {
                let is_as_written = |play: &Play| {
                    !play.kickers().is_empty()
                        && play.body().len() == first.len()
                        && play.body().contains(first.only(!wild.set()))
                };
                // Where no play has that body, the `+` was only a separator.
                if plays.iter().any(is_as_written) {
                    plays.retain(is_as_written);
                }
                None
            }
        };
        plays.retain(|play| fits(asked, play.body));
        if plays.is_empty() {
            self.read(holding, asked)?;
        }
        Ok(plays)
    }

    /// Every play in `hand` that beats `against`, or every lead, in every reading. They come in the
    /// order of a [`MoveBatch`](crate::MoveBatch).
    pub fn legal_plays(&self, hand: impl Into<Holding>, against: Option<Play>) -> Vec<Play> {
        let mut plays = Vec::new();
        self.push_legal(hand.into(), against.as_ref(), &mut plays, |_| ());
        plays
    }

    fn read_table(
        &self,
        cards: Hand,
        reading: Option<Reading>,
        wild: WildRanks,
    ) -> Result<Play, Error> {
        let read = || self.read(cards.with_wilds(wild)?, reading);
        read().map_err(|error: Error| error.in_argument(Argument::Against))
    }
}
