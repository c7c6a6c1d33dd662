//! Many games at once, for a vectorised environment.

use std::iter::zip;

use ddz::bindings::message;
use ddz::{Against, Hand};
use ddz_game::Position;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::Object;
use crate::against::against_each;
use crate::arrays::{as_array_of_items, is_list, numpy};
use crate::column::PerRow;
use crate::error::{Failure, Result, bad_input};
use crate::game::{PyGame, Snapshot};
use crate::hand::lists_cards;
use crate::hands::Hands;
use crate::memory::defaults;
use crate::play::{list_of, new_hint};
use crate::seats::{Flag, Player};
use crate::solver::PySolver;
use crate::wild::read_wild;
use crate::workers::{Stop, Threads, Workers};

/// A hint takes about as long as this many searches for a count.
const SEARCHES_IN_A_HINT: usize = 32;

/// One value for all the games, or one for each.
fn per_game<'py, T: FromPyObjectOwned<'py> + Default>(
    given: Option<&Object<'py>>,
    name: &str,
    games: usize,
) -> Result<PerRow<T>> {
    let Some(given) = given else { return Ok(PerRow::All(T::default())) };
    let values = numpy(given.py())?.call_method1("asarray", (given,))?.call_method0("tolist")?;
    match values.len() {
        Err(_) => Ok(PerRow::All(values.extract().map_err(Into::into)?)),
        Ok(rows) if rows == games => Ok(PerRow::Each(values.extract()?)),
        Ok(rows) => Err(Failure::of(bad_input(message!(
            "{name} has {rows} rows, but there are {games} games",
            "{name} 有 {rows} 行，但一共是 {games} 局"
        )))),
    }
}

/// A `Game` for each row of `hands`, which is counts of shape (N, players, 15), features, or a list
/// with a list of hands for each game.
///
/// Every card that is in no hand counts as played. Each other argument is as in `Game`, and is one
/// value for all the games, or has a row for each.
#[pyfunction]
#[pyo3(signature = (solver, hands, landlord = None, turn = None, against = None, passed = None, *, wild = None))]
pub fn game_batch<'py>(
    solver: &Bound<'py, PySolver>,
    hands: &Object<'py>,
    landlord: Option<&Object<'py>>,
    turn: Option<&Object<'py>>,
    against: Option<&Object<'py>>,
    passed: Option<&Object<'py>>,
    wild: Option<&Object<'py>>,
) -> Result<Bound<'py, PyList>> {
    // Elsewhere a list of texts within a batch is one hand's cards. Here it is one game's hands.
    let lists_games = is_list(hands) && hands.get_item(0).is_ok_and(|row| lists_cards(&row));
    let hands = Hands::new(&if lists_games {
        as_array_of_items(hands)?.into_any()
    } else {
        hands.clone()
    })?;
    let [games, players @ (2 | 3)] = hands.shape[..] else {
        let shape = &hands.shape;
        return Err(Failure::of(bad_input(message!(
            "the hands must be an array with a row for each game and two or three hands in each, but \
             their shape is {shape:?}",
            "手牌应是每局一行、每行两家或三家的数组，但它的形状是 {shape:?}"
        ))));
    };
    let landlord: PerRow<Player> = per_game(landlord, "landlord", games)?;
    let turn: PerRow<Player> = per_game(turn, "turn", games)?;
    let passed: PerRow<Flag> = per_game(passed, "passed", games)?;
    let against = against_each(against, &[games])?;
    let wild = read_wild(wild, &[games], hands.are_numbers())?;
    let start = |py, (row, hands): (usize, &[Hand])| {
        let position = Position {
            landlord: landlord.get(row).0,
            turn: turn.get(row).0,
            against: against.get(row),
            passed: passed.get(row).0,
            played: the_rest(hands, against.get(row)),
            wild: wild.get(row),
            ..Position::new(hands.iter().copied())
        };
        let game = PyGame::start(solver, &position).map_err(|f| f.at_row(row, &[games]))?;
        Bound::new(py, game)
    };
    Ok(list_of(solver.py(), hands.to_vec()?.chunks(players).enumerate(), start)?)
}

/// The cards that are neither held nor on the table. If one deck is too few, the game will say so.
fn the_rest(hands: &[Hand], against: Against) -> Hand {
    let mut placed = hands.iter().copied().chain([against.cards()]);
    placed.try_fold(Hand::DECK, Hand::without).unwrap_or_default()
}

/// The `hint` of each of a list of games. It runs on `threads` threads, by default one for each core.
#[pyfunction]
#[pyo3(signature = (games, *, threads = None))]
pub fn hint_batch(
    py: Python<'_>,
    games: Vec<Snapshot>,
    threads: Option<i64>,
) -> Result<Bound<'_, PyList>> {
    let (threads, mut hints) =
        (Threads::new(threads)?.slower(SEARCHES_IN_A_HINT), defaults(games.len())?);
    Workers { py, threads, shape: &[games.len()] }.fill(
        0,
        &mut hints,
        &|first, hints, watch| {
            zip(first.., hints).try_for_each(|(row, hint)| {
                watch.may_go_on()?;
                *hint = Some(games[row].0.hint().map_err(|error| Stop::BadRow(row, error))?);
                Ok(())
            })
        },
    )?;
    Ok(list_of(py, hints.into_iter().flatten(), new_hint)?)
}
