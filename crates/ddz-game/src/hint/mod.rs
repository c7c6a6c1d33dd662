//! The hint.

use ddz::{Error, Hand, Play, Solver};

use crate::Game;

/// A move, and how likely it is to win.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The play, or `None` to pass.
    pub play: Option<Play>,
    /// An estimate, from 0 to 1, that the player's side wins after this move. It is 1 just for a sure
    /// win.
    pub win_chance: f32,
}

impl Game {
    /// The best move for the player to move, from what that player may know.
    pub fn hint(&self) -> Result<Hint, Error> {
        Ok(self.hints()?[0])
    }

    /// The moves of the player to move, best first.
    pub fn hints(&self) -> Result<Vec<Hint>, Error> {
        let holding = self.hand_to_move()?;
        let sure = self.seen_by(self.turn()).sure_win_of(holding).map(|plays| plays[0]);
        let others = self.moves()?.into_iter().filter(|other| sure.is_none() || other.play != sure);
        let others = others.map(|other| Hint {
            play: other.play,
            win_chance: 1.0 / f32::from(2 + other.plays_left),
        });
        Ok(sure
            .map(|play| Hint { play: Some(play), win_chance: 1.0 })
            .into_iter()
            .chain(others)
            .collect())
    }
}

/// How likely a player who was dealt these 17 cards is to win as the landlord, before seeing the
/// landlord's three cards.
pub fn landlord_chance(solver: &Solver, hand: impl Into<ddz::Holding>) -> Result<f32, Error> {
    let hand: Hand = hand.into().hand();
    Ok(1.0 / f32::from(1 + solver.min_plays(hand)))
}
