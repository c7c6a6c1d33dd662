//! `ddz.Game`.

use ddz::bindings::Argument;
use ddz::{Against, Hand, Play};
use ddz_game::{Endgame, Game, Position, Seat};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::Object;
use crate::against::{one_against, one_move};
use crate::error::Result;
use crate::hand::{NewHand, hand_in};
use crate::play::{PyHint, PyPlay, list_of, new_hint, new_move, new_play};
use crate::proof::{Question, solve};
use crate::seats::{Flag, Player, read_seats, seat_object};
use crate::solver::PySolver;
use crate::wild::one_wild;

/// A game of two or three players, from any point on, under the rules of `solver`.
///
/// `hands` are in playing order. Each is cards, or the number of cards in a hidden hand. `landlord`
/// and `turn` are indexes into them. `against` is the play to beat: the last player made it or, if
/// `passed`, the one before. `played` are other cards known to be gone. Any card that is not placed
/// may be in a hidden hand. A game can be copied and pickled.
#[pyclass(name = "Game", module = "ddz")]
pub struct PyGame {
    game: Game,
    /// The solver whose rules it follows.
    #[pyo3(get)]
    solver: Py<PySolver>,
}

/// A `Game` as it stood when it was passed, so that other threads may go on playing it.
pub struct Snapshot(pub Game);

impl FromPyObject<'_, '_> for Snapshot {
    type Error = PyErr;

    fn extract(game: Borrowed<PyAny>) -> PyResult<Snapshot> {
        Ok(Snapshot(game.cast::<PyGame>()?.try_borrow()?.game.clone()))
    }
}

impl PyGame {
    pub fn start(solver: &Bound<PySolver>, position: &Position) -> Result<PyGame> {
        let game = Game::new(solver.get().solver(), position)?;
        Ok(PyGame { game, solver: solver.clone().unbind() })
    }

