//! Arguments, from the text that they cross as. An error names the argument.

use std::str::FromStr;

use ddz::bindings::Argument;
use ddz::{Against, Error, Hand, Holding, Reading, WildRanks};

/// For `map_err`: places an error in the argument that it came from.
pub fn blame<E: Into<Error>>(argument: Argument) -> impl Fn(E) -> Error {
    move |error| error.into().in_argument(argument)
}

pub fn parse<T: FromStr<Err: Into<Error>>>(text: &str, argument: Argument) -> Result<T, Error> {
    text.parse().map_err(blame(argument))
}

pub fn wild_ranks(text: Option<String>) -> Result<WildRanks, Error> {
    text.map_or(Ok(WildRanks::NONE), |text| parse(&text, Argument::Wild))
}

pub fn holding(hand: &str, wild: WildRanks) -> Result<Holding, Error> {
    parse::<Hand>(hand, Argument::Hand)?.with_wilds(wild).map_err(blame(Argument::Hand))
}

/// Cards that are spelt as a play is, so that they may be a pass.
pub fn cards_of_play(cards: &str, wild: WildRanks) -> Result<Holding, Error> {
    parse::<Against>(cards, Argument::Hand)?.cards().with_wilds(wild).map_err(blame(Argument::Hand))
}

pub fn reading_named(name: Option<String>) -> Result<Option<Reading>, Error> {
    name.map(|name| parse(&name, Argument::Reading)).transpose()
}

/// Cards that are played, or a pass.
pub fn played(cards: &str, reading: Option<String>, argument: Argument) -> Result<Against, Error> {
    Ok(parse::<Against>(cards, argument)?.read_as(reading_named(reading)?))
}
