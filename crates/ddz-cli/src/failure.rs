//! Errors as people read them.

use std::fmt;
use std::io::{self, Write};
use std::num::ParseIntError;

use clap::error::{ContextKind, ErrorKind};
use ddz::{Error, Language};
use unicode_width::UnicodeWidthStr;

use crate::language::{self, pick, say};
use crate::render::BAD;

/// The characters shown on each side of a mistake.
const CONTEXT: usize = 60;

/// A library error with more words for people. JSON still gets the error itself.
#[derive(Debug)]
pub struct Reworded {
    pub error: Error,
    pub text: String,
}

impl fmt::Display for Reworded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for Reworded {}

/// The library error that `error` comes from, if it does.
pub fn library_error(error: &anyhow::Error) -> Option<&Error> {
    error.downcast_ref().or(error.downcast_ref::<Reworded>().map(|reworded| &reworded.error))
}

/// Prints an error and its causes on standard error.
pub fn report(error: &anyhow::Error) {
    // A library error's message already tells its source.
    let last = error.chain().position(|cause| cause.is::<Error>()).unwrap_or(usize::MAX - 1);
    let causes: Vec<_> = error.chain().take(last + 1).map(describe).collect();
    report_text(&causes.join(pick(": ", "：")));
}

fn report_text(text: &str) {
    let (label, gap) = (pick("error:", "错误："), pick(" ", ""));
    // If standard error is gone too, the status is all that is left to say it with.
    let _ = writeln!(anstream::stderr(), "{BAD}{label}{BAD:#}{gap}{text}");
}

fn describe(cause: &(dyn std::error::Error + 'static)) -> String {
    if let Some(error) = cause.downcast_ref::<Error>() {
        return error.message(language::current());
    }
    match cause.downcast_ref::<io::Error>() {
        Some(error) => language::current().describe_io(error),
        None if cause.is::<ParseIntError>() => say!("{cause}", "应为范围内的整数"),
        None => cause.to_string(),
    }
}

/// A library error, and under it the text that it is about, with its characters marked.
pub fn pointing_at(text: &str, error: impl Into<Error>) -> anyhow::Error {
    let error = error.into();
    let Some(marked) = error.place().characters.clone() else { return error.into() };
    let part = |start: usize, end: usize| -> String {
        let shown = text.chars().map(|typed| if typed.is_control() { ' ' } else { typed });
        shown.take(end).skip(start).collect()
    };
    let end = marked.start + CONTEXT;
    let before = part(marked.start.saturating_sub(CONTEXT), marked.start);
    let carets = "^".repeat(part(marked.start, marked.end.min(end)).width().max(1));
    let (message, indent) = (error.message(language::current()), " ".repeat(before.width()));
    let text = format!("{message}\n  {before}{}\n  {indent}{carets}", part(marked.start, end));
    Reworded { error, text }.into()
}

/// Ends the run on a bad call, or after showing the help.
pub fn exit_on(error: clap::Error) -> ! {
    match (language::current(), bad_call_in_chinese(&error)) {
        (Language::Chinese, Some(text)) => {
            report_text(&format!("{text}\n\n加上 --help 可查看用法。"));
            std::process::exit(error.exit_code())
        }
        _ => error.exit(),
    }
}

/// clap words its errors in English alone, but hands over their parts.
fn bad_call_in_chinese(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument =
        part(ContextKind::InvalidArg).or_else(|| part(ContextKind::InvalidSubcommand))?;
    let mut text = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidSubcommand, _) => format!("没有 {argument} 这个命令"),
        (ErrorKind::UnknownArgument, _) => format!("无法识别参数 {argument}"),
        (ErrorKind::MissingRequiredArgument, _) => format!("缺少参数 {argument}"),
        (ErrorKind::ArgumentConflict, _) => match part(ContextKind::PriorArg)? {
            prior if prior == argument => format!("{argument} 只能写一次"),
            prior => format!("{argument} 不能和 {prior} 一起使用"),
        },
        (_, Some(value)) => format!("{argument} 的值不能是 {value:?}"),
        (ErrorKind::InvalidValue, None) => format!("{argument} 需要一个值"),
        _ => return None,
    };
    if let Some(cause) = std::error::Error::source(error) {
        text += &format!("：{}", describe(cause));
    }
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    if let Some(suggestion) = suggestions.into_iter().find_map(part) {
        text += &format!("；是不是想写 {suggestion}？");
    } else if let Some(choices) = part(ContextKind::ValidValue) {
        text += &format!("；可选的有 {choices}");
    }
    Some(text)
}
