//! The `wild` argument.

use std::iter::zip;
use std::sync::atomic::{AtomicBool, Ordering};

use ddz::bindings::{Argument, message};
use ddz::{Error, ErrorKind, Rank, WildRanks};
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::Object;
use crate::arrays::{Array, as_array_of_items, holds_numbers, items_as_rows, parse_rows, whole};
use crate::column::{Column, PerRow, is_missing};
use crate::error::{Failure, Result, type_name, unravel, wrong_type};
use crate::hands::Hands;
use crate::memory::collect;

/// The wild ranks of one hand.
#[inline]
pub fn one_wild(wild: Option<&Object>) -> Result<WildRanks> {
    Ok(read_wild(wild, &[], false)?.get(0))
}

/// The wild ranks of each of `hands`.
#[inline]
pub fn wild_each(wild: Option<&Object>, hands: &Hands) -> Result<PerRow<WildRanks>> {
    read_wild(wild, &hands.shape, hands.are_numbers())
}

/// The wild ranks for hands of this shape. A number names a rank's column, if the hands have columns.
#[inline]
pub fn read_wild(
    wild: Option<&Object>,
    shape: &[usize],
    has_columns: bool,
) -> Result<PerRow<WildRanks>> {
    let Some(wild) = wild else { return Ok(PerRow::All(WildRanks::NONE)) };
    match wild.cast::<PyString>() {
        Ok(text) => Ok(PerRow::All(text.to_string_lossy().parse::<WildRanks>()?)),
        Err(_) => read_rows(wild, shape, has_columns).map_err(|f| f.in_argument(Argument::Wild)),
    }
}

fn read_rows(wild: &Object, shape: &[usize], has_columns: bool) -> Result<PerRow<WildRanks>> {
    let array = as_array_of_items(wild)?;
    // Only an axis that the hands do not have can hold two ranks, so it is never taken for rows.
    let (found, ranks_in_row) = match array.shape() {
        [rows @ .., ranks @ (1 | 2)] if rows.len() == shape.len() => (rows, *ranks),
        rows => (rows, 1),
    };
    let is_lone = array.len() == ranks_in_row && (found.is_empty() || found != shape);
    let mut rows = read_items(&array, has_columns && !is_lone)?;
    if ranks_in_row == 2 {
        for row in 0..rows.len() / 2 {
            let both = WildRanks::new(rows[2 * row].ranks().chain(rows[2 * row + 1].ranks()));
            rows[row] = both.map_err(|error| Failure::of(error).at_row(row, found))?;
        }
        rows.truncate(rows.len() / 2);
    }
    broadcast(rows, found, shape)
}

/// Alone, among text or beside hands that are text, a number looks like a card, and is refused.
fn read_items(array: &Array, takes_numbers: bool) -> Result<Vec<WildRanks>> {
    if array.dtype().kind() == b'b' {
        return Err(not_a_rank("bool"));
    } else if holds_numbers(array) && takes_numbers {
        return parse_rows(&items_as_rows(array)?, |row| rank_in_column(row[0]));
    }
    let (has_text, mut has_number) = (AtomicBool::new(false), false);
    let text = |text: &str| {
        has_text.store(true, Ordering::Relaxed);
        text.parse()
    };
    let items = Column::Array(array.clone()).read(text, |item| {
        let is_flag = item.extract::<bool>().is_ok();
        match item.extract::<f64>() {
            _ if is_missing(item) => Ok(WildRanks::NONE),
            Ok(_) if !is_flag && !takes_numbers => Err(card_or_column()),
            Ok(column) if !is_flag => {
                has_number = true;
                Ok(rank_in_column(column)?)
            }
            _ => Err(not_a_rank(&type_name(item))),
        }
    })?;
    if has_number && has_text.into_inner() { Err(card_or_column()) } else { Ok(items) }
}

fn card_or_column() -> Failure {
    let cause = message!(
        "a number could be a card or a column of counts; write the rank as text, such as '7' or \
         '7,8' (in pandas, read the file with dtype=str)",
        "数字既可能是牌，也可能是张数的列号；请把点数写成文本，如 '7' 或 '7,8'\
         （用 pandas 读文件时加上 dtype=str）"
    );
    wrong_type(ErrorKind::BadWild, cause)
}

fn not_a_rank(found: &str) -> Failure {
    let cause = message!(
        "it is a rank such as '7', but this is of type {found}",
        "它应是点数，如 '7'，但这里的类型是 {found}"
    );
    wrong_type(ErrorKind::BadWild, cause)
}

#[inline]
fn rank_in_column(column: f64) -> Result<WildRanks, Error> {
    let index = whole(column).ok().and_then(|column| usize::try_from(column).ok());
    let rank = index.and_then(Rank::from_index).ok_or_else(|| {
        let cause = message!(
            "wild is {column}, but it must be a rank such as '7', or its column from 0 to 12",
            "wild 是 {column}，但它应是点数（如 '7'），或点数的列号（0 到 12）"
        );
        Error::new(ErrorKind::BadWild, cause)
    })?;
    WildRanks::new([rank])
}

/// Repeats `rows` of shape `found` along the axes that they lack, as NumPy does.
fn broadcast(rows: Vec<WildRanks>, found: &[usize], shape: &[usize]) -> Result<PerRow<WildRanks>> {
    let fits = |(&own, &wanted): (&usize, &usize)| own == wanted || own == 1;
    if found.len() > shape.len() || !zip(found.iter().rev(), shape.iter().rev()).all(fits) {
        let cause = message!(
            "wild has shape {found:?}, but the hands have shape {shape:?}; two wild ranks are \
             '7,8', or one more axis of length 2",
            "wild 的形状是 {found:?}，但手牌的形状是 {shape:?}；两个癞子请写成 '7,8'，\
             或再加一个长度为 2 的维度"
        );
        return Err(Error::new(ErrorKind::BadWild, cause).into());
    } else if let [only] = rows[..] {
        return Ok(PerRow::All(only));
    } else if found == shape {
        return Ok(PerRow::Each(rows));
    }
    let repeated = |row| {
        let index = &unravel(row, shape)[shape.len() - found.len()..];
        rows[zip(index, found).fold(0, |own, (place, length)| own * length + place % length)]
    };
    Ok(PerRow::Each(collect((0..shape.iter().product()).map(repeated))?))
}
