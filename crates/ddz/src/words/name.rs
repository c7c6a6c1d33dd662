use super::{Error, ErrorKind, Explain, display_by_explaining};
use crate::words::message;

/// A name that is not among those known. It suggests the nearest one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    /// What was to be named, in English and in Chinese.
    what: (&'static str, &'static str),
    name: String,
    known: Vec<&'static str>,
}

impl UnknownName {
    /// The choice called `name`, in any letter case.
    pub(crate) fn find<T: Copy>(
        what: (&'static str, &'static str),
        name: &str,
        choices: impl IntoIterator<Item = T> + Clone,
        name_of: impl Fn(T) -> &'static str,
    ) -> Result<T, UnknownName> {
        let is_called = |&choice: &T| name_of(choice).eq_ignore_ascii_case(name);
        choices.clone().into_iter().find(is_called).ok_or_else(|| {
            let known = choices.into_iter().map(&name_of).collect();
            UnknownName { what, name: name.chars().take(200).collect(), known }
        })
    }

    fn nearest(&self) -> Option<&'static str> {
        let name = self.name.to_lowercase();
        let scored = self.known.iter().map(|&known| (strsim::jaro(&name, known), known));
        let (likeness, nearest) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (likeness > 0.7).then_some(nearest)
    }
}

impl Explain for UnknownName {
    fn explain(&self) -> Error {
        let UnknownName { what: (english, chinese), name, known } = self;
        let known = known.join(", ");
        let cause = match self.nearest() {
            Some(nearest) => message!(
                "no {english} is called {name:?}; did you mean {nearest:?}?",
                "没有名为 {name:?} 的{chinese}；是不是想写 {nearest:?}？"
            ),
            None => message!(
                "no {english} is called {name:?}; the choices are {known}",
                "没有名为 {name:?} 的{chinese}；可选的有 {known}"
            ),
        };
        Error::new(ErrorKind::UnknownName, cause)
    }
}

display_by_explaining!(UnknownName);
