//! The `against` argument.

use ddz::bindings::{Argument, message};
use ddz::{Against, Reading};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::Object;
use crate::arrays::is_list;
use crate::column::{PerRow, is_missing};
use crate::error::{Failure, Result, bad_input};
use crate::hand::hand_or_wrong_type;
use crate::hands::read_batch;
use crate::play::PyPlay;

fn on_table(item: &Object) -> Result<Against> {
    if let Ok(text) = item.cast::<PyString>() {
        Ok(text.to_string_lossy().parse::<Against>()?)
    } else if let Ok(play) = item.cast::<PyPlay>() {
        Ok(play.get().0.into())
    } else {
        match hand_or_wrong_type(item) {
            Err(_) if is_missing(item) => Ok(Against::NOTHING),
            cards => cards.map(Against::from),
        }
    }
}

/// A play, cards or the pass, in the reading that is named if one is.
fn read(given: Option<&Object>, reading: Option<&str>, argument: Argument) -> Result<Against> {
    let given = given.map_or(Ok(Against::NOTHING), on_table);
    let given = given.map_err(|failure| failure.in_argument(argument))?;
    let reading = reading.map(str::parse::<Reading>).transpose();
    Ok(given.read_as(reading.map_err(|e| Failure::of(e).in_argument(Argument::Reading))?))
}

/// What lies on the table on one turn.
pub fn one_against(against: Option<&Object>, reading: Option<&str>) -> Result<Against> {
    read(against, reading, Argument::Against)
}

/// The move that a player wants to make.
pub fn one_move(given: &Object, reading: Option<&str>) -> Result<Against> {
    read(Some(given), reading, Argument::Move)
}

/// What lies on the table for hands of this shape: one thing for all, or one for each.
pub fn against_each(against: Option<&Object>, shape: &[usize]) -> Result<PerRow<Against>> {
    match against {
        Some(against) if !shape.is_empty() => {
            read_rows(against, shape).map_err(|failure| failure.in_argument(Argument::Against))
        }
        _ => one_against(against, None).map(PerRow::All),
    }
}

fn read_rows(against: &Object, shape: &[usize]) -> Result<PerRow<Against>> {
    let (rows, found) = read_batch(against, str::parse, on_table, Against::from)?;
    match found[..] {
        _ if found == shape => Ok(PerRow::Each(rows)),
        [] => Ok(PerRow::All(rows[0])),
        [0] if is_list(against) => Ok(PerRow::All(Against::NOTHING)),
        _ => Err(Failure::of(bad_input(message!(
            "it has rows of shape {found:?}, but the hands have shape {shape:?}; pass one play for \
             all, or one for each hand",
            "它各行的形状是 {found:?}，但手牌的形状是 {shape:?}；要压的牌可以各行共用一个，也可以每行一个"
        )))),
    }
}
