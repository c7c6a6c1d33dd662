use once_cell::race::OnceBox;

use super::Rules;
use crate::words::{Language, text_is_name};

/// A rule set that ships with the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The NOIP 2015 contest problem.
    Noip,
    /// RLCard's action space.
    RlCard,
    /// DouZero's move generator.
    DouZero,
    /// OpenSpiel's `dou_dizhu`.
    OpenSpiel,
    /// Botzone's FightTheLandlord2.
    Botzone,
}

impl Preset {
    /// Every preset.
    pub const ALL: [Preset; 5] =
        [Preset::Noip, Preset::RlCard, Preset::DouZero, Preset::OpenSpiel, Preset::Botzone];

    /// The name that selects it, such as `douzero`.
    pub const fn name(self) -> &'static str {
        match self {
            Preset::Noip => "noip",
            Preset::RlCard => "rlcard",
            Preset::DouZero => "douzero",
            Preset::OpenSpiel => "openspiel",
            Preset::Botzone => "botzone",
        }
    }

    /// Its rule file.
    pub const fn toml(self) -> &'static str {
        match self {
            Preset::Noip => include_str!("../../presets/noip.toml"),
            Preset::RlCard => include_str!("../../presets/rlcard.toml"),
            Preset::DouZero => include_str!("../../presets/douzero.toml"),
            Preset::OpenSpiel => include_str!("../../presets/openspiel.toml"),
            Preset::Botzone => include_str!("../../presets/botzone.toml"),
        }
    }

    /// One line on where the rules come from: the comment that opens its rule file.
    pub fn summary(self) -> &'static str {
        self.toml().lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// What it allows, in one plain line for players.
    pub const fn describe(self, language: Language) -> &'static str {
        let (english, chinese) = match self {
            Preset::Noip => (
                "The programming contest: airplanes carry no wings",
                "信息学竞赛题的规则：飞机不能带翅膀",
            ),
            Preset::RlCard => (
                "The ordinary game: airplanes carry wings, but no play carries both jokers",
                "通常的玩法：飞机可以带翅膀，但不能同时带大小王",
            ),
            Preset::DouZero => (
                "Loose kickers: any cards may be carried as solos, even both jokers",
                "带牌宽松：什么牌都能当单牌带，大小王一起带也行",
            ),
            Preset::OpenSpiel => (
                "No four with two: a four is a bomb and carries nothing",
                "没有四带二：四张只能当炸弹，不能带牌",
            ),
            Preset::Botzone => (
                "Kickers all differ, and fours in a row make a space shuttle",
                "带的牌点数不能重复，连续的四张可以出航天飞机",
            ),
        };
        language.pick(english, chinese)
    }

    /// The largest hand that its table covers.
    pub const fn table_cards(self) -> usize {
        match self {
            Preset::Noip => 23,
            _ => 20,
        }
    }

    /// Its rules.
    pub fn rules(self) -> Rules {
        self.shared_rules().clone()
    }

    /// The preset that allows the same plays as `rules`, long bombs apart.
    pub fn with_plays_of(rules: &Rules) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.shared_rules().has_plays_of(rules))
    }

    fn shared_rules(self) -> &'static Rules {
        static RULES: [OnceBox<Rules>; Preset::ALL.len()] = [const { OnceBox::new() }; _];
        let read = || Rules::from_toml(self.toml(), "").expect("the presets are valid rule files");
        RULES[self as usize].get_or_init(|| Box::new(read()))
    }
}

text_is_name!(Preset, ("preset", "预设规则"), Preset::ALL, Preset::name);
