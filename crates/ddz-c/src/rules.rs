//! Rules as values: enough for a game's screen of settings.

use std::ffi::c_char;

use ddz::bindings::{Argument, message};
use ddz::{Error, ErrorKind, Language, Preset, Setting, Solver, Value, Values};

use crate::field::fixed_text;
use crate::memory::{self, answer, list, read_text};
use crate::solver::{Handle, adviser, make, rules};
use crate::status::{Failure, Status};

/// A rule set that ships with the library.
#[repr(C)]
pub struct PresetInfo {
    /// What `ddz_solver_open` takes.
    pub name: [c_char; 32],
    /// What it allows, in one line for players.
    pub description: [c_char; 128],
    /// The same in Chinese.
    pub description_zh: [c_char; 128],
}

impl From<&Preset> for PresetInfo {
    fn from(preset: &Preset) -> PresetInfo {
        let [description, description_zh] =
            Language::ALL.map(|language| fixed_text(preset.describe(language)));
        PresetInfo { name: fixed_text(preset.name()), description, description_zh }
    }
}

/// A new value for one setting.
#[repr(C)]
pub struct SettingChange {
    /// Its key in a rule file, such as "chains.pair.shortest".
    pub key: *const c_char,
    /// A number, or 0 or 1 for a flag.
    pub value: i32,
}

/// One thing that a rule set can set, and its value in a solver.
#[repr(C)]
pub struct SettingInfo {
    /// Its key in a rule file.
    pub key: [c_char; 64],
    /// What it means, in a few words for players.
    pub description: [c_char; 128],
    /// The same in Chinese.
    pub description_zh: [c_char; 128],
    /// Its value.
    pub value: i32,
    /// The least value that it takes. A flag runs from 0 to 1, and no number does.
    pub least: i32,
    /// The most.
    pub most: i32,
}

impl From<&(Setting, Value)> for SettingInfo {
    fn from(&(setting, value): &(Setting, Value)) -> SettingInfo {
        let (least, most) = match setting.values() {
            Values::Flag => (0, 1),
            Values::Number(range) => (i32::from(*range.start()), i32::from(*range.end())),
        };
        let [description, description_zh] =
            Language::ALL.map(|language| fixed_text(setting.describe(language)));
        let (key, value) = (fixed_text(setting.key()), number(value));
        SettingInfo { key, description, description_zh, value, least, most }
    }
}

fn number(value: Value) -> i32 {
    match value {
        Value::Flag(flag) => flag.into(),
        Value::Number(number) => number as i32,
    }
}

/// Any other number for a flag stays a number, which the rules then refuse.
fn value(setting: Setting, number: i32) -> Value {
    match (setting.values(), number) {
        (Values::Flag, 0 | 1) => Value::Flag(number == 1),
        _ => Value::from(number),
    }
}

/// Lists the presets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_presets(
    presets: *mut PresetInfo,
    capacity: usize,
    count: *mut usize,
    error: *mut Failure,
) -> Status {
    list((presets, "presets"), (capacity, count), error, || Ok(Preset::ALL.to_vec()))
}

/// Lists the settings that apply to a solver's rules. The length of a chain does not, where no such
/// chain is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_settings(
    solver: Option<&Handle>,
    settings: *mut SettingInfo,
    capacity: usize,
    count: *mut usize,
    error: *mut Failure,
) -> Status {
    list((settings, "settings"), (capacity, count), error, || {
        Ok(rules(solver)?.settings().collect())
    })
}

/// The value of one setting in a solver's rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_setting_value(
    solver: Option<&Handle>,
    key: *const c_char,
    value: *mut i32,
    error: *mut Failure,
) -> Status {
    answer((value, "value"), error, || {
        Ok(number(rules(solver)?.get(read_text(key, "key")?.parse()?)))
    })
}

/// Makes a solver whose rules are those of `solver` with `length` settings changed.
///
/// Costs belong to the rules that they were made for, so `solver` must have none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_solver_with_settings(
    solver: Option<&Handle>,
    settings: *const SettingChange,
    length: usize,
    made: *mut Option<Box<Handle>>,
    error: *mut Failure,
) -> Status {
    make(made, error, || {
        if adviser(solver)?.costs().is_some() {
            let cause = message!(
                "this solver has costs: change the settings first, and then add the costs",
                "这个求解器已有代价：请先修改规则，再添加代价"
            );
            return Err(Error::new(ErrorKind::BadRules, cause).in_argument(Argument::Rules).into());
        }
        let mut builder = rules(solver)?.to_builder();
        for change in memory::array(settings, length, "settings")? {
            let setting: Setting = read_text(change.key, "key")?.parse()?;
            builder = builder.set(setting, value(setting, change.value));
        }
        Ok((Solver::new(builder.build()?), None))
    })
}
