//! Everything that a rule set can set, listed once.

use std::fmt;
use std::ops::RangeInclusive;

use once_cell::race::OnceBox;
use serde::Serialize;

use super::Kind;
use crate::words::{Language, text_is_name};

/// The value of a [`Setting`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum Value {
    Flag(bool),
    Number(i64),
}

/// The values that a [`Setting`] takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Values {
    Flag,
    Number(RangeInclusive<u8>),
}

struct Facts {
    key: &'static str,
    values: Values,
    /// What a rule set with no base starts from. A flag is 0 or 1.
    default: u8,
    english: &'static str,
    chinese: &'static str,
}

/// The default of a limit for fours that has not been set apart from the general one.
pub(super) const AS_FOR_TRIOS: u8 = 0;

macro_rules! settings {
    ($($name:ident: $key:literal, $values:expr, $default:expr, $english:literal, $chinese:literal;)*) => {
        /// One thing that a rule set can set. Its text is its key in a rule file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Setting {
            /// Whether a kind of play is allowed.
            Play(Kind),
            $(#[doc = $english] $name,)*
        }

        /// The settings other than [`Setting::Play`], numbered.
        enum Slot { $($name,)* }

        const OTHERS: &[(Setting, Facts)] = &[$((Setting::$name, Facts {
            key: $key, values: $values, default: $default, english: $english, chinese: $chinese,
        }),)*];

        impl Setting {
            /// Its place in `OTHERS`, or its kind.
            const fn slot(self) -> Result<usize, Kind> {
                match self {
                    Setting::Play(kind) => Err(kind),
                    $(Setting::$name => Ok(Slot::$name as usize),)*
                }
            }
        }
    };
}

use Values::{Flag, Number};

// No setting tells the two jokers apart, nor the ranks from three to ace outside chains: the search
// and the table rely on that. A chain has at least four cards and every rule set has bombs, so wild
// cards of one rank that make a play by themselves also make one as their own rank.
settings! {
    MostCards: "most_cards", Number(4..=54), 54,
        "The most cards in one play", "一次最多出几张牌";
    ShortestSoloChain: "chains.solo.shortest", Number(4..=12), 5,
        "The fewest cards in a solo chain", "顺子最少几张";
    LongestSoloChain: "chains.solo.longest", Number(4..=12), 12,
        "The most cards in a solo chain", "顺子最多几张";
    ShortestPairChain: "chains.pair.shortest", Number(2..=12), 3,
        "The fewest pairs in a pair chain", "连对最少几对";
    LongestPairChain: "chains.pair.longest", Number(2..=12), 12,
        "The most pairs in a pair chain", "连对最多几对";
    ShortestTrioChain: "chains.trio.shortest", Number(2..=12), 2,
        "The fewest trios in an airplane", "飞机最少几连";
    LongestTrioChain: "chains.trio.longest", Number(2..=12), 12,
        "The most trios in an airplane", "飞机最多几连";
    ShortestFourChain: "chains.four.shortest", Number(2..=12), 2,
        "The fewest fours in a shuttle", "航天飞机最少几连";
    LongestFourChain: "chains.four.longest", Number(2..=12), 12,
        "The most fours in a shuttle", "航天飞机最多几连";
    SolosOfOneRank: "kickers.solos_of_one_rank", Number(1..=4), 1,
        "How many solo kickers may share a rank", "带的单牌中同一点数最多几张";
    PairsOfOneRank: "kickers.pairs_of_one_rank", Number(1..=2), 1,
        "How many pair kickers may share a rank", "带的对子中同一点数最多几对";
    TrioBesideAirplane: "kickers.trio_beside_airplane", Flag, 0,
        "An airplane may carry three or four cards of the rank next to it",
        "飞机可以带与机身相邻点数的三张或四张";
    TrioCarriesJokers: "kickers.trio_carries_jokers", Flag, 1,
        "A trio or an airplane may carry a joker", "三张和飞机可以带王";
    FourCarriesJokers: "kickers.four_carries_jokers", Flag, 1,
        "A four or a shuttle may carry a joker", "四张和航天飞机可以带王";
    BothJokersAsSolos: "kickers.both_jokers_as_solos", Flag, 0,
        "Both jokers may be solo kickers of one play", "可以同时带大小王作两张单牌";
    JokersAsPair: "kickers.jokers_as_pair", Flag, 0,
        "The two jokers may be a pair kicker", "大小王可以当一对来带";
    TwosAsKickers: "kickers.twos", Flag, 1,
        "Twos may be kickers", "可以带 2";
    WingsOfBodyRank: "kickers.wings_of_body_rank", Flag, 0,
        "An airplane may carry the fourth card of one of its own ranks",
        "飞机可以带机身点数的第四张";
    SolosOfOneRankOnFours: "kickers.solos_of_one_rank_on_fours", Number(1..=4), AS_FOR_TRIOS,
        "How many solo kickers of a four or a shuttle may share a rank",
        "四张和航天飞机带的单牌中同一点数最多几张";
    PairsOfOneRankOnFours: "kickers.pairs_of_one_rank_on_fours", Number(1..=2), AS_FOR_TRIOS,
        "How many pair kickers of a four or a shuttle may share a rank",
        "四张和航天飞机带的对子中同一点数最多几对";
    KickersPerShuttleFour: "kickers.per_shuttle_four", Number(1..=2), 2,
        "How many kickers each four of a shuttle carries", "航天飞机里每个四张带几张单牌或几对";
}

