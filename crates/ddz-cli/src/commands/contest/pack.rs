use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use ddz::Solver;
use ddz_contest::{TestFile, deal_pack, write_pack};

use super::interrupt;
use super::test_files::read_tests;
use crate::arguments::examples;
use crate::language::{pick, say};
use crate::output::{self, OutputFile};

pub const DEFAULT_SEED: u64 = 2015;

#[derive(clap::Args)]
#[command(about = pick(
    "Write 20 hard tests with answers, in the official sizes, as a zip for Luogu or Hydro",
    "按官方规模生成 20 个加强测试点及答案，打包成可上传洛谷或 Hydro 的 zip",
))]
#[command(after_help = examples("", &[
    "ddz pack -o landlords.zip",
    "ddz pack -o landlords.zip --seed 7 --include wrong1.in wrong2.in",
]))]
pub struct Args {
    #[arg(short, long, value_name = "FILE", help = pick("Where to write the zip", "zip 的保存位置"))]
    output: PathBuf,

    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED, help = pick(
        "One seed gives the same tests on every platform",
        "同一个种子在任何平台上都生成同样的测试点",
    ))]
    seed: u64,

    #[arg(long, value_name = "TESTS", num_args = 1.., help = pick(
        "Add your own tests, such as those that stress saved: files, folders or zips",
        "再加上自己的测试点（如 stress 保存的反例）：文件、文件夹或 zip",
    ))]
    include: Vec<PathBuf>,
}

impl Args {
    pub fn run(self, solver: &Solver) -> Result<()> {
        let included = read_tests(&self.include, TestFile::for_pack)?;
        let stop = interrupt::watch()?;
        let file = OutputFile::check(&self.output)?;
        let mut tests = deal_pack(solver, self.seed, stop)?;
        tests.extend(included.into_iter().map(|(_, test)| test));
        file.write(|file| file.write_all(&write_pack(&tests, solver)?))?;
        let (path, count, rules) = (self.output.display(), tests.len(), solver.rules().name());
        let done = say!(
            "Wrote {path}: {count} tests with answers under the {rules} rules",
            "已写入 {path}：{count} 个测试点，答案按 {rules} 规则"
        );
        output::print(|out| writeln!(out, "{done}"))
    }
}
