//! The benchmark. It deals fresh hands, checks the answers of what it times, and prints Markdown.

mod costs;
pub mod endgames;
mod features;
mod games;
mod measure;
mod ratios;
mod scaling;
mod turns;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use ddz::{Hand, Preset, Solver};
use ddz_contest::{Deal, Dealer, write_test};
use tempfile::TempDir;

#[derive(clap::Args)]
pub struct Args {
    /// A contest program to compare with. If it prints `N ns/hand` on standard error, that is taken
    /// as its solve time; otherwise its whole time is
    #[arg(long, value_name = "PATH")]
    baseline: Option<PathBuf>,

    /// Hands in each large input
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1000..))]
    hands: u32,

    /// Deals the hands of an earlier run [default: a random one]
    #[arg(long)]
    seed: Option<u64>,

    /// Time only the referee, sure wins and hints
    #[arg(long)]
    games: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        println!("{} hands an input, --seed {seed}", self.hands);
        let mut bench = Bench {
            dealer: Dealer::new(seed, Solver::preset(Preset::Noip)),
            baseline: self.baseline.map(std::path::absolute).transpose()?,
            hands: self.hands as usize,
            seed,
            folder: TempDir::new()?,
        };
        games::run(&mut bench)?;
        if self.games {
            return Ok(());
        }
        crate::run(&mut crate::command("cargo build --release --quiet --package ddz-cli"))?;
        ratios::run(&mut bench)?;
        features::run(&mut bench)?;
        scaling::run(&mut bench)
    }
}

struct Bench {
    dealer: Dealer,
    baseline: Option<PathBuf>,
    hands: usize,
    seed: u64,
    folder: TempDir,
}

impl Bench {
    fn deal(&mut self, deal: Deal, cards: usize, count: usize) -> Vec<Hand> {
        (0..count).map(|_| self.dealer.hand(deal, cards)).collect()
    }

    /// Writes hands of one size in the contest format.
    fn test_file(&mut self, hands: &[Hand]) -> Result<PathBuf> {
        let path = self.folder.path().join("hands.in");
        let mut out = BufWriter::new(File::create(&path)?);
        let cards = hands.iter().map(|&hand| self.dealer.with_suits(hand));
        write_test(&mut out, (hands.len() as u64, hands[0].len()), cards)?;
        out.flush()?;
        Ok(path)
    }

    /// Writes one hand a line.
    fn lines_file(&self, hands: &[Hand]) -> Result<PathBuf> {
        let path = self.folder.path().join("hands.txt");
        std::fs::write(&path, hands.iter().map(|hand| format!("{hand}\n")).collect::<String>())?;
        Ok(path)
    }
}

fn ddz(arguments: &str) -> Command {
    let mut command = Command::new(crate::target_folder().join("release/ddz"));
    command.args(arguments.split(' ')).current_dir(crate::root());
    command
}
