use std::str::FromStr;
use std::{fmt, io};

use super::{Error, find_named};

/// A language that the library speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

impl Language {
    /// Both languages.
    pub const ALL: [Language; 2] = [Language::English, Language::Chinese];

    /// `en` or `zh`.
    pub const fn code(self) -> &'static str {
        self.pick("en", "zh")
    }

    /// The one of two texts that is in this language.
    pub const fn pick<'a>(self, english: &'a str, chinese: &'a str) -> &'a str {
        match self {
            Language::English => english,
            Language::Chinese => chinese,
        }
    }

    /// The system's error, whose commonest kinds have Chinese words here.
    #[doc(hidden)]
    pub fn describe_io(self, error: &io::Error) -> String {
        let english = error.to_string();
        let chinese = match error.kind() {
            io::ErrorKind::NotFound => "文件或文件夹不存在",
            io::ErrorKind::PermissionDenied => "没有权限",
            io::ErrorKind::IsADirectory => "这是一个文件夹",
            io::ErrorKind::StorageFull => "磁盘已满",
            _ => &english,
        };
        self.pick(&english, chinese).to_owned()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl FromStr for Language {
    type Err = Error;

    /// Takes a code, or a locale that starts with one, such as `zh-CN` or `en_GB.UTF-8`.
    fn from_str(locale: &str) -> Result<Language, Error> {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default();
        find_named(("language", "语言"), code, Language::ALL, Language::code)
    }
}

/// One thing said in both languages. [`message!`](crate::bindings::message) makes one, and it displays in
/// English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    english: String,
    chinese: String,
}

impl Message {
    /// The message with these two texts.
    pub fn new(english: impl Into<String>, chinese: impl Into<String>) -> Message {
        Message { english: english.into(), chinese: chinese.into() }
    }

    /// The message that `text` gives for each language.
    pub fn from_fn(text: impl Fn(Language) -> String) -> Message {
        Message::new(text(Language::English), text(Language::Chinese))
    }

    /// Its text in `language`.
    pub fn get(&self, language: Language) -> &str {
        language.pick(&self.english, &self.chinese)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.english)
    }
}

/// A [`Message`] from an English and a Chinese format string, which name the variables they use.
///
/// ```
/// let plays = 3;
/// let message = ddz::bindings::message!("{plays} plays", "出 {plays} 次");
/// assert_eq!(message.get(ddz::Language::Chinese), "出 3 次");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __message {
    ($english:literal, $chinese:literal $(,)?) => {
        $crate::bindings::Message::new(format!($english), format!($chinese))
    };
}
