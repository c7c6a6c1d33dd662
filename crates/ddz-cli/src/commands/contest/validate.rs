use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use ddz::{Error, ErrorKind, Solver};
use ddz_contest::{Size, TestFile, validate};

use crate::arguments::examples;
use crate::language::{self, pick, say};
use crate::output::print_verdict;
use crate::render::counted;

#[derive(clap::Args)]
#[command(about = pick(
    "Check tests strictly: their exact layout, their limits, and no card twice in a hand",
    "严格检查测试点：格式、数据范围，以及一手牌里没有重复的牌",
))]
#[command(after_help = examples(pick(
    "In a folder or a zip it checks each .in file, and the .out or .ans file beside it.\n\
     The exit status is 1 if a test has a fault.",
    "对文件夹或 zip，会检查每个 .in 文件，以及同名的 .out 或 .ans 答案。\n\
     测试点有问题时，退出状态为 1。",
), &["ddz validate landlords1.in landlords2.in", "ddz validate tests.zip"]))]
pub struct Args {
    #[arg(default_value = "-", hide_default_value = true, help = pick(
        "Files, folders or zips; standard input if there is none, or for -",
        "文件、文件夹或 zip；不写或写 - 则读标准输入",
    ))]
    tests: Vec<PathBuf>,

    #[arg(long, value_name = "T", default_value_t = Size::LIMITS.hands)]
    #[arg(help = pick("The largest T to accept", "允许的最大 T"))]
    max_hands: u64,

    #[arg(long, value_name = "N", default_value_t = Size::LIMITS.cards)]
    #[arg(help = pick("The largest n to accept", "允许的最大 n"))]
    max_cards: u64,
}

impl Args {
    pub fn run(self, solver: &Solver) -> Result<ExitCode> {
        let limits = Size { hands: self.max_hands, cards: self.max_cards };
        let mut are_valid = Vec::new();
        for path in &self.tests {
            if path == Path::new("-") {
                let name = pick("standard input", "标准输入").to_owned();
                are_valid.push(report(name, validate(io::stdin().lock(), limits))?);
                continue;
            }
            for test in TestFile::find(path)? {
                let name = test.name().display().to_string();
                are_valid.push(report(name, test.validate(limits, solver))?);
            }
        }
        let (valid, all) = (are_valid.iter().filter(|&&is| is).count(), are_valid.len());
        if all > 1 {
            let sum = say!("Valid: {valid} of {all} tests", "{all} 个测试点中有 {valid} 个合法");
            print_verdict(|out| writeln!(out, "{sum}"))?;
        }
        Ok(if valid == all { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

/// Prints one test's line, and says whether the test is valid.
fn report(name: String, outcome: Result<Size, Error>) -> Result<bool> {
    match outcome {
        Ok(Size { hands, cards }) => {
            let (of_hands, of_cards) = (counted(hands, "hand"), counted(cards, "card"));
            let line = say!(
                "{name}: valid, {of_hands} of {of_cards}",
                "{name}：合法，{hands} 手牌，每手 {cards} 张"
            );
            print_verdict(|out| writeln!(out, "{line}")).map(|()| true)
        }
        Err(error) if error.kind() == ErrorKind::Io => {
            Err(anyhow::Error::from(error).context(name))
        }
        Err(fault) => {
            let fault = fault.message(language::current());
            let _ = writeln!(io::stderr(), "{}", say!("{name}: {fault}", "{name}：{fault}"));
            Ok(false)
        }
    }
}
