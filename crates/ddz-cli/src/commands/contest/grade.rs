use std::ffi::OsString;
use std::io::{self, Write};
use std::iter::zip;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use ddz::{Hand, Solver};
use ddz_contest::{Judge, Program, Run, Test, Verdict, deal_pack, hand_of, pack_name};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::program::{RunArgs, program_help};
use super::test_files::read_tests;
use super::{interrupt, pack, verdict};
use crate::arguments::examples;
use crate::language::{self, pick, say};
use crate::output::{Out, print_verdict};
use crate::render::{BAD, GOOD};

#[derive(clap::Args)]
#[command(about = pick(
    "Run a contest program on tests, and show each one's verdict and time",
    "用一组测试点评测程序，列出每个测试点的结果和用时",
))]
#[command(after_help = examples(
    pick("The exit status is 1 if a test fails.", "有测试点未通过时，退出码为 1。"),
    &["ddz grade -- ./my-solution", "ddz grade tests.zip --files landlords -- python3 solution.py"],
))]
pub struct Args {
    #[arg(help = pick(
        "Files, folders or zips [default: the tests that pack writes]",
        "文件、文件夹或 zip（默认用 pack 生成的测试点）",
    ))]
    tests: Vec<PathBuf>,

    #[command(flatten)]
    run: RunArgs,

    #[arg(long, help = pick("Print JSON", "输出 JSON"))]
    json: bool,

    #[arg(required = true, last = true, help = program_help())]
    program: Vec<OsString>,
}

/// One test's result.
struct Graded {
    name: String,
    run: Run,
    miss: Option<Miss>,
}

/// The first hand of a test with a wrong answer.
struct Miss {
    number: usize,
    hand: Hand,
    answer: i64,
    expected: u8,
}

impl Args {
    pub fn run(self, solver: &Solver) -> Result<ExitCode> {
        let mut tests = read_tests(&self.tests, |file| file.for_grading(solver))?;
        let stop = interrupt::watch()?;
        let program = Program::new(self.program, self.run.files.as_deref())?;
        if tests.is_empty() {
            let names = (1..).map(|number| pack_name(number) + ".in");
            tests = zip(names, deal_pack(solver, pack::DEFAULT_SEED, stop)?).collect();
        }

        let limit = self.run.time_limit;
        let mut judge = Judge::new(&program, solver, limit, stop);
        let name_width = tests.iter().map(|(name, _)| name.width()).max().unwrap_or(0);
        let mut rows = Vec::new();
        for (name, test) in tests {
            let row = Graded::new(name, &test, judge.grade(&test)?, solver);
            if !self.json {
                print_verdict(|out| row.write(out, name_width, limit))?;
            }
            rows.push(row);
        }

        let (passed, all) = (rows.iter().filter(|row| row.run.is_right()).count(), rows.len());
        let rules = solver.rules().name();
        let sum = if self.json {
            let tests: Vec<_> = rows.iter().map(|row| row.json(limit)).collect();
            json!({ "passed": passed, "total": all, "rules": rules, "tests": tests }).to_string()
        } else {
            say!(
                "Passed {passed} of {all} under the {rules} rules",
                "按 {rules} 规则，{all} 个测试点通过了 {passed} 个"
            )
        };
        print_verdict(|out| writeln!(out, "{sum}"))?;
        Ok(if passed == all { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

impl Graded {
    fn new(name: String, test: &Test, run: Run, solver: &Solver) -> Graded {
        let Verdict::WrongAnswer { first } = run.verdict else {
            return Graded { name, run, miss: None };
        };
        let (hand, answer) = (hand_of(&test[first]), run.answers[first]);
        let miss = Miss { number: first + 1, hand, answer, expected: solver.min_plays(hand) };
        Graded { name, run, miss: Some(miss) }
    }

    fn write(&self, out: &mut Out, name_width: usize, limit: Duration) -> io::Result<()> {
        let Graded { name, run, miss } = self;
        let (gap, style) =
            (name_width - name.width(), out.style(if run.is_right() { GOOD } else { BAD }));
        let verdict = verdict::describe(&run.verdict, limit);
        write!(out, "{name}{:gap$}  {:>5} ms  ", "", run.time.as_millis())?;
        write!(out, "{style}{}{style:#}", verdict.get(language::current()))?;
        let Some(Miss { number, hand, answer, expected }) = miss else { return writeln!(out) };
        let miss = say!(
            ": {answer} for hand {number}, {hand}, which takes {expected}",
            "：第 {number} 组 {hand} 的答案是 {expected}，程序输出 {answer}"
        );
        writeln!(out, "{miss}")
    }

    fn json(&self, limit: Duration) -> Value {
        let Graded { name, run, miss } = self;
        let mut row = json!({
            "name": name,
            "verdict": verdict::name(&run.verdict),
            "seconds": run.time.as_secs_f64(),
        });
        if !run.is_right() {
            row["message"] = verdict::describe(&run.verdict, limit).to_string().into();
            row["stderr"] = json!(run.log);
        }
        if let Some(Miss { number, hand, answer, expected }) = miss {
            row["first_wrong"] = json!({
                "number": number, "hand": hand.to_string(), "answer": answer, "expected": expected,
            });
        }
        row
    }
}
