//! An endgame and its answer, as people read them.

use std::io::{self, Write};

use ddz::Play;
use ddz_game::Game;

use crate::json::ToBeat;
use crate::language::{pick, say};
use crate::output::Out;
use crate::render::{self, BAD, GOOD, STRONG};

/// A player's role and place, counted from the first hand.
pub fn name(game: &Game, player: usize) -> String {
    let number = player + 1;
    match player == game.landlord() {
        true => say!("{number} landlord", "{number} 地主"),
        false => say!("{number} peasant ", "{number} 农民"),
    }
}

/// That the side of `player` wins.
pub fn side_wins(game: &Game, player: usize) -> &'static str {
    match (player == game.landlord(), game.hands().len()) {
        (true, _) => pick("The landlord wins", "地主赢"),
        (false, 2) => pick("The peasant wins", "农民赢"),
        (false, _) => pick("The peasants win", "农民赢"),
    }
}

/// Says back who is who, so that a wrong default shows.
pub fn write_position(out: &mut Out, game: &Game, against: Option<&ToBeat>) -> io::Result<()> {
    let (rules, wild) = (game.solver().rules().name(), render::with_wild(game.wild()));
    let headline = say!(
        "Player 1 to move, under the {rules} rules{wild}",
        "轮到第 1 家出牌，按 {rules} 规则{wild}"
    );
    writeln!(out, "{headline}")?;
    write_hands(out, game)?;
    against.map_or(Ok(()), |to_beat| render::write_against(out, to_beat))
}

fn write_hands(out: &mut Out, game: &Game) -> io::Result<()> {
    let strong = out.style(STRONG);
    for (player, seat) in game.hands().iter().enumerate() {
        let (name, hand) = (name(game, player), seat.known().unwrap_or_default());
        writeln!(out, "  {name}  {strong}{hand}{strong:#}")?;
    }
    Ok(())
}

pub fn write_verdict(out: &mut Out, game: &Game, wins: bool) -> io::Result<()> {
    let (style, verdict) = if wins {
        let side = side_wins(game, 0);
        (
            GOOD,
            say!("{side}, whatever the other side plays", "{side}：不管对方怎么出，第 1 家都能赢"),
        )
    } else {
        let side = side_wins(game, if game.landlord() == 0 { 1 } else { game.landlord() });
        (BAD, say!("{side}: player 1 has no winning move", "{side}：第 1 家怎么出都赢不了"))
    };
    let style = out.style(style);
    writeln!(out, "\n{style}{verdict}{style:#}")
}

/// The moves of each player in turn, from the first.
pub fn write_line(out: &mut Out, game: &Game, line: &[Option<Play>]) -> io::Result<()> {
    writeln!(out, "\n{}", pick("A line of play:", "一种打法："))?;
    let labels = (0..game.hands().len()).map(|player| format!("  {}", name(game, player)));
    render::write_plays(out, &labels.cycle().zip(line.iter().copied()).collect::<Vec<_>>())
}

pub fn write_winning_moves(out: &mut Out, moves: &[Option<Play>], is_one: bool) -> io::Result<()> {
    let title = match is_one {
        true => pick("A winning move:", "一种必胜的出法："),
        false => pick("Every winning move:", "所有必胜的出法："),
    };
    writeln!(out, "\n{title}")?;
    render::write_plays(out, &moves.iter().map(|&play| (String::new(), play)).collect::<Vec<_>>())
}
