//! The contest tools, one module a command, and what they share.

mod generate;
mod grade;
mod judge;
mod pack;
mod stress;
mod validate;

mod interrupt;
mod program;
mod test_files;
mod verdict;

use std::process::ExitCode;

use anyhow::Result;
use ddz::Solver;

#[derive(clap::Subcommand)]
pub enum Command {
    Judge(judge::Args),
    Stress(stress::Args),
    Grade(grade::Args),
    Gen(generate::Args),
    Validate(validate::Args),
    Pack(pack::Args),
}

impl Command {
    pub fn run(self, solver: &Solver) -> Result<ExitCode> {
        let status = match self {
            Command::Judge(args) => args.run(solver).map(|()| ExitCode::SUCCESS),
            Command::Stress(args) => args.run(solver),
            Command::Grade(args) => args.run(solver),
            Command::Gen(args) => args.run(solver).map(|()| ExitCode::SUCCESS),
            Command::Validate(args) => args.run(solver),
            Command::Pack(args) => args.run(solver).map(|()| ExitCode::SUCCESS),
        };
        interrupt::status().map_or(status, Ok)
    }
}
