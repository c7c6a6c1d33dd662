//! Whole batches, from one form of cards to another.

use std::iter::zip;

use bytemuck::Zeroable;
use ddz::bindings::message;
use ddz::{Encoding, Hand};
use numpy::prelude::*;
use pyo3::prelude::*;

use crate::Object;
use crate::arrays::{
    FEATURES, as_array, holds_items, is_list, items_as_rows, leading_shape, parse_rows, shaped,
    shaped_rows, whole,
};
use crate::column::Column;
use crate::error::{Failure, Result, bad_input};
use crate::hand::{decode, hand_or_wrong_type};
use crate::hands::{Hands, most_cards, read_batch};
use crate::memory::{collect, zeroed};
use crate::play::{PyPlay, rlcard_id};

pub fn features_of(cards: Hand) -> [i8; FEATURES] {
    bytemuck::cast(cards.features())
}

/// In an array, -1 stands for no id.
pub fn id_or_none(id: Option<u16>) -> i64 {
    id.map_or(-1, i64::from)
}

fn counts_array<'py>(py: Python<'py>, hands: Vec<Hand>, shape: &[usize]) -> Result<Object<'py>> {
    Ok(shaped_rows(py, collect(hands.into_iter().map(Hand::counts))?, shape)?)
}

/// A row of `width` for each hand, with an item for each card and then `pad`.
fn padded<T: Zeroable + Copy + Send + Sync, I: Iterator<Item = T>>(
    py: Python,
    hands: &[Hand],
    (width, pad): (usize, T),
    items: impl Fn(Hand) -> I + Sync,
) -> Result<Vec<T>> {
    let mut rows = zeroed(hands.len().saturating_mul(width))?;
    py.detach(|| {
        for (row, &hand) in zip(rows.chunks_mut(width.max(1)), hands) {
            row.fill(pad);
            items(hand).enumerate().for_each(|(place, item)| row[place] = item);
        }
    });
    Ok(rows)
}

pub fn text_array<'py>(py: Python<'py>, hands: &[Hand], shape: &[usize]) -> Result<Object<'py>> {
    // NumPy's text is a row of code points, filled up with zeros.
    let width = most_cards(hands).max(1);
    let symbols = |hand: Hand| hand.cards().map(|rank| u32::from(rank.symbol()));
    let codes = padded(py, hands, (width, 0), symbols)?;
    let texts =
        shaped(py, codes, &[hands.len() * width])?.call_method1("view", (format!("U{width}"),))?;
    Ok(texts.call_method1("reshape", (shape,))?.get_item(())?)
}

/// The hands of any batch as (..., 15) uint8 counts, in the order 3456789TJQKA2BR.
#[pyfunction]
pub fn to_counts<'py>(hands: &Object<'py>) -> Result<Object<'py>> {
    let (py, hands) = (hands.py(), Hands::new(hands)?);
    Ok(shaped_rows(py, hands.map(Hand::counts)?, &hands.shape)?)
}

/// The hands of any batch as the (..., 54) int8 features of RLCard and DouZero.
#[pyfunction]
pub fn to_features<'py>(hands: &Object<'py>) -> Result<Object<'py>> {
    let (py, hands) = (hands.py(), Hands::new(hands)?);
    Ok(shaped_rows(py, hands.map(features_of)?, &hands.shape)?)
}

/// The hands of any batch as an array of text over 3456789TJQKA2BR.
#[pyfunction]
pub fn to_text<'py>(hands: &Object<'py>) -> Result<Object<'py>> {
    let (py, hands) = (hands.py(), Hands::new(hands)?);
    text_array(py, &hands.to_vec()?, &hands.shape)
}

/// RLCard's action id for each row of cards or `Play`, or -1 where it has no such action.
#[pyfunction]
pub fn to_rlcard_ids<'py>(hands: &Object<'py>) -> Result<Object<'py>> {
    let (py, of_cards) = (hands.py(), |cards: Hand| id_or_none(cards.rlcard_action_id()));
    let of_item = |item: &Object| match item.cast::<PyPlay>() {
        Ok(play) => Ok(id_or_none(rlcard_id(play.get().0))),
        Err(_) => hand_or_wrong_type(item).map(of_cards),
    };
    let (ids, shape) = read_batch(hands, |text| Ok(of_cards(text.parse()?)), of_item, of_cards)?;
    Ok(shaped(py, ids, &shape)?)
}

