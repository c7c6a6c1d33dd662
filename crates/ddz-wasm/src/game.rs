//! A game, and its hints.

use ddz::Rank;
use ddz::bindings::Argument;
use ddz_game::{Hint, Position, Seat};
use wasm_bindgen::prelude::*;

use crate::Fallible;
use crate::arguments::{holding, parse, played, wild_ranks};
use crate::numbering::{number_moves, number_plays};
use crate::solver::Solver;

/// Two or three seats, and whose turn it is.
#[wasm_bindgen]
pub struct Game(pub(crate) ddz_game::Game);

#[wasm_bindgen]
impl Game {
    /// Each hand is text, or a number of hidden cards.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::too_many_arguments, reason = "each field of a position crosses by itself")]
    pub fn new(
        solver: &Solver,
        hands: Vec<JsValue>,
        landlord: usize,
        turn: usize,
        against: &str,
        reading: Option<String>,
        passed: bool,
        gone: &str,
        wild: Option<String>,
    ) -> Fallible<Game> {
        let seat = |(row, hand): (usize, &JsValue)| match hand.as_string() {
            Some(text) => parse(&text, Argument::Hand).map(Seat::Known).map_err(|e| e.at_row(row)),
            None => Ok(Seat::Hidden(hand.unchecked_into_f64() as usize)),
        };
        let position = Position {
            hands: hands.iter().enumerate().map(seat).collect::<Result<_, _>>()?,
            landlord,
            turn,
            against: played(against, reading, Argument::Against)?,
            passed,
            played: parse(gone, Argument::Played)?,
            wild: wild_ranks(wild)?,
        };
        Ok(Game(ddz_game::Game::new(solver.inner(), &position)?))
    }

    /// A copy, as one player sees it if one is named.
    pub fn copy(&self, seen_by: Option<usize>) -> Game {
        Game(seen_by.map_or_else(|| self.0.clone(), |player| self.0.seen_by(player)))
    }

    /// Each hand as text, or as a number of hidden cards.
    pub fn hands(&self) -> Vec<JsValue> {
        let value = |seat: &Seat| match *seat {
            Seat::Known(hand) => hand.to_string().into(),
            Seat::Hidden(count) => (count as u32).into(),
        };
        self.0.hands().iter().map(value).collect()
    }

    /// The landlord.
    pub fn landlord(&self) -> usize {
        self.0.landlord()
    }

    /// The player to move.
    pub fn turn(&self) -> usize {
        self.0.turn()
    }

    /// The player who has gone out.
    pub fn winner(&self) -> Option<usize> {
        self.0.winner()
    }

    /// Whether two players are on the same side.
    pub fn same_side(&self, one: usize, other: usize) -> bool {
        self.0.same_side(one, other)
    }

    /// The play to beat, if there is one.
    pub fn against(&self) -> Vec<u32> {
        number_plays(self.0.against())
    }

    /// The player who made the play to beat.
    pub fn played_by(&self) -> Option<usize> {
        self.0.played_by()
    }

    /// Whether the last player passed on it.
    pub fn passed(&self) -> bool {
        self.0.passed()
    }

    /// The other cards that are gone.
    pub fn played(&self) -> String {
        self.0.played().to_string()
    }

    /// The wild ranks.
    pub fn wild(&self) -> String {
        self.0.wild().ranks().map(Rank::symbol).collect()
    }

    /// The legal moves.
    pub fn moves(&self) -> Fallible<Vec<f64>> {
        Ok(number_moves(&self.0.moves()?))
    }

    /// Makes a move, and gives it.
    pub fn play(&mut self, cards: &str, reading: Option<String>) -> Fallible<Vec<u32>> {
        Ok(number_plays([self.0.play(played(cards, reading, Argument::Move)?)?]))
    }

    /// The move that `play` would make.
    pub fn check(&self, cards: &str, reading: Option<String>) -> Fallible<Vec<u32>> {
        Ok(number_plays([self.0.check(played(cards, reading, Argument::Move)?)?]))
    }

    /// Each way in which the cards may be played now.
    pub fn meanings(&self, cards: &str, reading: Option<String>) -> Fallible<Vec<u32>> {
        Ok(number_plays(self.0.meanings(played(cards, reading, Argument::Move)?)?))
    }

    /// Whether an opponent may be able to beat a play. Anyone may follow a pass.
    pub fn can_be_beaten(&self, cards: &str, reading: Option<String>) -> Fallible<bool> {
        let given = played(cards, reading, Argument::Move)?;
        let plays = self.0.solver().rules().meanings(given, self.0.wild())?;
        Ok(plays.first().is_none_or(|&play| self.0.can_be_beaten(play)))
    }

    /// The plays of a win that nothing can stop.
    pub fn sure_win(&self) -> Fallible<Option<Vec<u32>>> {
        Ok(self.0.sure_win()?.map(number_plays))
    }

    /// The best hint, or all of them: their plays' numbers, and then their chances.
    pub fn hints(&self, all: bool) -> Fallible<Vec<f64>> {
        let hints: Vec<Hint> = if all { self.0.hints()? } else { vec![self.0.hint()?] };
        let plays = number_plays(hints.iter().map(|hint| hint.play)).into_iter().map(f64::from);
        Ok(plays.chain(hints.iter().map(|hint| hint.win_chance.into())).collect())
    }
}

/// How likely 17 cards are to win as the landlord.
#[wasm_bindgen]
pub fn landlord_chance(solver: &Solver, hand: &str, wild: Option<String>) -> Fallible<f32> {
    Ok(ddz_game::landlord_chance(solver.inner(), holding(hand, wild_ranks(wild)?)?)?)
}
