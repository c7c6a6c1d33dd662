//! One module a command.

mod census;
mod compile;
mod completions;
mod contest;
mod count;
mod moves;
mod rules;
mod solve;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use ddz::{Preset, Solver};

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Moves(moves::Args),
    Count(count::Args),
    Census(census::Args),
    Rules(rules::Args),
    Compile(compile::Args),
    #[command(flatten)]
    Contest(contest::Command),
    Completions(completions::Args),
}

/// What `--rules` names, if it is given.
pub type RuleChoice<'a> = Option<&'a Path>;

fn open(rules: RuleChoice) -> Result<Solver> {
    Ok(rules.map_or_else(|| Ok(Solver::preset(Preset::Noip)), Solver::open)?)
}

impl Command {
    /// Whether the output is one JSON value, which an error then takes the place of.
    pub fn prints_json(&self) -> bool {
        match self {
            Command::Solve(args) => args.hand.json,
            Command::Moves(args) => args.hand.json,
            Command::Census(args) => args.json,
            _ => false,
        }
    }

    pub fn run(self, rules: RuleChoice) -> Result<ExitCode> {
        match self {
            Command::Solve(args) => args.run(rules)?,
            Command::Moves(args) => args.run(rules)?,
            Command::Count(args) => args.run(&open(rules)?)?,
            Command::Census(args) => args.run(&open(rules)?)?,
            Command::Rules(args) => args.run(rules)?,
            Command::Compile(args) => args.run(rules)?,
            Command::Contest(command) => return command.run(rules),
            Command::Completions(args) => args.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
