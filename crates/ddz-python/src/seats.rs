//! The arguments that say who holds what, and whose turn it is.

use ddz::bindings::{Argument, Message, message};
use ddz::{Error, ErrorKind};
use ddz_game::{Game, Seat};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyBool;

use crate::Object;
use crate::error::{Failure, Result, type_name, wrong_type};
use crate::hand::{NewHand, hand_or_wrong_type, names_cards};

fn bad_position(cause: Message) -> Failure {
    Error::new(ErrorKind::BadPosition, cause).into()
}

/// An index into a game's hands.
#[derive(Clone, Copy, Default)]
pub struct Player(pub usize);

impl FromPyObject<'_, '_> for Player {
    type Error = Failure;

    fn extract(index: Borrowed<PyAny>) -> Result<Player> {
        let index: i64 = index.extract()?;
        usize::try_from(index).map(Player).map_err(|_| no_player(index))
    }
}

impl Player {
    /// The index, if `game` has such a player.
    pub fn of(self, game: &Game) -> Result<usize> {
        if self.0 < game.hands().len() { Ok(self.0) } else { Err(no_player(self.0 as i64)) }
    }
}

/// True or false, which an environment may well keep as 1 or 0.
#[derive(Clone, Copy, Default)]
pub struct Flag(pub bool);

impl FromPyObject<'_, '_> for Flag {
    type Error = PyErr;

    fn extract(flag: Borrowed<PyAny>) -> PyResult<Flag> {
        match flag.extract::<u8>() {
            Ok(number @ (0 | 1)) => Ok(Flag(number == 1)),
            _ => flag.extract().map(Flag),
        }
    }
}

fn no_player(index: i64) -> Failure {
    bad_position(message!(
        "there is no player {index}: the hands are numbered from 0",
        "没有 {index} 号座位：座位号从 0 开始"
    ))
}

pub fn read_seats(hands: &Object) -> Result<Vec<Seat>> {
    let Ok(hands) = hands.extract::<Vec<Object>>() else {
        let found = type_name(hands);
        let cause = message!(
            "a game takes a list of two or three hands, but this is of type {found}",
            "这里应是两家或三家手牌的列表，但它的类型是 {found}"
        );
        return Err(wrong_type(ErrorKind::BadPosition, cause));
    };
    let placed =
        |failure: Failure, row| failure.in_argument(Argument::Hand).at_row(row, &[hands.len()]);
    hands.iter().enumerate().map(|(row, hand)| seat(hand).map_err(|f| placed(f, row))).collect()
}

fn seat(hand: &Object) -> Result<Seat> {
    let may_be_count = !names_cards(hand) && !hand.is_instance_of::<PyBool>();
    let Some(count) = may_be_count.then(|| hand.extract::<i64>().ok()).flatten() else {
        return hand_or_wrong_type(hand).map(Seat::Known);
    };
    usize::try_from(count).map(Seat::Hidden).map_err(|_| {
        bad_position(message!("nobody can hold {count} cards", "手牌不可能有 {count} 张"))
    })
}

pub fn seat_object(py: Python<'_>, seat: Seat) -> PyResult<Object<'_>> {
    match seat {
        Seat::Known(hand) => NewHand(hand).into_bound_py_any(py),
        Seat::Hidden(count) => count.into_bound_py_any(py),
    }
}
