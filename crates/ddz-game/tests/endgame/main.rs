//! The endgame solver, against a plain minimax and against stored answers.

mod answers;
mod limits;
mod minimax;
#[path = "../../../ddz/tests/ddz/strategies.rs"]
mod strategies;

use ddz::{Hand, Kind, Preset, Rank, Rules, Setting, Solver, Value, Values};
use ddz_game::{Game, Position};

/// Hands from the player to move, who is the landlord and leads.
fn game(hands: &str) -> Game {
    let hands = hands.split(' ').map(|hand| hand.parse::<Hand>().unwrap());
    Game::new(&Solver::preset(Preset::RlCard), &Position::new(hands)).unwrap()
}
