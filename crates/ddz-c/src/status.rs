//! How a call ends: a status, and on failure an error in the caller's struct.

use std::any::Any;
use std::ffi::c_char;
use std::panic::{self, AssertUnwindSafe};

use ddz::bindings::{Argument, message};
use ddz::{Error, ErrorKind, Language};

use crate::field::fixed_text;

/// How a call ended. From 10 on, these are the kinds of error in every interface of ddz.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum Status {
    /// All is well.
    Ok = 0,
    /// A pointer that is needed is null.
    NullPointer = 1,
    /// The answer is longer than the buffer.
    ShortBuffer = 2,
    /// A fault in ddz itself.
    Internal = 3,
    /// Text or a number that names no card.
    NotACard = 10,
    /// Text that could mean two hands, or wild cards that could make two kinds of play.
    Ambiguous = 11,
    /// More cards of a rank than one deck has, or than the hand has.
    TooManyCards = 12,
    /// Cards that the rules do not allow together.
    NotAPlay = 13,
    /// Cards that are a play, but not of the kind or rank that was named.
    NoSuchReading = 14,
    /// A name that is not among those known.
    UnknownName = 15,
    /// Ranks that cannot be wild.
    BadWild = 16,
    /// Input past a stated limit.
    OverLimit = 17,
    /// A rule file or a setting that is wrong.
    BadRules = 18,
    /// A cost file or a cost that is wrong.
    BadCosts = 19,
    /// Bytes that are not a usable table.
    BadTable = 20,
    /// Any other input that is not in its format.
    BadInput = 21,
    /// A file that cannot be read.
    Io = 22,
    /// Work that needs more memory than there is.
    OutOfMemory = 23,
    /// A game that one deck cannot give, or that no play can reach.
    BadPosition = 24,
    /// A move that the player may not make now.
    IllegalMove = 25,
    /// A question that needs the cards of a hidden hand.
    HiddenCards = 26,
    /// An endgame whose search was stopped before it knew the winner.
    NotSolved = 27,
}

impl From<ErrorKind> for Status {
    fn from(kind: ErrorKind) -> Status {
        match kind {
            ErrorKind::NotACard => Status::NotACard,
            ErrorKind::Ambiguous => Status::Ambiguous,
            ErrorKind::TooManyCards => Status::TooManyCards,
            ErrorKind::NotAPlay => Status::NotAPlay,
            ErrorKind::NoSuchReading => Status::NoSuchReading,
            ErrorKind::UnknownName => Status::UnknownName,
            ErrorKind::BadWild => Status::BadWild,
            ErrorKind::OverLimit => Status::OverLimit,
            ErrorKind::BadRules => Status::BadRules,
            ErrorKind::BadCosts => Status::BadCosts,
            ErrorKind::BadTable => Status::BadTable,
            ErrorKind::Io => Status::Io,
            ErrorKind::OutOfMemory => Status::OutOfMemory,
            ErrorKind::BadPosition => Status::BadPosition,
            ErrorKind::IllegalMove => Status::IllegalMove,
            ErrorKind::HiddenCards => Status::HiddenCards,
            ErrorKind::NotSolved => Status::NotSolved,
            _ => Status::BadInput,
        }
    }
}

/// What is wrong, and where. A call that succeeds leaves it alone.
#[repr(C)]
pub struct Failure {
    /// The place and the cause, in English.
    pub message: [c_char; 1024],
    /// The same in Chinese.
    pub message_zh: [c_char; 1024],
    /// The name of the status, such as "not_a_card".
    pub kind: [c_char; 24],
    /// What it was passed as, such as "hand" or "against", or else "".
    pub argument: [c_char; 24],
    /// The line of a file, from 1. This and the rest are -1 where they do not apply.
    pub line: i64,
    /// The row of a batch, from 0.
    pub row: i64,
    /// The first wrong character of a text, from 0. It counts code points, and not bytes.
    pub start: i64,
    /// The character after the last wrong one.
    pub end: i64,
}

/// Why a call fails. C's own faults get their words only if the caller asks for them, because a
/// short buffer is also how to ask for a length, or for the best few moves.
pub enum Fault {
    Null { argument: &'static str },
    Short { needed: usize },
    Panic(Box<dyn Any + Send>),
    Library(Error),
}

impl<E: Into<Error>> From<E> for Fault {
    #[cold]
    fn from(error: E) -> Fault {
        Fault::Library(error.into())
    }
}

impl Fault {
    fn status(&self) -> (Status, &'static str) {
        match self {
            Fault::Null { .. } => (Status::NullPointer, "null_pointer"),
            Fault::Short { .. } => (Status::ShortBuffer, "short_buffer"),
            Fault::Panic(_) => (Status::Internal, "internal"),
            Fault::Library(error) => (error.kind().into(), error.kind().name()),
        }
    }

    fn into_error(self) -> Error {
        let cause = match self {
            Fault::Library(error) => return error,
            Fault::Null { argument } => {
                message!("`{argument}` is a null pointer", "`{argument}` 是空指针")
            }
            Fault::Short { needed } => message!(
                "the buffer is too short: the answer needs a capacity of {needed}",
                "缓冲区太小：结果需要的容量是 {needed}"
            ),
            Fault::Panic(payload) => {
                let owned = payload.downcast_ref::<String>().map(String::as_str);
                let why = owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
                message!("a fault in ddz itself: {why}", "ddz 内部错误：{why}")
            }
        };
        Error::new(ErrorKind::BadInput, cause)
    }

    fn into_failure(self) -> Failure {
        let (_, kind) = self.status();
        let null = if let Fault::Null { argument } = self { Some(argument) } else { None };
        let error = self.into_error();
        let place = error.place();
        let number = |known: Option<usize>| known.map_or(-1, |number| number as i64);
        Failure {
            message: fixed_text(&error.message(Language::English)),
            message_zh: fixed_text(&error.message(Language::Chinese)),
            kind: fixed_text(kind),
            argument: fixed_text(null.or(place.argument.map(Argument::name)).unwrap_or_default()),
            line: number(place.line),
            row: number(place.row),
            start: number(place.characters.as_ref().map(|characters| characters.start)),
            end: number(place.characters.as_ref().map(|characters| characters.end)),
        }
    }

    #[cold]
    #[inline(never)]
    unsafe fn report(self, error: *mut Failure) -> Status {
        let (status, _) = self.status();
        if !error.is_null() {
            error.write(self.into_failure());
        }
        status
    }
}

/// Runs the body of an exported function, and lets no panic out of it.
#[inline(always)]
pub unsafe fn guarded(error: *mut Failure, body: impl FnOnce() -> Result<(), Fault>) -> Status {
    // Only an endgame changes, and a search that ends early leaves it nothing but what is proved.
    match panic::catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => Status::Ok,
        Ok(Err(fault)) => fault.report(error),
        Err(payload) => Fault::Panic(payload).report(error),
    }
}
