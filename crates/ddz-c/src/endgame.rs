//! Who wins when every hand is face up.

use std::ffi::c_void;
use std::ops::ControlFlow;

use ddz::Error;
use ddz_game::{Endgame, Game};

use crate::game::{FlatGame, read_game};
use crate::memory::{answer, answer_or_zero, list, needed};
use crate::play::FlatPlay;
use crate::solver::Handle;
use crate::status::{Failure, Fault, Status};

/// Solves games in which no hand is hidden, and keeps what it has proved for the next question.
/// It serves one thread at a time.
pub struct EndgameHandle(Endgame);

/// Gets the number of positions searched so far, every few milliseconds, on the thread that asked.
/// It returns 0 to go on, or 1 to stop. It must not throw, nor use the same endgame.
pub type ProgressFunction = Option<unsafe extern "C" fn(context: *mut c_void, work: u64) -> u8>;

unsafe fn ask<T>(
    (endgame, solver, game): (Option<&mut EndgameHandle>, Option<&Handle>, *const FlatGame),
    question: fn(&mut Endgame, &Game) -> Result<T, Error>,
) -> Result<T, Fault> {
    Ok(question(&mut needed(endgame, "endgame")?.0, &read_game(solver, game)?)?)
}

/// Makes an endgame solver that uses at most `memory` bytes, or for 0 the default of 250 MB.
///
/// A question gives DDZ_STATUS_NOT_SOLVED if it would search more than `work_limit` positions, or if
/// `progress` stops it. Ask again, and it goes on from there. A limit of 0 is none. `progress` may be
/// null, and so may `context`, which is kept and passed on to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_endgame_new(
    memory: usize,
    work_limit: u64,
    progress: ProgressFunction,
    context: *mut c_void,
    made: *mut Option<Box<EndgameHandle>>,
    error: *mut Failure,
) -> Status {
    answer_or_zero((made, "made"), error, || {
        let mut endgame = if memory == 0 { Endgame::new() } else { Endgame::with_memory(memory) };
        endgame.set_work_limit(Some(work_limit).filter(|&limit| limit != 0));
        if let Some(progress) = progress {
            // A pointer cannot go to another thread in Rust, but its address can.
            let context = context as usize;
            endgame.on_progress(move |work| match progress(context as *mut c_void, work) {
                0 => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            });
        }
        Ok(Some(Box::new(EndgameHandle(endgame))))
    })
}

/// Frees an endgame solver. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn ddz_endgame_free(endgame: Option<Box<EndgameHandle>>) {
    drop(endgame);
}

/// Sets `wins` to 1 if the side to move wins however well the other plays, and otherwise to 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_endgame_wins(
    endgame: Option<&mut EndgameHandle>,
    solver: Option<&Handle>,
    game: *const FlatGame,
    wins: *mut u8,
    error: *mut Failure,
) -> Status {
    answer((wins, "wins"), error, || Ok(ask((endgame, solver, game), Endgame::wins)?.into()))
}

/// A move that wins or, if none does, one that puts up a fight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_endgame_best_move(
    endgame: Option<&mut EndgameHandle>,
    solver: Option<&Handle>,
    game: *const FlatGame,
    play: *mut FlatPlay,
    error: *mut Failure,
) -> Status {
    answer(
        (play, "play"),
        error,
        || Ok((&ask((endgame, solver, game), Endgame::best_move)?).into()),
    )
}

/// Every move that wins, with the pass last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_endgame_winning_moves(
    endgame: Option<&mut EndgameHandle>,
    solver: Option<&Handle>,
    game: *const FlatGame,
    plays: *mut FlatPlay,
    capacity: usize,
    count: *mut usize,
    error: *mut Failure,
) -> Status {
    list((plays, "plays"), (capacity, count), error, || {
        ask((endgame, solver, game), Endgame::winning_moves)
    })
}

/// The best move of each player in turn, passes included, until one goes out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_endgame_line(
    endgame: Option<&mut EndgameHandle>,
    solver: Option<&Handle>,
    game: *const FlatGame,
    plays: *mut FlatPlay,
    capacity: usize,
    count: *mut usize,
    error: *mut Failure,
) -> Status {
    list((plays, "plays"), (capacity, count), error, || ask((endgame, solver, game), Endgame::line))
}
