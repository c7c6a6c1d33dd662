//! A search with no cut-offs and no order, which makes its moves through the referee.

use std::collections::HashMap;

use ddz::Play;

use crate::endgame::moves;
use crate::{Game, Seat};

/// The hands, the turn, the play to beat, and whether the last player passed on it.
type State = (Vec<Seat>, usize, Option<Play>, bool);

/// It serves the positions of one game.
#[derive(Default)]
pub struct Minimax(HashMap<State, bool>);

impl Minimax {
    pub fn wins(&mut self, game: &Game) -> bool {
        let key = (game.hands().to_vec(), game.turn(), game.against(), game.passed());
        if !self.0.contains_key(&key) {
            let wins = moves(game).unwrap().into_iter().any(|play| self.wins_by(game, play));
            self.0.insert(key.clone(), wins);
        }
        self.0[&key]
    }

    pub fn wins_by(&mut self, game: &Game, play: Option<Play>) -> bool {
        let mut after = game.clone();
        after.play(play).unwrap();
        after.winner().is_some() || self.wins(&after) == game.same_side(game.turn(), after.turn())
    }

    pub fn winning_moves(&mut self, game: &Game) -> Vec<Option<Play>> {
        moves(game).unwrap().into_iter().filter(|&play| self.wins_by(game, play)).collect()
    }
}
