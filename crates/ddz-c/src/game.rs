//! A game as a plain struct, and the questions about it.

use ddz::bindings::{Argument, message};
use ddz::{Error, ErrorKind, Hand};
use ddz_game::{Game, Hint, Position, Seat};

use crate::cards::{self, PackedHand, WildBits};
use crate::memory::{answer, copy_of, list, needed};
use crate::play::FlatPlay;
use crate::solver::{Handle, adviser};
use crate::status::{Failure, Fault, Status};

/// A game of two or three players, at any point. Start from all zeros, and set `players` and
/// the hands. It is a plain value, so copy it to take a move back. Every call checks it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct FlatGame {
    /// Each player's cards, in playing order. A hidden hand has none here.
    pub hands: [PackedHand; 3],
    /// The play to beat, or the pass if the player to move leads. The last player made it or, if
    /// `passed`, the one before.
    pub against: FlatPlay,
    /// Other cards known to be gone. Any card that is not placed may be in a hidden hand.
    pub played: PackedHand,
    /// The wild ranks of the deal.
    pub wild: WildBits,
    /// How many cards each hidden hand has, and 0 for the others.
    pub hidden: [u8; 3],
    /// 2 or 3.
    pub players: u8,
    /// The landlord's index in `hands`.
    pub landlord: u8,
    /// The index of the player to move.
    pub turn: u8,
    /// 1 if the last player passed on the play to beat.
    pub passed: u8,
    /// `ddz_game_play` sets this to 1 when a player goes out.
    pub over: u8,
    /// Then, that player's index. A peasant wins for both peasants.
    pub winner: u8,
}

impl FlatGame {
    fn seat(&self, player: usize) -> Result<Seat, Error> {
        match (self.hands[player], self.hidden[player]) {
            (hand, 0) => cards::hand(hand, Argument::Hand).map(Seat::Known),
            (0, count) => Ok(Seat::Hidden(count.into())),
            _ => {
                let cause =
                    message!("it has both cards and a hidden count", "它既有明牌，又有暗牌张数");
                Err(Error::new(ErrorKind::BadPosition, cause).in_argument(Argument::Hand))
            }
        }
    }

    /// The same game, once it has become `game`.
    fn updated(mut self, game: &Game) -> FlatGame {
        for (player, &seat) in game.hands().iter().enumerate() {
            (self.hands[player], self.hidden[player]) = match seat {
                Seat::Known(hand) => (hand.packed(), 0),
                Seat::Hidden(count) => (Hand::EMPTY.packed(), count as u8),
            };
        }
        FlatGame {
            against: (&game.against()).into(),
            played: game.played().packed(),
            turn: game.turn() as u8,
            passed: game.passed().into(),
            over: game.winner().is_some().into(),
            winner: game.winner().unwrap_or(0) as u8,
            ..self
        }
    }
}

/// The caller's game, under the rules of `solver`.
pub unsafe fn read_game(solver: Option<&Handle>, game: *const FlatGame) -> Result<Game, Fault> {
    let (solver, flat) = (adviser(solver)?.solver(), needed(copy_of(game), "game")?);
    let seat = |player| flat.seat(player).map_err(|error| error.at_row(player));
    let (players, has_third) =
        (usize::from(flat.players), flat.hands[2] != 0 || flat.hidden[2] != 0);
    if players > 3 || players < 2 + usize::from(has_third) {
        let cause = message!(
            "players is {players}, but it must be 2 or 3, and count every hand",
            "players 是 {players}，但它只能是 2 或 3，而且每一家都要算上"
        );
        return Err(Error::new(ErrorKind::BadPosition, cause).into());
    }
    let position = Position {
        hands: (0..players).map(seat).collect::<Result<_, _>>()?,
        landlord: flat.landlord.into(),
        turn: flat.turn.into(),
        against: flat.against.given(Argument::Against)?,
        passed: flat.passed != 0,
        played: cards::hand(flat.played, Argument::Played)?,
        wild: cards::wild_ranks(flat.wild)?,
    };
    Ok(Game::new(solver, &position)?)
}