/// The key and the two descriptions of a kind's setting.
fn words_of(kind: Kind) -> &'static [String; 3] {
    static WORDS: [OnceBox<[String; 3]>; Kind::ALL.len()] = [const { OnceBox::new() }; _];
    let (english, chinese) = (kind.english(), kind.chinese());
    WORDS[kind as usize].get_or_init(|| {
        Box::new([
            format!("plays.{kind}"),
            format!("Allow the {english}"),
            format!("允许{chinese}"),
        ])
    })
}

impl Setting {
    pub(super) const COUNT: usize = OTHERS.len() + Kind::ALL.len();

    /// The shortest and the longest chain, by width from solos to fours.
    pub(super) const CHAIN_LENGTHS: [(Setting, Setting); 4] = [
        (Setting::ShortestSoloChain, Setting::LongestSoloChain),
        (Setting::ShortestPairChain, Setting::LongestPairChain),
        (Setting::ShortestTrioChain, Setting::LongestTrioChain),
        (Setting::ShortestFourChain, Setting::LongestFourChain),
    ];

    /// Every setting, in the order of a printed rule file.
    pub fn all() -> impl Iterator<Item = Setting> + Clone {
        let others = OTHERS.iter().map(|&(setting, _)| setting);
        others.clone().take(1).chain(Kind::ALL.map(Setting::Play)).chain(others.skip(1))
    }

    /// Its key in a rule file, such as `chains.pair.shortest`.
    pub fn key(self) -> &'static str {
        match self.slot() {
            Ok(slot) => OTHERS[slot].1.key,
            Err(kind) => &words_of(kind)[0],
        }
    }

    /// What it means, in a few words for a player.
    pub fn describe(self, language: Language) -> &'static str {
        match self.slot() {
            Ok(slot) => language.pick(OTHERS[slot].1.english, OTHERS[slot].1.chinese),
            Err(kind) => language.pick(&words_of(kind)[1], &words_of(kind)[2]),
        }
    }

    /// The values that it takes.
    pub fn values(self) -> Values {
        self.slot().map_or(Flag, |slot| OTHERS[slot].1.values.clone())
    }

    pub(super) fn default(self) -> u8 {
        self.slot().map_or(0, |slot| OTHERS[slot].1.default)
    }

    /// A number below [`Setting::COUNT`] that is its own.
    pub(super) fn index(self) -> usize {
        self.slot().unwrap_or_else(|kind| OTHERS.len() + kind as usize)
    }

    /// The general limit that this one, for fours, follows until it is set apart.
    pub(super) fn follows(self) -> Option<Setting> {
        match self {
            Setting::SolosOfOneRankOnFours => Some(Setting::SolosOfOneRank),
            Setting::PairsOfOneRankOnFours => Some(Setting::PairsOfOneRank),
            _ => None,
        }
    }
}

text_is_name!(Setting, ("setting", "规则项"), Setting::all(), Setting::key);

impl From<bool> for Value {
    fn from(flag: bool) -> Value {
        Value::Flag(flag)
    }
}

macro_rules! numbers_are_values {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Value {
                Value::Number(number.into())
            }
        }
    )*};
}

numbers_are_values!(u8, i32, u32, i64);

/// As a rule file writes it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Flag(flag) => flag.fmt(f),
            Value::Number(number) => number.fmt(f),
        }
    }
}

/// A value for each setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Settings([u8; Setting::COUNT]);

impl Settings {
    pub fn defaults() -> Settings {
        let mut settings = Settings([0; Setting::COUNT]);
        Setting::all().for_each(|setting| settings.set(setting, setting.default()));
        settings
    }

    pub fn set(&mut self, setting: Setting, value: u8) {
        self.0[setting.index()] = value;
    }

    pub fn number(&self, setting: Setting) -> u8 {
        match (self.0[setting.index()], setting.follows()) {
            (AS_FOR_TRIOS, Some(general)) => self.number(general),
            (number, _) => number,
        }
    }

    pub fn flag(&self, setting: Setting) -> bool {
        self.number(setting) != 0
    }
}
