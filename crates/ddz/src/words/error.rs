use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Argument, Language, Message, Place};

/// Declares each kind once, with its name.
macro_rules! error_kinds {
    ($($(#[$doc:meta])* $kind:ident = $name:literal,)*) => {
        /// What sort of thing is wrong, for a program to act on.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ErrorKind {
            $($(#[$doc])* $kind,)*
        }

        impl ErrorKind {
            /// Every kind.
            pub const ALL: &[ErrorKind] = &[$(ErrorKind::$kind),*];

            /// Its name in every interface, such as `not_a_card`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(ErrorKind::$kind => $name,)*
                }
            }
        }
    };
}

error_kinds! {
    /// Text or a number that names no card.
    NotACard = "not_a_card",
    /// Text that could mean two different hands.
    Ambiguous = "ambiguous",
    /// More cards of a rank than one deck has.
    TooManyCards = "too_many_cards",
    /// Cards that the rules do not allow together.
    NotAPlay = "not_a_play",
    /// A play that cannot be read as asked.
    NoSuchReading = "no_such_reading",
    /// A name that is not among those known.
    UnknownName = "unknown_name",
    /// Ranks that cannot be wild.
    BadWild = "bad_wild",
    /// Input past a stated limit.
    OverLimit = "over_limit",
    /// A rule file or a setting that is wrong.
    BadRules = "bad_rules",
    /// A cost file or a cost that is wrong.
    BadCosts = "bad_costs",
    /// Bytes that are not a usable table.
    BadTable = "bad_table",
    /// A method that does not apply.
    BadMethod = "bad_method",
    /// A table of hands that one deck cannot give, or that no game can reach.
    BadPosition = "bad_position",
    /// A move that the player may not make now.
    IllegalMove = "illegal_move",
    /// A question about cards that are hidden.
    HiddenCards = "hidden_cards",
    /// An endgame whose search was stopped before it knew the winner.
    NotSolved = "not_solved",
    /// Any other input that is not in its format.
    BadInput = "bad_input",
    /// A file that cannot be read or written.
    Io = "io",
    /// Work that needs more memory than there is.
    OutOfMemory = "out_of_memory",
}

/// Any error of the library, in the form that every interface passes on: a kind, a place, and a
/// cause in English and in Chinese. `?` makes one from each of the narrower error types.
///
/// ```
/// use ddz::{Error, ErrorKind, Hand, Language};
///
/// let error = Error::from("33333".parse::<Hand>().unwrap_err());
/// assert_eq!(error.kind(), ErrorKind::TooManyCards);
/// assert!(error.message(Language::Chinese).starts_with("第 5 个字符："));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    kind: ErrorKind,
    place: Place,
    cause: Message,
    io_kind: Option<io::ErrorKind>,
}

impl Error {
    /// An error with no place yet.
    pub fn new(kind: ErrorKind, cause: Message) -> Error {
        Error(Box::new(Parts { kind, place: Place::default(), cause, io_kind: None }))
    }

    /// The error for a file that cannot be read.
    pub fn cannot_read(file: &Path, error: &io::Error) -> Error {
        let chinese = match error.kind() {
            io::ErrorKind::NotFound => "文件不存在".to_owned(),
            io::ErrorKind::PermissionDenied => "没有权限".to_owned(),
            io::ErrorKind::IsADirectory => "这是一个文件夹".to_owned(),
            _ => error.to_string(),
        };
        let cause = super::message!("cannot read it: {error}", "无法读取：{chinese}");
        let mut failure = Error::new(ErrorKind::Io, cause).in_file(file);
        failure.0.io_kind = Some(error.kind());
        failure
    }

    /// What sort of thing is wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Why the system could not read a file, if that is the cause.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }

    /// Where it is wrong.
    pub fn place(&self) -> &Place {
        &self.0.place
    }

    /// What is wrong, without the place.
    pub fn cause(&self, language: Language) -> &str {
        self.0.cause.get(language)
    }

    /// The place and then the cause. The error displays as this, in English.
    pub fn message(&self, language: Language) -> String {
        match self.place().describe(language) {
            place if place.is_empty() => self.cause(language).to_owned(),
            place => place + language.pick(": ", "：") + self.cause(language),
        }
    }

    /// Places it in a file.
    pub fn in_file(mut self, file: impl Into<PathBuf>) -> Error {
        self.0.place.file = Some(file.into());
        self
    }

    /// Places it at a line, from 1.
    pub fn at_line(mut self, line: usize) -> Error {
        self.0.place.line = Some(line);
        self
    }

    /// Places it at a row of a batch, from 0.
    pub fn at_row(mut self, row: usize) -> Error {
        self.0.place.row = Some(row);
        self
    }

    /// Places it in an argument, unless it is in one already.
    pub fn in_argument(mut self, argument: Argument) -> Error {
        self.0.place.argument.get_or_insert(argument);
        self
    }

    /// Places it at some characters of a text, from 0.
    pub fn at_characters(mut self, characters: Range<usize>) -> Error {
        self.0.place.characters = Some(characters);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for Error {}

/// The fields `kind`, `message` and `message_zh`, then those parts of the place that are known:
/// `file`, `line`, `row`, `argument`, and `characters` as a start and an end.
impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fn known<S: SerializeStruct>(
            fields: &mut S,
            key: &'static str,
            value: Option<impl Serialize>,
        ) -> Result<(), S::Error> {
            match value {
                Some(value) => fields.serialize_field(key, &value),
                None => fields.skip_field(key),
            }
        }
        let Place { file, line, row, argument, characters } = self.place();
        let mut fields = serializer.serialize_struct("Error", 8)?;
        fields.serialize_field("kind", self.kind().name())?;
        fields.serialize_field("message", &self.message(Language::English))?;
        fields.serialize_field("message_zh", &self.message(Language::Chinese))?;
        known(&mut fields, "file", file.as_ref().map(|file| file.to_string_lossy()))?;
        known(&mut fields, "line", *line)?;
        known(&mut fields, "row", *row)?;
        known(&mut fields, "argument", argument.map(Argument::name))?;
        known(&mut fields, "characters", characters.as_ref().map(|at| [at.start, at.end]))?;
        fields.end()
    }
}

/// A narrow error type, which a caller can match on and which costs nothing until it is shown.
pub trait Explain {
    /// Its kind, place and words.
    fn explain(&self) -> Error;
}

impl<E: Explain> From<E> for Error {
    #[cold]
    fn from(error: E) -> Error {
        error.explain()
    }
}

/// Makes types that [`Explain`] themselves standard errors, so that their words are written once.
macro_rules! display_by_explaining {
    ($($name:ty),+) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::words::Explain::explain(self), f)
            }
        }

        impl std::error::Error for $name {}
    )+};
}

pub(crate) use display_by_explaining;
