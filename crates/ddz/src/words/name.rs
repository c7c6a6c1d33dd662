//! Finding a thing by its name.

use super::{Error, ErrorKind, message};

/// The choice called `name`, in any letter case. The error suggests the nearest name.
/// `what` is the word for such a thing, in English and in Chinese.
pub(crate) fn find_named<T: Copy>(
    what: (&str, &str),
    name: &str,
    choices: impl IntoIterator<Item = T> + Clone,
    name_of: impl Fn(T) -> &'static str,
) -> Result<T, Error> {
    let is_called = |&choice: &T| name_of(choice).eq_ignore_ascii_case(name);
    let found = choices.clone().into_iter().find(is_called);
    found.ok_or_else(|| unknown(what, name, choices.into_iter().map(&name_of).collect()))
}

/// Makes a type display as its name, and parse from it.
macro_rules! text_is_name {
    ($type:ty, $what:expr, $choices:expr, $name_of:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($name_of(*self))
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(name: &str) -> Result<$type, $crate::Error> {
                $crate::words::find_named($what, name, $choices, $name_of)
            }
        }
    };
}

pub(crate) use text_is_name;

#[cold]
fn unknown((english, chinese): (&str, &str), name: &str, known: Vec<&str>) -> Error {
    let name: String = name.chars().take(200).collect();
    let lowercase = name.to_lowercase();
    let scored = known.iter().map(|&known| (strsim::jaro(&lowercase, known), known));
    let cause = match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, nearest)) if likeness > 0.7 => message!(
            "no {english} is called {name:?}; did you mean {nearest:?}?",
            "没有名为 {name:?} 的{chinese}；是不是想写 {nearest:?}？"
        ),
        _ => {
            let known = known.join(", ");
            message!(
                "no {english} is called {name:?}; the choices are {known}",
                "没有名为 {name:?} 的{chinese}；可选的有 {known}"
            )
        }
    };
    Error::new(ErrorKind::UnknownName, cause)
}
