//! `--stream`: one request a line in, and one line of JSON out as soon as it can be known.

use std::io::Write;

use anyhow::{Context, Result, bail};
use ddz::bindings::{Argument, Message, message};
use ddz::{Against, Error, ErrorKind, Hand, Holding, Rank, Reading, WildRanks};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::input::Input;
use crate::json::{self, Refusal};
use crate::language::say;
use crate::lines::{LONGEST_LINE, Lines, as_text};
use crate::output::{Out, cannot_print};

pub struct Request {
    pub holding: Holding,
    /// `None` if the request has neither `against` nor `reading`.
    pub against: Option<Against>,
}

/// A misspelt key is refused: skipping `aginst` would give a free lead.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<'a> {
    hand: Value,
    against: Option<Value>,
    reading: Option<String>,
    wild: Option<Value>,
    #[serde(borrow)]
    id: Option<&'a RawValue>,
}

/// An answer, after its request's `id` exactly as that was written.
#[derive(Serialize)]
struct Reply<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    body: T,
}

/// Answers standard input to its end. `wilds` holds for the requests that name none.
pub fn answer_each<T: Serialize>(
    wilds: WildRanks,
    answer: impl Fn(Request) -> Result<T, Error>,
) -> Result<()> {
    let (input, mut out, mut refused) = (Input::STANDARD, Out::standard(), 0u64);
    let mut lines = Lines::new(&input, LONGEST_LINE)?;
    let mut more = true;
    while more {
        more = lines.read(|number, line| {
            let text = line.and_then(as_text);
            let (id, request) = text.map_or_else(|error| (None, Err(error)), |t| read(t, wilds));
            let written = match request.and_then(&answer) {
                Ok(body) => json::write_line(&mut out, &Reply { id, body }),
                Err(error) => {
                    refused += 1;
                    let body = Refusal { error: &error.at_line(number) };
                    json::write_line(&mut out, &Reply { id, body })
                }
            };
            written.context(cannot_print())
        })?;
        out.flush().context(cannot_print())?;
    }
    if refused > 0 {
        bail!(say!("requests that got an error: {refused}", "有 {refused} 个请求出错"));
    }
    Ok(())
}

/// A line's `id`, if it has one, and its request.
fn read(line: &str, wilds: WildRanks) -> (Option<&RawValue>, Result<Request, Error>) {
    if !line.trim_start().starts_with('{') {
        let holding = || line.parse::<Hand>()?.with_wilds(wilds);
        return (None, holding().map(|holding| Request { holding, against: None }));
    }
    match serde_json::from_str::<Fields>(line) {
        Ok(fields) => (fields.id, fields.request(wilds)),
        Err(error) => {
            // Within one line, the column is all that its place adds.
            let error = error.to_string().replace("at line 1 column", "at byte");
            let cause = message!("not a request: {error}", "请求的格式不对：{error}");
            (id_alone(line), Err(bad_input(cause)))
        }
    }
}

/// The `id` of an object that is no request.
fn id_alone(line: &str) -> Option<&RawValue> {
    #[derive(Deserialize)]
    struct Id<'a> {
        #[serde(borrow)]
        id: &'a RawValue,
    }
    serde_json::from_str(line).ok().map(|Id { id }| id)
}

impl Fields<'_> {
    fn request(&self, usual_wilds: WildRanks) -> Result<Request, Error> {
        let hand: Hand = cards(&self.hand, Argument::Hand, Ok)?;
        let wild_ranks = WildRanks::new;
        let wilds = self.wild.as_ref().map(|wild| cards(wild, Argument::Wild, wild_ranks));
        let on_table = |listed| Ok(Against::from(listed));
        let against = self.against.as_ref().map(|play| cards(play, Argument::Against, on_table));
        let reading = self.reading.as_deref().map(str::parse::<Reading>).transpose()?;
        let against = against.transpose()?.or(reading.map(|_| Against::NOTHING));
        Ok(Request {
            holding: hand.with_wilds(wilds.unwrap_or(Ok(usual_wilds))?)?,
            against: against.map(|against| against.read_as(reading)),
        })
    }
}

/// Reads text, or a list of single cards. A number could be a face or an id, so it is refused.
fn cards<T: std::str::FromStr<Err: Into<Error>>>(
    value: &Value,
    argument: Argument,
    from_list: impl Fn(Hand) -> Result<T, Error>,
) -> Result<T, Error> {
    let not_text = || {
        bad_input(message!(
            r#"write cards as text, such as "33K" or ["3", "3", "K"]"#,
            r#"牌要写成文本，如 "33K" 或 ["3", "3", "K"]"#
        ))
    };
    let rank = |card: &Value| Ok::<Rank, Error>(card.as_str().ok_or_else(not_text)?.parse()?);
    let read = match value {
        Value::String(text) => text.parse().map_err(Into::into),
        Value::Array(list) => Hand::from_list(list, rank).and_then(from_list),
        _ => Err(not_text()),
    };
    read.map_err(|error| error.in_argument(argument))
}

fn bad_input(cause: Message) -> Error {
    Error::new(ErrorKind::BadInput, cause)
}
