//! Rules as values: enough for a game's screen of settings.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use ddz::bindings::{Argument, message};
use ddz::{Adviser, Error, ErrorKind, Language, Preset, Setting, Solver, Value, Values};

use crate::memory::{self, List, fixed_text, needed, read_text};
use crate::solver::{Handle, make};
use crate::status::{Failure, Status, guarded};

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
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<Failure>>,
) -> Status {
    guarded(error, || {
        // SAFETY: the crate's contract.
        let list = unsafe { List::new(presets, capacity, count, "presets") }?;
        list.write(Preset::ALL.into_iter().map(|preset| PresetInfo {
            name: fixed_text(preset.name()),
            description: fixed_text(preset.describe(Language::English)),
            description_zh: fixed_text(preset.describe(Language::Chinese)),
        }))
    })
}

/// Lists the settings that apply to a solver's rules. The length of a chain does not, where no such
/// chain is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_settings(
    solver: Option<&Handle>,
    settings: *mut SettingInfo,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<Failure>>,
) -> Status {
    guarded(error, || {
        // SAFETY: the crate's contract.
        let list = unsafe { List::new(settings, capacity, count, "settings") }?;
        let rules = needed(solver, "solver")?.rules();
        let used: Vec<Setting> = Setting::all().filter(|&setting| rules.uses(setting)).collect();
        list.write(used.into_iter().map(|setting| {
            let (least, most) = match setting.values() {
                Values::Flag => (0, 1),
                Values::Number(range) => range.into_inner(),
            };
            SettingInfo {
                key: fixed_text(setting.key()),
                description: fixed_text(setting.describe(Language::English)),
                description_zh: fixed_text(setting.describe(Language::Chinese)),
                value: number(rules.get(setting)),
                least: least.into(),
                most: most.into(),
            }
        }))
    })
}

/// The value of one setting in a solver's rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_setting_value(
    solver: Option<&Handle>,
    key: *const c_char,
    value: Option<&mut MaybeUninit<i32>>,
    error: Option<&mut MaybeUninit<Failure>>,
) -> Status {
    guarded(error, || {
        // SAFETY: the crate's contract.
        let setting: Setting = unsafe { read_text(key, "key") }?.parse()?;
        needed(value, "value")?.write(number(needed(solver, "solver")?.rules().get(setting)));
        Ok(())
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
    made: Option<&mut MaybeUninit<*mut Handle>>,
    error: Option<&mut MaybeUninit<Failure>>,
) -> Status {
    make(made, error, || {
        let solver = needed(solver, "solver")?;
        if solver.adviser.costs().is_some() {
            let cause = message!(
                "this solver has costs: change the settings first, and then add the costs",
                "这个求解器已有代价：请先修改规则，再添加代价"
            );
            return Err(Error::new(ErrorKind::BadRules, cause).in_argument(Argument::Rules).into());
        }
        let mut builder = solver.rules().to_builder().name("custom");
        // SAFETY: the crate's contract.
        for change in unsafe { memory::array(settings, length, "settings") }? {
            // SAFETY: the crate's contract.
            let setting: Setting = unsafe { read_text(change.key, "key") }?.parse()?;
            builder = builder.set(setting, value(setting, change.value));
        }
        Ok(Adviser::new(Solver::new(builder.build()?), None))
    })
}
