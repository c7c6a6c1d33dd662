use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use serde::{Serialize, Serializer};

use super::{Argument, Language, Message, Place, message};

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
    /// A position that one deck cannot give, or that no game can reach.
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

/// What is wrong, and where: a kind, a place, and a cause in English and in Chinese.
///
/// ```
/// use ddz::{Error, ErrorKind, Hand, Language};
///
/// let error = Error::from("33333".parse::<Hand>().unwrap_err());
/// assert_eq!(error.kind(), ErrorKind::TooManyCards);
/// assert!(error.message(Language::Chinese).starts_with("第 5 个字符："));
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    place: Place,
    cause: Message,
    source: Option<Arc<io::Error>>,
}

impl Error {
    /// What sort of thing is wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Why the system could not read a file, if that is the cause.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.source.as_deref().map(io::Error::kind)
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
}

/// Making and placing errors, which only bindings and the crates built on this one do.
#[doc(hidden)]
impl Error {
    /// An error with no place yet.
    #[cold]
    pub fn new(kind: ErrorKind, cause: Message) -> Error {
        Error(Box::new(Details { kind, place: Place::default(), cause, source: None }))
    }

    /// The error for a file that cannot be read.
    pub fn cannot_read(file: &Path, error: io::Error) -> Error {
        let [english, chinese] = Language::ALL.map(|language| language.describe_io(&error));
        let cause = message!("cannot read it: {english}", "无法读取：{chinese}");
        let mut failure = Error::new(ErrorKind::Io, cause).in_file(file);
        failure.0.source = Some(Arc::new(error));
        failure
    }

    /// The error for text in another encoding, such as GBK.
    pub fn not_utf8() -> Error {
        let cause = message!(
            "this is not UTF-8; save the file as UTF-8",
            "文件不是 UTF-8 编码；请另存为 UTF-8"
        );
        Error::new(ErrorKind::BadInput, cause)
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

impl PartialEq for Error {
    fn eq(&self, other: &Error) -> bool {
        (self.kind(), self.place(), &self.0.cause) == (other.kind(), other.place(), &other.0.cause)
    }
}

impl Eq for Error {}

impl std::error::Error for Error {
    /// The system's own error, for a file that cannot be read.
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.0.source.as_deref()?)
    }
}

/// An error as every interface has it.
#[derive(Serialize)]
#[serde(rename = "Error")]
struct ErrorFields {
    kind: &'static str,
    message: String,
    message_zh: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    argument: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    characters: Option<[usize; 2]>,
}

/// The fields `kind`, `message` and `message_zh`, then those parts of the place that are known:
/// `file`, `line`, `row`, `argument`, and `characters` as a start and an end.
impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Place { file, line, row, argument, characters } = self.place().clone();
        let fields = ErrorFields {
            kind: self.kind().name(),
            message: self.message(Language::English),
            message_zh: self.message(Language::Chinese),
            file: file.map(|file| file.display().to_string()),
            line,
            row,
            argument: argument.map(Argument::name),
            characters: characters.map(|at| [at.start, at.end]),
        };
        fields.serialize(serializer)
    }
}
