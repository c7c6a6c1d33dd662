//! One module a command.

mod census;
mod compile;
mod completions;
mod contest;
mod count;
mod endgame;
mod hint;
mod moves;
mod rules;
mod solve;

use std::process::ExitCode;

use anyhow::Result;

use crate::arguments::{RuleChoice, open};

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Moves(moves::Args),
    Hint(hint::Args),
    Endgame(endgame::Args),
    Count(count::Args),
    Census(census::Args),
    Rules(rules::Args),
    Compile(compile::Args),
    #[command(flatten)]
    Contest(contest::Command),
    Completions(completions::Args),
}

impl Command {
    /// Whether the output is one JSON value, which an error then takes the place of.
    pub fn prints_json(&self) -> bool {
        match self {
            Command::Solve(args) => args.hand.json,
            Command::Moves(args) => args.hand.json,
            Command::Hint(args) => args.hand.json,
            Command::Endgame(args) => args.json,
            Command::Census(args) => args.json,
            _ => false,
        }
    }

    /// `grammar` gives the whole command line, for the completion scripts.
    pub fn run(self, rules: RuleChoice, grammar: fn() -> clap::Command) -> Result<ExitCode> {
        match self {
            Command::Solve(args) => args.run(rules)?,
            Command::Moves(args) => args.run(rules)?,
            Command::Hint(args) => args.run(rules)?,
            Command::Endgame(args) => args.run(rules)?,
            Command::Count(args) => args.run(&open(rules)?)?,
            Command::Census(args) => args.run(&open(rules)?)?,
            Command::Rules(args) => args.run(rules)?,
            Command::Compile(args) => args.run(rules)?,
            Command::Contest(command) => return command.run(&open(rules)?),
            Command::Completions(args) => args.run(grammar())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