/// A move, with an estimate of how good it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct FlatHint {
    /// The play, or the pass.
    pub play: FlatPlay,
    /// How likely the player's side is to win after it, from 0 to 1. It is 1 only for a sure win.
    pub win_chance: f32,
}

impl From<&Hint> for FlatHint {
    fn from(hint: &Hint) -> FlatHint {
        FlatHint { play: (&hint.play).into(), win_chance: hint.win_chance }
    }
}

/// Checks a move and makes it. A move that is refused changes nothing.
///
/// It is enough to set the move's `cards`. But where wild cards could make two kinds of play, the
/// status is DDZ_STATUS_AMBIGUOUS until its `kind` and `rank` say which. After a play, the game's
/// `against` has all its fields.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_game_play(
    solver: Option<&Handle>,
    game: *mut FlatGame,
    play: *const FlatPlay,
    error: *mut Failure,
) -> Status {
    answer((game, "game"), error, || {
        let mut next = read_game(solver, game)?;
        next.play(needed(copy_of(play), "play")?.given(Argument::Move)?)?;
        Ok(game.read().updated(&next))
    })
}

/// Each play that the player to move may make of `cards` now, for the player to choose from.
/// If there is none, it fails as `ddz_game_play` would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_game_readings(
    solver: Option<&Handle>,
    game: *const FlatGame,
    cards: PackedHand,
    plays: *mut FlatPlay,
    capacity: usize,
    count: *mut usize,
    error: *mut Failure,
) -> Status {
    list((plays, "plays"), (capacity, count), error, || {
        Ok(read_game(solver, game)?.meanings(cards::hand(cards, Argument::Move)?)?)
    })
}

/// The same game as `player` sees it, with the other hands hidden. For an onlooker, who sees no
/// hand, pass 3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_game_seen_by(
    solver: Option<&Handle>,
    game: *const FlatGame,
    player: u8,
    view: *mut FlatGame,
    error: *mut Failure,
) -> Status {
    answer((view, "view"), error, || {
        let seen = read_game(solver, game)?.seen_by(player.into());
        Ok(game.read().updated(&seen))
    })
}

/// Sets `beaten` to 1 if an opponent of the player to move can beat `play`, or could with hidden
/// cards, and otherwise to 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_game_can_be_beaten(
    solver: Option<&Handle>,
    game: *const FlatGame,
    play: *const FlatPlay,
    beaten: *mut u8,
    error: *mut Failure,
) -> Status {
    answer((beaten, "beaten"), error, || {
        let game = read_game(solver, game)?;
        let given = needed(copy_of(play), "play")?.given(Argument::Move)?;
        let play = game.solver().rules().play_to_beat(given, game.wild())?;
        Ok(play.is_none_or(|play| game.can_be_beaten(play)).into())
    })
}

/// The plays, in order, of a win that nothing can stop. There are none if there is no such win.
/// It looks at every hand that is not hidden.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_game_sure_win(
    solver: Option<&Handle>,
    game: *const FlatGame,
    plays: *mut FlatPlay,
    capacity: usize,
    count: *mut usize,
    error: *mut Failure,
) -> Status {
    list((plays, "plays"), (capacity, count), error, || {
        Ok(read_game(solver, game)?.sure_win()?.unwrap_or_default())
    })
}

/// The best move for the player to move, from what that player may know. It is an estimate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_game_hint(
    solver: Option<&Handle>,
    game: *const FlatGame,
    hint: *mut FlatHint,
    error: *mut Failure,
) -> Status {
    answer((hint, "hint"), error, || Ok((&read_game(solver, game)?.hint()?).into()))
}

/// The legal moves, best first, each with its chance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_game_hints(
    solver: Option<&Handle>,
    game: *const FlatGame,
    hints: *mut FlatHint,
    capacity: usize,
    count: *mut usize,
    error: *mut Failure,
) -> Status {
    list((hints, "hints"), (capacity, count), error, || Ok(read_game(solver, game)?.hints()?))
}
