//! Endgames beside a baseline, by total time on each set of positions.

use std::fmt::Write as _;
use std::io::Write as _;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use ddz::{Hand, Preset, Solver};
use ddz_game::{Endgame, Game, Position};
use fastrand::Rng;
use tempfile::NamedTempFile;

use super::measure::{heading, rounded, row, show};
use crate::deal;

#[derive(clap::Args)]
pub struct Args {
    /// A solver to compare with. Its argument is a file of all plays, its input a position such as
    /// `3KK2,4AA 0 - 0`, and its output `win` or `lose` and its time in microseconds
    #[arg(long, value_name = "PATH")]
    baseline: Option<PathBuf>,

    /// Puzzles to time too: a heading, then lines of rules, hands, landlord, against and passed
    #[arg(long, value_name = "PATH")]
    puzzles: Option<PathBuf>,

    /// Random deals of each size
    #[arg(long, default_value_t = 30)]
    deals: usize,

    /// Seconds after which a position counts as not solved. A whole deal gets five
    #[arg(long, default_value_t = 60)]
    seconds: u64,

    /// Picks the deals [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
}

/// Who wins, if that was found within the limit, and the time that it took.
type Outcome = (Option<bool>, Duration);

impl Args {
    pub fn run(self) -> Result<()> {
        let (solver, limit) = (Solver::preset(Preset::RlCard), Duration::from_secs(self.seconds));
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let (plays, random) = (plays_file(&solver)?, &mut Rng::with_seed(seed));
        let mut sets = Vec::new();
        if let Some(path) = &self.puzzles {
            sets.push(("Puzzles".to_owned(), puzzles(path)?, limit));
        }
        let whole: (&[usize], _) = (&[20, 17, 17], Duration::from_secs(5));
        for (sizes, limit) in [(&[15, 15][..], limit), (&[12, 9, 9], limit), whole] {
            let deals = (0..self.deals).map(|_| deal::hands(sizes, random).map(Position::new));
            let deals = deals.collect::<Result<_>>()?;
            sets.push((format!("Deals of {sizes:?}"), deals, limit));
        }

        let columns = ["Positions", "Solver", "Solved", "Median", "Total", "Ratio"];
        heading(&format!("Endgames under `rlcard`, --seed {seed}"), &columns);
        for (name, positions, limit) in sets {
            let (mut ours, mut theirs) = (Vec::new(), Vec::new());
            for position in &positions {
                let outcome = solve(&Game::new(&solver, position)?, limit);
                ours.push(outcome);
                if let Some(program) = &self.baseline {
                    let other = baseline(program, plays.path(), position, limit)?;
                    let agree = outcome.0.zip(other.0).is_none_or(|(one, other)| one == other);
                    ensure!(agree, "the baseline disagrees on {position:?}");
                    theirs.push(other);
                }
            }
            let total = |outcomes: &[Outcome]| outcomes.iter().map(|outcome| outcome.1).sum();
            let our_total: Duration = total(&ours);
            for (solver, mut outcomes) in [("ddz", ours), ("baseline", theirs)] {
                outcomes.sort_by_key(|outcome| outcome.1);
                let Some(&(_, median)) = outcomes.get(outcomes.len() / 2) else { continue };
                let solved = outcomes.iter().filter(|outcome| outcome.0.is_some()).count();
                let times = [median, total(&outcomes)].map(|time| show(time.as_nanos() as f64));
                let ratio = rounded(total(&outcomes).div_duration_f64(our_total));
                let solved = format!("{solved} of {}", outcomes.len());
                row(&[&name, solver, &solved, &times[0], &times[1], &ratio]);
            }
        }
        Ok(())
    }
}

fn puzzles(path: &Path) -> Result<Vec<Position>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))?;
    let puzzle = |line: &str| -> Option<Position> {
        let ["rlcard", hands, landlord, against, passed, ..] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let hands: Option<Vec<Hand>> = hands.split(',').map(|hand| hand.parse().ok()).collect();
        let (landlord, against) = (landlord.parse().ok()?, against.trim_matches('-').parse().ok()?);
        Some(Position { landlord, against, passed: passed == "1", ..Position::new(hands?) })
    };
    let lines = text.lines().skip(1);
    lines
        .map(|line| puzzle(line).with_context(|| format!("no puzzle under rlcard: {line}")))
        .collect()
}

/// The time runs from a new solver's first byte of memory to freeing its last.
fn solve(game: &Game, limit: Duration) -> Outcome {
    let (started, mut endgame) = (Instant::now(), Endgame::new());
    endgame.on_progress(move |_| match started.elapsed() < limit {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    });
    let wins = endgame.wins(game).ok();
    drop(endgame);
    (wins, started.elapsed())
}

/// Each play as the count of each rank, its kind, its length and its rank.
fn plays_file(solver: &Solver) -> Result<NamedTempFile> {
    let mut text = String::new();
    for play in solver.rules().legal_plays(Hand::DECK, None) {
        let counts: String = play.cards().counts().iter().map(u8::to_string).collect();
        writeln!(text, "{counts} {} {} {}", play.kind(), play.length(), play.rank().index())?;
    }
    let file = NamedTempFile::new()?;
    fs::write(&file, text)?;
    Ok(file)
}

fn baseline(program: &Path, plays: &Path, position: &Position, limit: Duration) -> Result<Outcome> {
    let hands = position.hands.iter().filter_map(|seat| seat.known());
    let hands = hands.map(|hand| hand.to_string()).collect::<Vec<_>>().join(",");
    let against = match position.against.cards() {
        Hand::EMPTY => "-".to_owned(),
        cards => cards.to_string(),
    };
    let line = format!("{hands} {} {against} {}\n", position.landlord, u8::from(position.passed));

    let child =
        Command::new(program).arg(plays).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let (mut child, started) =
        (child.with_context(|| format!("cannot run {program:?}"))?, Instant::now());
    child.stdin.take().context("its input is a pipe")?.write_all(line.as_bytes())?;
    while child.try_wait()?.is_none() {
        if started.elapsed() > limit {
            child.kill()?;
            child.wait()?;
            return Ok((None, limit));
        }
        thread::sleep(Duration::from_millis(10));
    }
    let output = String::from_utf8(child.wait_with_output()?.stdout)?;
    let (verdict, time) = output.trim().split_once(' ').context("the baseline gave no answer")?;
    Ok((Some(verdict == "win"), Duration::from_micros(time.parse()?)))
}
