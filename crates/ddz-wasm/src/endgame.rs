//! Solving games in which every hand is face up.

use std::ops::ControlFlow;

use wasm_bindgen::prelude::*;

use crate::Fallible;
use crate::game::Game;
use crate::numbering::number_plays;

/// A solver of endgames, and what it has proved.
#[wasm_bindgen]
pub struct Endgame(ddz_game::Endgame);

#[wasm_bindgen]
extern "C" {
    /// Hears of a search's progress, and says whether to go on. It never throws.
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn goes_on(this: &Watcher, work: f64) -> bool;
}

/// What to find.
#[wasm_bindgen]
#[allow(missing_docs)]
pub enum Finding {
    WinningMove,
    WinningMoves,
    BestMove,
    Line,
}

#[wasm_bindgen]
impl Endgame {
    /// One that keeps at most `memory` bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(memory: Option<f64>, watcher: Watcher) -> Endgame {
        let memory = memory.map_or(ddz_game::Endgame::DEFAULT_MEMORY, |bytes| bytes as usize);
        let mut endgame = ddz_game::Endgame::with_memory(memory);
        endgame.on_progress(move |work| match watcher.goes_on(work as f64) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        });
        Endgame(endgame)
    }

    /// The positions that it has searched.
    pub fn work(&self) -> f64 {
        self.0.work() as f64
    }

    /// Moves, found within `limit` positions.
    pub fn find(&mut self, what: Finding, game: &Game, limit: Option<f64>) -> Fallible<Vec<u32>> {
        let (endgame, game) = (&mut self.0, &game.0);
        endgame.set_work_limit(limit.map(|positions| positions as u64));
        Ok(number_plays(match what {
            Finding::WinningMove => Vec::from_iter(endgame.winning_move(game)?),
            Finding::WinningMoves => endgame.winning_moves(game)?,
            Finding::BestMove => vec![endgame.best_move(game)?],
            Finding::Line => endgame.line(game)?,
        }))
    }
}
