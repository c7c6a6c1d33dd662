//! The text of a TOML file, for errors that name a line of it.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Error, ErrorKind, Message};
use crate::words::message;

/// How much of a line an error quotes.
const QUOTED_CHARS: usize = 60;

/// The longest name of a set of rules or costs.
pub(crate) const MAX_NAME_CHARS: usize = 64;

pub(crate) type Entry<'a> = Spanned<DeValue<'a>>;

#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub text: &'a str,
    /// The kind of every error in the file.
    pub kind: ErrorKind,
}

impl<'a> Source<'a> {
    /// Its keys and values, if it has at `most` that many bytes.
    pub fn parse(self, most: usize) -> Result<DeTable<'a>, Error> {
        if self.text.len() > most {
            let cause = message!("such a file is at most {most} bytes", "这种文件最多 {most} 字节");
            return Err(self.error(0..0, cause));
        }
        DeTable::parse(self.text).map(Spanned::into_inner).map_err(|error| {
            let (span, reason) = (error.span().unwrap_or_default(), error.message());
            // Quoting the line shows what is invisible in an editor, such as a no-break space.
            let line = quoted(self.text.lines().nth(self.line_at(&span) - 1));
            self.error(
                span,
                message!("{reason}, in {line:?}", "{line:?} 不是有效的 TOML（{reason}）"),
            )
        })
    }

    fn line_at(self, span: &Range<usize>) -> usize {
        1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count()
    }

    pub fn error(self, span: Range<usize>, cause: Message) -> Error {
        Error::new(self.kind, cause).at_line(self.line_at(&span))
    }

    /// `error` as a fault of this file.
    pub fn blame(self, span: Range<usize>, error: Error) -> Error {
        self.error(span, Message::from_fn(|language| error.cause(language).to_owned()))
    }

    /// The start of an entry, as it is written.
    pub fn written(self, entry: &Entry) -> String {
        quoted(self.text.get(entry.span()).and_then(|text| text.lines().next()))
    }

    pub fn string<'e>(self, key: &str, entry: &'e Entry) -> Result<&'e str, Error> {
        let cause = || message!("{key} takes text in quotes", "{key} 须是带引号的文字");
        entry.get_ref().as_str().ok_or_else(|| self.error(entry.span(), cause()))
    }
}

fn quoted(line: Option<&str>) -> String {
    line.unwrap_or_default().chars().take(QUOTED_CHARS).collect()
}

/// `text` cut down to what a name may be.
pub(crate) fn tidy_name(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(MAX_NAME_CHARS).collect()
}

/// A name in quotes, as a TOML file has it. A name has no control characters.
pub(crate) fn toml_string(name: &str) -> String {
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}
