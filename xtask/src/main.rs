//! `cargo xtask`: the project's own chores.

mod bench;
mod deal;
mod duel;
mod hunt;
mod tables;
mod train;
mod web;

use std::env;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Compile the presets' tables
    Tables {
        /// Fail if a committed table differs, and write nothing
        #[arg(long)]
        check: bool,
    },
    /// Learn a network's weights again, and write them into the game crate
    #[command(subcommand)]
    Train(train::Weights),
    /// Build the npm package in web/npm and the page in web/dist
    Web,
    /// Time every feature through every interface
    Bench(bench::Args),
    /// Time the endgame solver beside a baseline
    Endgames(bench::endgames::Args),
    /// Measure how often the hint wins, and whether its chances are true
    Duel(duel::Args),
    /// Hunt for the slowest count, or the slowest moves under costs
    Hunt(hunt::Args),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Tables { check } => tables::run(check),
        Task::Train(weights) => weights.run(),
        Task::Web => web::run(),
        Task::Bench(args) => args.run(),
        Task::Endgames(args) => args.run(),
        Task::Duel(args) => args.run(),
        Task::Hunt(args) => args.run(),
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

fn target_folder() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Replaces a file in one step, so that an interrupted run leaves the old one whole.
fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().context("the file is in a folder")?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    draft.persist(path)?;
    Ok(())
}

/// A command that runs at the root of the workspace.
fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).current_dir(root());
    command
}

fn run(command: &mut Command) -> Result<()> {
    let status =
        command.status().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(status.success(), "{:?} failed", command.get_program());
    Ok(())
}