/// The cards of each RLCard action, as (..., 15) uint8 counts. Its pass has none.
#[pyfunction]
pub fn from_rlcard_ids<'py>(ids: &Object<'py>) -> Result<Object<'py>> {
    let (py, ids) = (ids.py(), as_array(ids)?);
    let cards = |id: &[f64]| Hand::from_rlcard_action_id(whole(id[0])?);
    counts_array(py, parse_rows(&items_as_rows(&ids)?, cards)?, ids.shape())
}

fn padded_encoding(name: &str, pad: i16) -> Result<Encoding> {
    let encoding: Encoding = name.parse()?;
    match encoding.rank(pad.into()) {
        Ok(rank) => Err(Failure::of(bad_input(message!(
            "pad is {pad}, but in the {encoding} encoding that is a card of rank {rank}",
            "pad 是 {pad}，但在 {encoding} 编码中它是一张 {rank}"
        )))),
        Err(_) => Ok(encoding),
    }
}

/// The hands of any batch as int16 rows with a number for each card, and then `pad`.
///
/// `encoding` is "douzero", "openspiel" or "botzone". Rows are as wide as the largest hand, unless
/// `width` is given.
#[pyfunction]
#[pyo3(signature = (hands, encoding, *, width = None, pad = -1))]
pub fn to_numbers<'py>(
    hands: &Object<'py>,
    encoding: &str,
    width: Option<u16>,
    pad: i16,
) -> Result<Object<'py>> {
    let (py, encoding, batch) = (hands.py(), padded_encoding(encoding, pad)?, Hands::new(hands)?);
    let hands = batch.to_vec()?;
    let width = width.map_or_else(|| most_cards(&hands), usize::from);
    if let Some(row) = hands.iter().position(|hand| hand.len() > width) {
        let cards = hands[row].len();
        let cause = message!(
            "the hand has {cards} cards, but the width is {width}",
            "手牌有 {cards} 张，但 width 是 {width}"
        );
        return Err(Failure::of(bad_input(cause)).at_row(row, &batch.shape));
    }
    let rows = padded(py, &hands, (width, pad), |hand| encoding.numbers(hand).map(i16::from))?;
    Ok(shaped(py, rows, &[&batch.shape[..], &[width]].concat())?)
}

/// Rows with a number for each card, as (..., 15) uint8 counts.
///
/// `rows` is an array in which `pad` stands for no card, or a list of lists of any lengths.
/// `encoding` is "douzero", "openspiel" or "botzone".
#[pyfunction]
#[pyo3(signature = (rows, encoding, *, pad = -1))]
pub fn from_numbers<'py>(rows: &Object<'py>, encoding: &str, pad: i16) -> Result<Object<'py>> {
    let (py, encoding, pad) = (rows.py(), padded_encoding(encoding, pad)?, i64::from(pad));
    let decode_each = |rows: Column| {
        let text = |_: &str| {
            Err(bad_input(message!(
                "expected card numbers, but this is text; see ddz.to_counts",
                "这里应是牌号，却是文本；请用 ddz.to_counts"
            )))
        };
        counts_array(py, rows.read(text, |row| decode(encoding, row, Some(pad)))?, &rows.shape()?)
    };
    // Rows of different lengths are no array of numbers, so they are read one by one.
    if is_list(rows) && rows.get_item(0).ok().is_none_or(|row| row.len().is_ok()) {
        return decode_each(Column::List(rows.clone()));
    }
    let array = as_array(rows)?;
    if holds_items(&array) || array.ndim() == 0 {
        return decode_each(Column::Array(array));
    }
    let hands = parse_rows(&array, |row| {
        row.iter().try_for_each(|&number| whole(number).map(drop))?;
        let numbers = row.iter().map(|&number| number as i64);
        encoding.decode(numbers.filter(|&number| number != pad))
    })?;
    counts_array(py, hands, leading_shape(&array))
}
