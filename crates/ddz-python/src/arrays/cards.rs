//! Rows of 15 counts or 54 features, as hands.

use std::iter::zip;

use ddz::bindings::message;
use ddz::{Error, ErrorKind, Hand, Rank};
use multiversion::multiversion;
use numpy::prelude::*;

use super::pieces::{Rows, fill_rows};
use super::{Array, holds_numbers};
use crate::error::{Result, bad_input, wrong_type};
use crate::workers::{Stop, Threads};

pub const COUNTS: usize = 15;
pub const FEATURES: usize = 54;
/// Rows that are narrowed to bytes at a time.
const NARROWED_ROWS: usize = 64;
const LIST_READERS: &str = "Hand.from_douzero, from_openspiel, from_botzone, ddz.from_numbers";

/// The shape of an array of hands without its last axis.
pub fn hands_shape<'a>(array: &'a Array) -> Result<&'a [usize]> {
    if !holds_numbers(array) {
        let dtype = array.dtype();
        let cause = message!(
            "a hand is text, a ddz.Hand or an array of numbers, but this has dtype {dtype}",
            "手牌应是文本、ddz.Hand 或数字数组，但它的 dtype 是 {dtype}"
        );
        return Err(wrong_type(ErrorKind::BadInput, cause));
    }
    match array.shape() {
        [leading @ .., COUNTS | FEATURES] => Ok(leading),
        shape => Err(bad_input(message!(
            "the last axis must have {COUNTS} counts or {FEATURES} features, but the shape is \
             {shape:?} (for lists of card numbers, see {LIST_READERS})",
            "最后一维须是 {COUNTS} 个张数或 {FEATURES} 个特征，但形状是 \
             {shape:?}（牌号列表请用 {LIST_READERS}）"
        ))
        .into()),
    }
}

/// The hand in an array of one row.
pub fn single_hand(array: &Array) -> Result<Hand> {
    if !hands_shape(array)?.is_empty() {
        let shape = array.shape();
        let cause = message!(
            "expected one hand, but the shape is {shape:?}",
            "这里只能是一家的手牌，但形状是 {shape:?}"
        );
        return Err(bad_input(cause).into());
    }
    let mut hand = [Hand::EMPTY];
    fill_rows(array, Threads::ONE, &mut hand, &|rows, first, hand, _| {
        read_hands(rows, first, hand)
    })?;
    Ok(hand[0])
}

/// Fills `hands` from the rows that start at `first`.
pub fn read_hands(rows: &Rows, first: usize, hands: &mut [Hand]) -> Result<(), Stop> {
    let read = match rows.width {
        COUNTS => read_rows::<COUNTS>(rows, first, hands),
        _ => read_rows::<FEATURES>(rows, first, hands),
    };
    read.map_err(|row| Stop::BadRow(row, explain(rows, row)))
}

#[inline(always)]
fn hand_of(bytes: &[u8]) -> Result<Hand, Error> {
    match (<&[u8; COUNTS]>::try_from(bytes), bytes.try_into()) {
        (Ok(counts), _) => Ok(Hand::from_counts(counts)?),
        (_, Ok(features)) => Ok(Hand::from_features(features)?),
        _ => unreachable!("the width has been checked"),
    }
}

/// Fails with the first row that is not a hand.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl+bmi2", "x86_64+avx2+bmi2"))]
fn read_rows<const WIDTH: usize>(
    rows: &Rows,
    first: usize,
    hands: &mut [Hand],
) -> Result<(), usize> {
    let mut bytes = [[0; WIDTH]; NARROWED_ROWS];
    for (first, hands) in zip((first..).step_by(NARROWED_ROWS), hands.chunks_mut(NARROWED_ROWS)) {
        rows.narrow(first, bytes[..hands.len()].as_flattened_mut());
        for (row, (hand, bytes)) in zip(hands, &bytes).enumerate() {
            *hand = hand_of(bytes).map_err(|_| first + row)?;
        }
    }
    Ok(())
}

/// Names the value as the caller wrote it, which narrowing has lost.
#[cold]
fn explain(rows: &Rows, row: usize) -> Error {
    let (mut bytes, mut values) = (vec![0; rows.width], vec![0.0; rows.width]);
    rows.narrow(row, &mut bytes);
    rows.widen(row, &mut values);
    let most = |place: usize| if rows.width == COUNTS { Rank::ALL[place].copies() } else { 1 };
    let Some(place) = (0..rows.width).find(|&place| bytes[place] > most(place)) else {
        let changed = || bad_input(message!("it changed while it was read", "它在读取时被改动了"));
        return hand_of(&bytes).err().unwrap_or_else(changed);
    };
    let (value, most) = (values[place], most(place));
    if rows.width == FEATURES {
        return bad_input(message!(
            "feature {place} is {value}, but it must be 0 or 1",
            "特征 {place} 是 {value}，但它只能是 0 或 1"
        ));
    }
    let rank = Rank::ALL[place];
    let is_excess = value > 0.0 && value.fract() == 0.0;
    let cause = message!(
        "the count of {rank} is {value}, but it must be a whole number from 0 to {most} \
         (for lists of card numbers, see {LIST_READERS})",
        "{rank} 的张数是 {value}，但它只能是 0 到 {most} 的整数（牌号列表请用 {LIST_READERS}）"
    );
    Error::new(if is_excess { ErrorKind::TooManyCards } else { ErrorKind::BadInput }, cause)
}
