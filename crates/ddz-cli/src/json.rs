//! The parts of JSON output that several commands share.

use std::io::{self, Write};

use ddz::{Costs, Error, Hand, Holding, Play, Rules, WildRanks};
use serde::Serialize;

/// What was asked, which opens the output of `solve`, `moves` and `hint`.
#[derive(Serialize)]
pub struct Question<'a> {
    rules: &'a str,
    hand: Hand,
    #[serde(skip_serializing_if = "String::is_empty")]
    wild: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    costs: Option<&'a str>,
}

impl<'a> Question<'a> {
    pub fn new(rules: &'a Rules, costs: Option<&'a Costs>, holding: Holding) -> Question<'a> {
        Question {
            rules: rules.name(),
            hand: holding.hand(),
            wild: holding.wild_ranks().to_string(),
            costs: costs.map(Costs::name),
        }
    }
}

/// The play to beat, and what else its cards could be.
#[derive(Serialize)]
pub struct ToBeat {
    #[serde(flatten)]
    pub play: Play,
    pub other_readings: Vec<String>,
}

impl ToBeat {
    pub fn new(rules: &Rules, play: Play, wild: WildRanks) -> Result<ToBeat, Error> {
        let readings = rules.readings(play.cards().with_wilds(wild)?);
        let others = readings.iter().map(Play::reading).filter(|&other| other != play.reading());
        Ok(ToBeat { play, other_readings: others.map(|other| other.to_string()).collect() })
    }
}

/// What stands in place of an answer.
#[derive(Serialize)]
pub struct Refusal<'a> {
    pub error: &'a Error,
}

pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
