//! Endgames: who wins when every hand is face up.
//!
//! `search` walks the `tree`, less the `cutoffs`, in the `order` that a network guesses from some
//! `facts`. What it proves goes into the `memo`, under a `key` that serves many positions.

mod budget;
mod cutoffs;
mod facts;
mod hands;
mod key;
mod memo;
mod node;
mod order;
mod plays;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "train")]
pub mod train;
mod tree;

use std::fmt;
use std::ops::ControlFlow;

use ddz::{Error, Play};

use crate::Game;
use budget::Budget;
use hands::Hands;
use memo::Memo;
use search::Search;
use tree::Tree;

/// Solves games in which every hand is known, and keeps what it has proved.
///
/// Ask it about a game, play or take back a move, and ask again: the next answer starts from the
/// last. A move is an `Option<Play>`, with `None` for the pass, as [`Game::play`] takes it.
///
/// ```
/// use ddz::{Hand, Preset, Solver};
/// use ddz_game::{Endgame, Game, Position};
///
/// let hands: [Hand; 2] = ["35599R".parse()?, "5577AA".parse()?];
/// let mut game = Game::new(&Solver::preset(Preset::RlCard), &Position::new(hands))?;
/// let mut endgame = Endgame::new();
///
/// assert!(endgame.wins(&game)?);
/// while game.winner().is_none() {
///     game.play(endgame.best_move(&game)?)?;
/// }
/// assert_eq!(game.winner(), Some(0));
/// # Ok::<(), ddz::Error>(())
/// ```
///
/// # Errors
///
/// Each question fails if a hand is hidden or the game is over. The time is exponential in the
/// cards, so a [limit](Endgame::set_work_limit) or [a callback](Endgame::on_progress) may stop it,
/// with [`ErrorKind::NotSolved`](ddz::ErrorKind::NotSolved). Ask again, and it goes on from there.
pub struct Endgame {
    memory: usize,
    budget: Budget,
    /// What is known of games under the latest rules and wild ranks.
    known: Option<(Hands, Memo)>,
}

impl Endgame {
    /// The most bytes that [`Endgame::new`] uses for what it has proved.
    pub const DEFAULT_MEMORY: usize = 250_000_000;

    /// A solver that knows nothing yet, and has no limit on its work.
    pub fn new() -> Endgame {
        Endgame::with_memory(Endgame::DEFAULT_MEMORY)
    }

    /// One that uses at most `bytes` for what it has proved. It takes memory only as it needs it.
    /// With less it is slower on hard positions, and just as exact.
    pub fn with_memory(bytes: usize) -> Endgame {
        Endgame { memory: bytes, budget: Budget::default(), known: None }
    }

    /// Limits each later question to proving this many positions. A second is about two million.
    pub fn set_work_limit(&mut self, positions: Option<u64>) {
        self.budget.limit = positions;
    }

    /// Calls `progress` with the [`work`](Endgame::work) so far, every few milliseconds of a search.
    /// It stops the search by returning `Break`.
    pub fn on_progress(&mut self, progress: impl FnMut(u64) -> ControlFlow<()> + Send + 'static) {
        self.budget.progress = Some(Box::new(progress));
    }

    /// How many positions it has proved, for all questions together.
    pub fn work(&self) -> u64 {
        self.budget.work
    }

    /// Whether the side to move wins, however well the other plays.
    pub fn wins(&mut self, game: &Game) -> Result<bool, Error> {
        Ok(self.winning_move(game)?.is_some())
    }

    /// A move that wins, or `None` if the side to move loses. `Some(None)` is the pass.
    pub fn winning_move(&mut self, game: &Game) -> Result<Option<Option<Play>>, Error> {
        self.budget.renew();
        let moves = moves(game)?;
        Ok(self.search(game)?.find_win(&moves)?.map(|index| moves[index]))
    }

    /// Every move that wins, with the pass last. Cards that win in two readings come twice.
    pub fn winning_moves(&mut self, game: &Game) -> Result<Vec<Option<Play>>, Error> {
        self.budget.renew();
        let (mut search, mut winning) = (self.search(game)?, Vec::new());
        for play in moves(game)? {
            winning.extend(search.find_win(&[play])?.map(|_| play));
        }
        Ok(winning)
    }

    /// A move that wins or, if none does, one that puts up a fight.
    pub fn best_move(&mut self, game: &Game) -> Result<Option<Play>, Error> {
        self.budget.renew();
        self.choose(game)
    }

    /// The [best moves](Endgame::best_move) of each player in turn, until one goes out.
    pub fn line(&mut self, game: &Game) -> Result<Vec<Option<Play>>, Error> {
        self.budget.renew();
        let (mut game, mut line) = (game.clone(), Vec::new());
        while line.is_empty() || game.winner().is_none() {
            let play = self.choose(&game)?;
            game.advance(play);
            line.push(play);
        }
        Ok(line)
    }

    fn choose(&mut self, game: &Game) -> Result<Option<Play>, Error> {
        let (mut moves, mut search) = (moves(game)?, self.search(game)?);
        if let Some(index) = search.find_win(&moves)? {
            return Ok(moves[index]);
        }
        // A loser who lets an opponent's play stand shows nothing of why the game is lost.
        if moves.len() > 1 && game.played_by().is_some_and(|by| !game.same_side(by, game.turn())) {
            moves.pop();
        }
        Ok(moves[search.best_guess(&moves)])
    }

    fn search(&mut self, game: &Game) -> Result<Search<'_>, Error> {
        let (solver, wild) = (game.solver(), game.wild());
        self.known.take_if(|(hands, _)| !hands.are_for(solver, wild));
        let (hands, memo) =
            self.known.get_or_insert_with(|| (Hands::new(solver, wild), Memo::new(self.memory)));
        Ok(Search::new(Tree::new(game, hands)?, memo, &mut self.budget))
    }
}

/// The legal moves in every reading, and then the pass if it is one.
fn moves(game: &Game) -> Result<Vec<Option<Play>>, Error> {
    let plays = game.solver().rules().legal_plays(game.hand_to_move()?, game.against());
    Ok(plays.into_iter().map(Some).chain(game.against().map(|_| None)).collect())
}

impl Default for Endgame {
    fn default() -> Endgame {
        Endgame::new()
    }
}

impl fmt::Debug for Endgame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endgame").field("work", &self.work()).finish_non_exhaustive()
    }
}

/// Each of these asks a new [`Endgame`], with no limit on its work, and fails as it does.
impl Game {
    /// With every hand face up: whether the side to move wins.
    pub fn wins(&self) -> Result<bool, Error> {
        Endgame::new().wins(self)
    }

    /// A move that wins, or `None` if the side to move loses. `Some(None)` is the pass.
    pub fn winning_move(&self) -> Result<Option<Option<Play>>, Error> {
        Endgame::new().winning_move(self)
    }

    /// Every move that wins. The pass is `None`, and comes last.
    pub fn winning_moves(&self) -> Result<Vec<Option<Play>>, Error> {
        Endgame::new().winning_moves(self)
    }
}