    fn with_game(&self, py: Python, game: Game) -> PyGame {
        PyGame { game, solver: self.solver.clone_ref(py) }
    }
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(
        signature = (
            solver, hands, landlord = Player(0), turn = Player(0), against = None, passed = Flag(false),
            played = None, wild = None
        ),
        text_signature = "(solver, hands, landlord=0, turn=0, against=None, passed=False, \
                          played='', wild=None)"
    )]
    #[allow(clippy::too_many_arguments)]
    fn new(
        solver: &Bound<PySolver>,
        hands: &Object,
        landlord: Player,
        turn: Player,
        against: Option<&Object>,
        passed: Flag,
        played: Option<&Object>,
        wild: Option<&Object>,
    ) -> Result<PyGame> {
        let position = Position {
            hands: read_seats(hands)?,
            landlord: landlord.0,
            turn: turn.0,
            against: one_against(against, None)?,
            passed: passed.0,
            played: played.map_or(Ok(Hand::EMPTY), |cards| hand_in(cards, Argument::Played))?,
            wild: one_wild(wild)?,
        };
        PyGame::start(solver, &position)
    }

    /// Each player's `Hand`, or the number of cards if it is hidden.
    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        Ok(list_of(py, self.game.hands(), |py, &seat| seat_object(py, seat))?.to_tuple())
    }

    /// The landlord's index in `hands`.
    #[getter]
    fn landlord(&self) -> usize {
        self.game.landlord()
    }

    /// The index of the player to move.
    #[getter]
    fn turn(&self) -> usize {
        self.game.turn()
    }

    /// The index of the player who has gone out, or None. A peasant wins for both peasants.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.game.winner()
    }

    /// The play to beat, or None if the player to move leads.
    #[getter]
    fn against<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyPlay>>> {
        self.game.against().map(|play| new_play(py, play)).transpose()
    }

    /// Whether the last player passed on the play to beat.
    #[getter]
    fn passed(&self) -> bool {
        self.game.passed()
    }

    /// The cards that are gone, other than the play to beat.
    #[getter]
    fn played(&self) -> NewHand {
        NewHand(self.game.played())
    }

    /// The cards that may be in a hidden hand.
    #[getter]
    fn unseen(&self) -> NewHand {
        NewHand(self.game.unseen())
    }

    /// The wild ranks, such as "7" or "7,8", or None.
    #[getter]
    fn wild(&self) -> Option<String> {
        Some(self.game.wild()).filter(|wild| !wild.is_empty()).map(|wild| wild.to_string())
    }

    /// Checks a move, makes it, and returns it as a `Play`. A move that is refused changes nothing.
    ///
    /// It is a `Play` or cards. None, no cards and "pass" are the pass. Where wild cards could make
    /// two kinds of play, `reading` says which, such as "bomb" or "solo_chain:3".
    #[pyo3(signature = (r#move, *, reading = None))]
    fn play<'py>(
        &mut self,
        r#move: &Object<'py>,
        reading: Option<&str>,
    ) -> Result<Bound<'py, PyPlay>> {
        Ok(new_play(r#move.py(), self.game.play(one_move(r#move, reading)?)?)?)
    }

    /// Each play that the player to move may make of these cards now, for the player to choose from.
    /// If there is none, it raises what `play` would.
    fn readings<'py>(&self, cards: &Object<'py>) -> Result<Bound<'py, PyList>> {
        Ok(list_of(cards.py(), self.game.meanings(one_move(cards, None)?)?, new_play)?)
    }

    /// The legal moves, fewest plays left first. A game that is over has none.
    fn moves<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyList>> {
        Ok(list_of(py, self.game.moves()?, new_move)?)
    }

    /// Whether an opponent of the player to move can beat this play, or could with hidden cards.
    fn can_be_beaten(&self, play: &Object) -> Result<bool> {
        let rules = self.game.solver().rules();
        let play = rules.play_to_beat(one_move(play, None)?, self.game.wild())?;
        Ok(play.is_none_or(|play| self.game.can_be_beaten(play)))
    }

    /// The plays, in order, of a win that nothing can stop, or None.
    ///
    /// It looks at every hand that is not hidden. For one player's view, ask `seen_by`.
    fn sure_win<'py>(&self, py: Python<'py>) -> Result<Option<Bound<'py, PyList>>> {
        Ok(self.game.sure_win()?.map(|plays| list_of(py, plays, new_play)).transpose()?)
    }

    /// With every hand face up: whether the side to move wins, however well the other plays.
    ///
    /// Past `work_limit` positions it raises an error of the kind "not_solved". An `Endgame` also
    /// reports progress, and keeps what it has proved for the next move.
    #[pyo3(signature = (*, work_limit = None))]
    fn wins(this: &Bound<Self>, work_limit: Option<u64>) -> Result<bool> {
        solve_once(this, work_limit, Endgame::wins)
    }

    /// As `wins`, but gives one move that wins, which may be the pass, or None.
    #[pyo3(signature = (*, work_limit = None))]
    fn winning_move<'py>(
        this: &Bound<'py, Self>,
        work_limit: Option<u64>,
    ) -> Result<Option<Bound<'py, PyPlay>>> {
        let found = solve_once(this, work_limit, Endgame::winning_move)?;
        Ok(found.map(|play| new_play(this.py(), play)).transpose()?)
    }

    /// As `wins`, but gives every move that keeps the win, with the pass last.
    #[pyo3(signature = (*, work_limit = None))]
    fn winning_moves<'py>(
        this: &Bound<'py, Self>,
        work_limit: Option<u64>,
    ) -> Result<Bound<'py, PyList>> {
        Ok(list_of(this.py(), solve_once(this, work_limit, Endgame::winning_moves)?, new_play)?)
    }

    /// The best move for the player to move, from what that player may know. It is an estimate.
    fn hint<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyHint>> {
        Ok(new_hint(py, self.game.hint()?)?)
    }

    /// The legal moves, best first, each with its `win_chance`.
    fn hints<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyList>> {
        Ok(list_of(py, self.game.hints()?, new_hint)?)
    }

    /// A copy of the game as `player` sees it, with the other hands hidden.
    fn seen_by(&self, py: Python, player: Player) -> Result<PyGame> {
        Ok(self.with_game(py, self.game.seen_by(player.of(&self.game)?)))
    }

    /// A copy that can go on by itself.
    fn copy(&self, py: Python) -> PyGame {
        self.with_game(py, self.game.clone())
    }

    fn __copy__(&self, py: Python) -> PyGame {
        self.copy(py)
    }

    #[pyo3(signature = (memo, /))]
    fn __deepcopy__(&self, memo: &Object) -> PyGame {
        self.copy(memo.py())
    }

    fn __repr__(&self) -> String {
        let show = |seat: &Seat| match seat {
            Seat::Known(hand) => format!("'{hand}'"),
            Seat::Hidden(count) => count.to_string(),
        };
        let hands: Vec<_> = self.game.hands().iter().map(show).collect();
        let against = self.game.against().map(|play| format!(", against={play}"));
        let (landlord, turn) = (self.landlord(), self.turn());
        let (hands, against) = (hands.join(", "), against.unwrap_or_default());
        format!("<ddz.Game [{hands}], landlord={landlord}, turn={turn}{against}>")
    }

    /// No game starts when it is over, so such a pickle has the game before its last play.
    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<impl IntoPyObject<'py> + use<'py>> {
        let (mut before, mut last) = (self.copy(py), None);
        if let Some((winner, play)) = self.winner().zip(self.game.against()) {
            let mut position = self.game.position();
            (position.turn, position.against) = (winner, Against::NOTHING);
            position.hands[winner] = holding_only(position.hands[winner], play);
            before = PyGame::start(self.solver.bind(py), &position)?;
            last = Some(new_play(py, play)?);
        }
        let (hands, against) = (before.hands(py)?, before.against(py)?);
        let (landlord, turn, passed) = (before.landlord(), before.turn(), before.passed());
        let (played, wild) = (before.played(), before.wild());
        let arguments = (before.solver, hands, landlord, turn, against, passed, played, wild);
        Ok((py.get_type::<PyGame>(), arguments, last))
    }

    #[pyo3(signature = (last_play, /))]
    fn __setstate__(&mut self, last_play: &Object) -> Result<()> {
        self.play(last_play, None).map(drop)
    }
}

fn solve_once<T: Send>(
    game: &Bound<PyGame>,
    work_limit: Option<u64>,
    question: Question<T>,
) -> Result<T> {
    let Snapshot(snapshot) = game.extract()?;
    solve(game.py(), (&mut Endgame::new(), work_limit, None), &snapshot, question)
}

fn holding_only(seat: Seat, play: Play) -> Seat {
    seat.known().map_or(Seat::Hidden(play.cards().len()), |_| Seat::Known(play.cards()))
}
