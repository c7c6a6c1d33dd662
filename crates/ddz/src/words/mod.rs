//! What the library says, in English and in Chinese, and the files that its errors point into.

mod error;
mod language;
mod name;
#[cfg(feature = "open")]
pub(crate) mod named_file;
mod place;
mod source;

#[doc(inline)]
pub use crate::__message as message;
pub use error::{Error, ErrorKind};
pub use language::{Language, Message};
pub use place::{Argument, Place};

pub(crate) use name::{find_named, text_is_name};
pub(crate) use source::{Entry, MAX_NAME_CHARS, Source, tidy_name, toml_string};
