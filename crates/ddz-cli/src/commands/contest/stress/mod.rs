mod json;
mod text;
mod words;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use ddz::Solver;
use ddz_contest::stress::{self, Failure, Options, Report};
use ddz_contest::{Judge, Program, test_text};
use indicatif::HumanCount;

use super::interrupt;
use super::program::{RunArgs, program_help};
use crate::arguments::duration;
use crate::arguments::examples;
use crate::language::{pick, say};
use crate::output::{OutputFile, Progress, print_verdict};

/// A failing test of more cards than this would scroll the report away, so it goes to a file.
const MOST_CARDS_SHOWN: usize = 230;

#[derive(clap::Args)]
#[command(about = pick(
    "Find the smallest test that your contest program gets wrong",
    "对拍：找出能卡掉程序的最小数据",
))]
#[command(after_help = examples(
    pick("The exit status is 1 if the program has a fault.", "程序有错时，退出码为 1。"),
    &["ddz stress -- ./my-solution", "ddz stress --files landlords --duration 1m -- python3 solution.py"],
))]
pub struct Args {
    #[arg(long, value_name = "S", help = pick(
        "Repeat an earlier run's hands [default: a random one]",
        "用同样的手牌重跑一遍（默认随机）",
    ))]
    seed: Option<u64>,

    #[arg(long, value_name = "T", default_value = "10", value_parser = duration)]
    #[arg(help = pick("How long to look for a fault", "找多长时间"))]
    duration: Duration,

    #[command(flatten)]
    run: RunArgs,

    #[arg(long, value_name = "FILE", help = pick(
        "Also write the failing test to this file",
        "把出错的测试点另存到这个文件",
    ))]
    save: Option<PathBuf>,

    #[arg(long, help = pick("Print JSON", "输出 JSON"))]
    json: bool,

    #[arg(required = true, trailing_var_arg = true, help = program_help())]
    #[arg(value_hint = clap::ValueHint::CommandWithArguments)]
    program: Vec<OsString>,
}

/// A report, and what it takes to word it.
struct Findings<'a> {
    report: Report,
    solver: &'a Solver,
    seed: u64,
    time_limit: Duration,
}

impl Args {
    pub fn run(self, solver: &Solver) -> Result<ExitCode> {
        // The program has its own process group, so Ctrl-C reaches it only through this flag.
        let stop = interrupt::watch()?;
        let save = self.save.as_deref().map(OutputFile::check).transpose()?;
        let program = Program::new(self.program, self.run.files.as_deref())?;
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let (options, time_limit) =
            (Options { seed, duration: self.duration }, self.run.time_limit);
        let report = stress_with_bar(Judge::new(&program, solver, time_limit, stop), options)?;

        // Saving comes first, since printing may fail. If saving fails, the report is still due.
        let saved = report.failure.as_ref().zip(save).map_or(Ok(()), |(failure, file)| {
            file.write(|file| file.write_all(test_text(&failure.hands).as_bytes()))
        });
        let findings = Findings { report, solver, seed, time_limit };
        let failure = findings.report.failure.as_ref();
        if self.json {
            print_verdict(|out| writeln!(out, "{}", findings.json()))?;
        } else {
            let long = failure.filter(|it| it.hands.len() * it.cards() > MOST_CARDS_SHOWN);
            let kept = long.and_then(|it| self.save.filter(|_| saved.is_ok()).or_else(|| keep(it)));
            print_verdict(|out| findings.write(out, kept.as_deref()))?;
        }
        saved.map(|()| if failure.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}

fn stress_with_bar(judge: Judge, options: Options) -> Result<Report> {
    let bar = Progress::new(String::new());
    Ok(stress::stress(judge, options, &|progress| {
        let (share, hands) =
            (progress.elapsed.div_duration_f64(options.duration), HumanCount(progress.hands));
        bar.set(share, say!("{hands} hands right", "已答对 {hands} 组"));
    })?)
}

/// Writes the test to a new file in the system's temporary folder, if that can be done.
fn keep(failure: &Failure) -> Option<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("ddz-failing-").suffix(".in").tempfile().ok()?;
    file.write_all(test_text(&failure.hands).as_bytes()).ok()?;
    file.into_temp_path().keep().ok()
}
