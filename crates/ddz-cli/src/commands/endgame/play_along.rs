//! Playing an endgame out: the user types the opponents' moves, and `ddz` makes the others.

use std::io::{BufRead, Write};
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use ddz::bindings::Argument;
use ddz::{Against, Reading};
use ddz_game::Game;

use super::{Solving, text};
use crate::arguments::parse_as;
use crate::input::Input;
use crate::language::{pick, say};
use crate::{failure, output, render};

const UNDO: [&str; 3] = ["undo", "back", "悔棋"];
const QUIT: [&str; 3] = ["quit", "exit", "退出"];

pub fn run(start: Game, mut solving: Solving) -> Result<()> {
    let help = pick(
        "Type the opponent's move, such as 99 or pass. Type undo to take it back, or quit.",
        "请输入对手出的牌，如 99 或“不出”；输入 undo 悔棋，quit 退出。",
    );
    output::print(|out| writeln!(out, "{help}\n"))?;
    let (mut game, mut earlier) = (reply(start, &mut solving)?, Vec::new());
    prompt(&game)?;
    for line in Input::STANDARD.text()?.split(b'\n') {
        let line = line.with_context(|| Input::STANDARD.cannot_read())?;
        let line = String::from_utf8_lossy(&line);
        let is_among =
            |words: [&str; 3]| words.iter().any(|word| word.eq_ignore_ascii_case(line.trim()));
        if is_among(QUIT) {
            return Ok(());
        } else if is_among(UNDO) {
            match earlier.pop() {
                Some(before) => game = before,
                None => failure::report(&anyhow!(pick(
                    "there is no move to take back",
                    "没有可以悔的棋"
                ))),
            }
        } else if !line.trim().is_empty() {
            match exchange(game.clone(), line.trim(), &mut solving) {
                Ok(after) => earlier.push(std::mem::replace(&mut game, after)),
                Err(error) => failure::report(&error),
            }
        }
        prompt(&game)?;
    }
    output::print(|out| writeln!(out))
}

/// Makes the move that was typed, and replies to it.
fn exchange(mut game: Game, typed: &str, solving: &mut Solving) -> Result<Game> {
    make(&mut game, typed_move(typed)?)?;
    reply(game, solving)
}

/// Cards, and perhaps a last word that says which play they are.
fn typed_move(line: &str) -> Result<Against> {
    let named = line.rsplit_once(' ').and_then(|(cards, word)| Some((cards, word.parse().ok()?)));
    let (cards, reading): (_, Option<Reading>) =
        named.map_or((line, None), |(cards, reading)| (cards, Some(reading)));
    Ok(parse_as::<Against>(Argument::Move, Some(cards))?.read_as(reading))
}

/// Makes the moves of the first player's side and the forced passes, until an opponent has a choice.
fn reply(mut game: Game, solving: &mut Solving) -> Result<Game> {
    while game.winner().is_none() {
        let play = if game.same_side(0, game.turn()) {
            solving.started = Instant::now();
            solving.ask(|endgame| endgame.best_move(&game))?
        } else if game.moves()?.iter().all(|choice| choice.play.is_none()) {
            None
        } else {
            break;
        };
        make(&mut game, play.into())?;
    }
    Ok(game)
}

/// Makes a move, and shows it.
fn make(game: &mut Game, given: Against) -> Result<()> {
    let label = format!("  {}", text::name(game, game.turn()));
    let play = game.play(given)?;
    output::print(|out| render::write_plays(out, &[(label, play)]))
}

fn prompt(game: &Game) -> Result<()> {
    let text = match (game.winner(), game.against()) {
        (Some(winner), _) => {
            let side = text::side_wins(game, winner);
            say!("{side}. Type undo or quit", "{side}。输入 undo 悔棋，quit 退出")
        }
        (None, against) => {
            let (number, hand) =
                (game.turn() + 1, game.hands()[game.turn()].known().unwrap_or_default());
            match against {
                Some(play) => say!(
                    "Player {number} has {hand}, against {play}",
                    "第 {number} 家还有 {hand}，要压 {play}"
                ),
                None => {
                    say!("Player {number} has {hand}, and leads", "第 {number} 家还有 {hand}，先出")
                }
            }
        }
    };
    output::print(|out| write!(out, "{text}> "))
}
