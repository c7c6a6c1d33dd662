//! `--stream`: one request a line in, and one line of JSON out as soon as it can be known.

use std::io::Write;

use anyhow::{Context, Result, bail};
use ddz::bindings::{Argument, Message, message};
use ddz::{Against, Error, ErrorKind, Hand, Holding, Rank, WildRanks};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::input::Input;
use crate::json::{self, Refusal};
use crate::language::say;
use crate::lines::{LONGEST_LINE, Lines, as_text};
use crate::output::{Out, cannot_print};
use crate::position::{Landlord, Situation};

pub struct Request {
    pub hand: Hand,
    pub situation: Situation,
    /// How many cards the other players hold, if that is given.
    pub others: Vec<usize>,
}

impl Request {
    pub fn holding(&self) -> Result<Holding, Error> {
        self.hand.with_wilds(self.situation.wild)
    }
}

/// How much of a game a command asks about. Each takes the keys of those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Scope {
    Hand,
    Reply,
    Game,
}

/// A misspelt key is refused: skipping `aginst` would give a free lead.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    hand: Value,
    wild: Option<Value>,
    against: Option<Value>,
    reading: Option<String>,
    others: Option<Vec<usize>>,
    landlord: Option<String>,
    passed: Option<bool>,
    played: Option<Value>,
}

/// An answer, after its request's `id` exactly as that was written.
#[derive(Serialize)]
struct Reply<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    body: T,
}

/// Answers standard input to its end. `wild` holds for the requests that name none.
pub fn answer_each<T: Serialize>(
    scope: Scope,
    wild: WildRanks,
    answer: impl Fn(Request) -> Result<T, Error>,
) -> Result<()> {
    let (input, mut out, mut refused) = (Input::STANDARD, Out::standard(), 0u64);
    let mut lines = Lines::new(&input, LONGEST_LINE)?;
    let mut more = true;
    while more {
        more = lines.read(|number, line| {
            let text = line.and_then(as_text);
            let (id, request) =
                text.map_or_else(|error| (None, Err(error)), |t| read(t, scope, wild));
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
fn read(line: &str, scope: Scope, wild: WildRanks) -> (Option<&RawValue>, Result<Request, Error>) {
    if !line.trim_start().starts_with('{') {
        let situation = Situation { wild, ..Situation::default() };
        let request = |hand| Request { hand, situation, others: Vec::new() };
        return (None, line.parse().map(request).map_err(Error::from));
    }
    match serde_json::from_str::<Fields>(line) {
        Ok(fields) => (fields.id, fields.check(scope).and_then(|()| fields.request(wild))),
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
    /// Refuses the keys that the command would not look at.
    fn check(&self, scope: Scope) -> Result<(), Error> {
        if scope < Scope::Reply && (self.against.is_some() || self.reading.is_some()) {
            let cause = message!("solve takes none; use moves", "solve 不接受这一项；请用 moves");
            return Err(bad_input(cause).in_argument(Argument::Against));
        }
        let Fields { others, landlord, passed, played, .. } = self;
        if scope < Scope::Game
            && (others.is_some() || landlord.is_some() || passed.is_some() || played.is_some())
        {
            return Err(bad_input(message!(
                "only hint takes others, landlord, passed and played",
                "只有 hint 接受 others、landlord、passed 和 played"
            )));
        }
        Ok(())
    }

    fn request(self, usual_wild: WildRanks) -> Result<Request, Error> {
        let hand = cards(self.hand, Argument::Hand, Ok)?;
        let against = self.against.map_or(Ok(Against::NOTHING), |against| {
            cards(against, Argument::Against, |listed| Ok(listed.into()))
        });
        let situation = Situation {
            wild: self
                .wild
                .map_or(Ok(usual_wild), |wild| cards(wild, Argument::Wild, WildRanks::new))?,
            against: against?.read_as(self.reading.as_deref().map(str::parse).transpose()?),
            landlord: self.landlord.map_or(Ok(Landlord::Me), |who| who.parse())?,
            passed: self.passed.unwrap_or_default(),
            played: self
                .played
                .map_or(Ok(Hand::EMPTY), |gone| cards(gone, Argument::Played, Ok))?,
        };
        Ok(Request { hand, situation, others: self.others.unwrap_or_default() })
    }
}

/// Reads text, or a list of single cards. A number could be a face or an id, so it is refused.
fn cards<T: std::str::FromStr<Err: Into<Error>>>(
    value: Value,
    argument: Argument,
    from_list: impl Fn(Hand) -> Result<T, Error>,
) -> Result<T, Error> {
    let not_text = || {
        bad_input(message!(
            r#"write cards as text, such as "33K" or ["3", "3", "K"]"#,
            r#"牌要写成文本，如 "33K" 或 ["3", "3", "K"]"#
        ))
    };
    let rank = |card: Value| Ok::<Rank, Error>(card.as_str().ok_or_else(not_text)?.parse()?);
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
