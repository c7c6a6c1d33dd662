mod play_along;
mod text;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use ddz::{Error, Hand, Record, Solver};
use ddz_game::{Endgame, Game, Seat};
use indicatif::{HumanCount, ProgressBar};
use serde::Serialize;

use crate::arguments::{RuleChoice, duration, examples, open_for_game, parse};
use crate::json::{self, ToBeat};
use crate::language::{pick, say};
use crate::output;
use crate::position::PositionArgs;

const MEGABYTE: usize = 1_000_000;

#[derive(clap::Args)]
#[command(about = pick(
    "Solve an endgame: with every hand face up, who wins, and how",
    "解残局：各家明牌时谁赢，怎么赢",
))]
#[command(after_help = examples(
    pick(
        "The answer is exact. Large hands can take long, and Ctrl-C stops the search.",
        "答案是精确的。牌多时可能要算很久，按 Ctrl-C 可以停止。",
    ),
    &[
        "ddz endgame 35599R 5577AA",
        "ddz endgame 35599R 5577AA --play",
        "ddz endgame 66888AAA 789JJQQKKK2BR 566777 --landlord next --time-limit 10s",
    ],
))]
pub struct Args {
    #[arg(value_name = "HAND", required = true, help = pick(
        "Two or three hands in playing order, from the player to move. Put a hand with spaces in quotes",
        "两家或三家的手牌，从轮到出牌的一家起按出牌顺序写；带空格的手牌要加引号",
    ))]
    hands: Vec<String>,

    #[command(flatten)]
    position: PositionArgs,

    #[arg(long, conflicts_with_all = ["json", "one"], help = pick(
        "Play along: type the opponent's moves, and get the replies",
        "边打边解：输入对手出的牌，得到应对",
    ))]
    play: bool,

    #[arg(long, help = pick(
        "Find one winning move instead of all, which is quicker",
        "只找一种必胜的出法，不全部列出，这样更快",
    ))]
    one: bool,

    #[arg(long, value_name = "TIME", value_parser = duration, help = pick(
        "Give up after this long, such as 10s or 2min",
        "算这么久还没解出就放弃，如 10s、2min",
    ))]
    time_limit: Option<Duration>,

    #[arg(
        long, value_name = "MB", default_value_t = Endgame::DEFAULT_MEMORY / MEGABYTE,
        help = pick(
            "The most megabytes to use for what has been proved",
            "最多用多少 MB 内存保存已解出的局面",
        ),
    )]
    memory: usize,

    #[arg(long, display_order = 90, help = pick("Print JSON", "输出 JSON"))]
    pub json: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    rules: &'a str,
    hands: Vec<Hand>,
    landlord: &'static str,
    #[serde(skip_serializing_if = "String::is_empty")]
    wild: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<ToBeat>,
    wins: bool,
    winning_moves: Vec<Record>,
    line: Vec<Record>,
}

impl Args {
    pub fn run(self, rules: RuleChoice) -> Result<()> {
        let game = self.game(&open_for_game(rules)?)?;
        let endgame = Endgame::with_memory(self.memory.saturating_mul(MEGABYTE));
        let mut solving = Solving { endgame, time_limit: self.time_limit, started: Instant::now() };
        let rules = game.solver().rules();
        let against =
            game.against().map(|play| ToBeat::new(rules, play, game.wild())).transpose()?;
        let winning_moves = |endgame: &mut Endgame| match self.one {
            true => Ok(Vec::from_iter(endgame.winning_move(&game)?)),
            false => endgame.winning_moves(&game),
        };
        if self.json {
            let winning = solving.ask(winning_moves)?;
            let line = solving.ask(|endgame| endgame.line(&game))?;
            let answer = Answer {
                rules: rules.name(),
                hands: game.hands().iter().filter_map(|seat| seat.known()).collect(),
                landlord: ["me", "next", "previous"][game.landlord()],
                wild: game.wild().to_string(),
                against,
                wins: !winning.is_empty(),
                winning_moves: winning.into_iter().map(Record::of).collect(),
                line: line.into_iter().map(Record::of).collect(),
            };
            return output::print(|out| json::write_line(out, &answer));
        }

        // Each part is shown as soon as it is known, since the next may take much longer.
        output::print(|out| text::write_position(out, &game, against.as_ref()))?;
        let wins = solving.ask(|endgame| endgame.wins(&game))?;
        output::print(|out| text::write_verdict(out, &game, wins))?;
        if self.play {
            return play_along::run(game, solving);
        }
        let line = solving.ask(|endgame| endgame.line(&game))?;
        output::print(|out| text::write_line(out, &game, &line))?;
        if wins {
            let winning = solving.ask(winning_moves)?;
            output::print(|out| text::write_winning_moves(out, &winning, self.one))?;
        }
        if !io::stdout().is_terminal() {
            return Ok(());
        }
        let tip = pick(
            "If the opponent plays otherwise, add --play and type their moves.",
            "对手不这样出？加上 --play，输入对手出的牌，就能得到应对。",
        );
        output::print(|out| writeln!(out, "\n{tip}"))
    }

    fn game(&self, solver: &Solver) -> Result<Game> {
        let hands = self.hands.iter().map(|hand| Ok(Seat::Known(parse(hand)?)));
        let position = self.position.situation()?.position(hands.collect::<Result<_>>()?)?;
        Ok(Game::new(solver, &position)?)
    }
}

/// An [`Endgame`] that shows its progress and keeps to the time limit.
struct Solving {
    endgame: Endgame,
    time_limit: Option<Duration>,
    /// When the time limit began to run.
    started: Instant,
}

impl Solving {
    /// A search that is over sooner shows no progress.
    const QUIET: Duration = Duration::from_millis(300);

    fn ask<T>(&mut self, question: impl FnOnce(&mut Endgame) -> Result<T, Error>) -> Result<T> {
        let (spinner, started, limit) = (ProgressBar::new_spinner(), self.started, self.time_limit);
        let shown = spinner.clone();
        self.endgame.on_progress(move |work| {
            let elapsed = started.elapsed();
            if elapsed > Solving::QUIET {
                let (work, seconds) = (HumanCount(work), elapsed.as_secs());
                shown.set_message(say!(
                    "{work} positions in {seconds} s; Ctrl-C stops",
                    "已搜索 {work} 个局面，用时 {seconds} 秒；按 Ctrl-C 停止"
                ));
                shown.tick();
            }
            match limit {
                Some(limit) if elapsed > limit => ControlFlow::Break(()),
                _ => ControlFlow::Continue(()),
            }
        });
        let answer = question(&mut self.endgame);
        spinner.finish_and_clear();
        Ok(answer?)
    }
}
