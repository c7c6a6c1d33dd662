use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use ddz::bindings::message;
use ddz::{Error, ErrorKind, Solver};
use ddz_contest::{Size, TestSet, validate};

use crate::arguments::examples;
use crate::language::{self, pick, say};
use crate::output::print_verdict;
use crate::render::counted;

#[derive(clap::Args)]
#[command(about = pick(
    "Check that tests are in the exact contest format, and that their answers are right",
    "严格检查测试点的格式和数据范围，并核对答案",
))]
#[command(after_help = examples(pick(
    "In a folder or a zip it checks each .in file, and the .out or .ans file of the same name.\n\
     The exit status is 1 if a test has a fault.",
    "对文件夹或 zip，会检查每个 .in 文件，以及同名的 .out 或 .ans 答案。\n\
     测试点有问题时，退出码为 1。",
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
        let mut count = Count::default();
        for path in &self.tests {
            if path == Path::new("-") {
                let name = pick("standard input", "标准输入").to_owned();
                count.report(name, validate(io::stdin().lock(), limits), false)?;
                continue;
            }
            let set = TestSet::find(path)?;
            let has_answers = set.has_answers();
            for test in &set.tests {
                let name = test.name().display().to_string();
                count.report(name, test.validate(limits, solver, has_answers), has_answers)?;
            }
            for stray in &set.stray_answers {
                let name = stray.display().to_string();
                count.report(name, Err(missing_test(stray)), true)?;
            }
        }
        let Count { valid, all, with_answers } = count;
        if all > 1 {
            let sum = say!("Valid: {valid} of {all} tests", "{all} 个测试点中有 {valid} 个合法");
            print_verdict(|out| writeln!(out, "{sum}{}", note_on_answers(with_answers > 0)))?;
        }
        Ok(if valid == all { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

#[derive(Default)]
struct Count {
    all: usize,
    valid: usize,
    with_answers: usize,
}

impl Count {
    /// Prints one test's line, and counts it.
    fn report(
        &mut self,
        name: String,
        outcome: Result<Size, Error>,
        has_answers: bool,
    ) -> Result<()> {
        self.all += 1;
        self.with_answers += usize::from(has_answers);
        match outcome {
            Ok(Size { hands, cards }) => {
                self.valid += 1;
                let (of_hands, of_cards) = (counted(hands, "hand"), counted(cards, "card"));
                let line = say!(
                    "{name}: valid, {of_hands} of {of_cards}",
                    "{name}：合法，{hands} 组，每组 {cards} 张"
                );
                print_verdict(|out| writeln!(out, "{line}{}", note_on_answers(has_answers)))
            }
            Err(error) if error.kind() == ErrorKind::Io => {
                Err(anyhow::Error::from(error).context(name))
            }
            Err(fault) => {
                let fault = fault.message(language::current());
                let _ = writeln!(io::stderr(), "{}", say!("{name}: {fault}", "{name}：{fault}"));
                Ok(())
            }
        }
    }
}

fn note_on_answers(were_checked: bool) -> &'static str {
    if were_checked { "" } else { pick("; no answers were checked", "；没有核对答案") }
}

fn missing_test(answers: &Path) -> Error {
    let name = answers.file_stem().unwrap_or_default().display();
    let cause = message!(
        "these answers belong to no test; put {name}.in beside them",
        "这个答案文件没有对应的测试点；请把 {name}.in 放在它旁边"
    );
    Error::new(ErrorKind::BadInput, cause)
}
