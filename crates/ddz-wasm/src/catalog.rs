//! What the library has, and what players call it.

use ddz::bindings::Argument;
use ddz::{Costs, ErrorKind, Kind, Language, Preset, Rank, Setting, Values};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Fallible, json};

#[derive(Serialize)]
struct Bilingual {
    en: &'static str,
    zh: &'static str,
}

impl Bilingual {
    fn of(text: impl Fn(Language) -> &'static str) -> Bilingual {
        Bilingual { en: text(Language::English), zh: text(Language::Chinese) }
    }
}

#[derive(Serialize)]
struct SettingFacts {
    key: &'static str,
    description: Bilingual,
    range: Option<(u8, u8)>,
}

impl SettingFacts {
    fn of(setting: Setting) -> SettingFacts {
        let range = match setting.values() {
            Values::Flag => None,
            Values::Number(range) => Some(range.into_inner()),
        };
        let description = Bilingual::of(|language| setting.describe(language));
        SettingFacts { key: setting.key(), description, range }
    }
}

#[derive(Serialize)]
struct Catalog {
    ranks: &'static [Rank],
    presets: Vec<&'static str>,
    kinds: Vec<(&'static str, Bilingual)>,
    costs: &'static [&'static str],
    settings: Vec<SettingFacts>,
    errors: Vec<&'static str>,
    arguments: Vec<&'static str>,
}

/// Every list of names. The package's union types are made from it too.
#[wasm_bindgen]
pub fn catalog() -> String {
    let named = |kind: &Kind| (kind.name(), Bilingual { en: kind.english(), zh: kind.chinese() });
    json(&Catalog {
        ranks: &Rank::ALL,
        presets: Preset::ALL.iter().map(|preset| preset.name()).collect(),
        kinds: Kind::ALL.iter().map(named).collect(),
        costs: &Costs::NAMES,
        settings: Setting::all().map(SettingFacts::of).collect(),
        errors: ErrorKind::ALL.iter().map(|kind| kind.name()).collect(),
        arguments: Argument::ALL.iter().map(|argument| argument.name()).collect(),
    })
}

/// What a preset allows, in both languages.
#[wasm_bindgen]
pub fn describe_preset(name: &str) -> Fallible<String> {
    let preset: Preset = name.parse()?;
    Ok(json(&Bilingual::of(|language| preset.describe(language))))
}
