//! Serde for the library's values. Each is its text, except a play, which is its [`Record`].

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cards::{CardText, Hand, Rank, WildRanks};
use crate::rules::{Kind, Play, Preset, Reading, Record, Rules, Setting};

macro_rules! as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Hand, Rank, WildRanks, Kind, Reading, Preset, Setting);

impl Serialize for CardText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl Serialize for Play {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record().serialize(serializer)
    }
}

/// A [`Record`] that owns its text. It has every field, in order, for formats that do not name them.
#[derive(Deserialize)]
#[serde(rename = "Record")]
struct Stored {
    kind: Kind,
    cards: Hand,
    #[serde(rename = "as")]
    stands_for: String,
    body: String,
    kickers: Hand,
    layout: String,
    wilds: Hand,
    rank: Option<Rank>,
    length: u8,
    soft: bool,
    /// The kind and the rank say the same, so it may be left out.
    #[serde(default)]
    reading: Option<Reading>,
}

impl Stored {
    fn play(&self) -> Option<Play> {
        let wild = WildRanks::new(self.wilds.at_least(1)).ok()?;
        let reading = Reading { kind: self.kind, rank: self.rank };
        let play = Play::from_parts(self.cards.with_wilds(wild).ok()?, reading, self.kickers)?;
        let Record { stands_for, body, layout, length, soft, .. } = play.record();
        let derived = (&*stands_for, &*body, &*layout, play.wild_cards(), length, soft);
        let stored =
            (&*self.stands_for, &*self.body, &*self.layout, self.wilds, self.length, self.soft);
        (derived == stored && self.reading.is_none_or(|named| named == reading)).then_some(play)
    }
}

/// Refuses a record that is no play under any rules. To check one against a game's rules, pass its
/// cards to [`Rules::read`].
impl<'de> Deserialize<'de> for Play {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Play, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        stored.play().ok_or_else(|| D::Error::custom("these fields are not those of any play"))
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_toml())
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        Rules::from_toml(&String::deserialize(deserializer)?, "").map_err(D::Error::custom)
    }
}
