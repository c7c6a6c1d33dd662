use anyhow::{Context, Result};
use ddz::{Error, Solver};
use ddz_contest::{Reader, in_hand};

use crate::answers::Answers;
use crate::arguments::{MethodArg, examples};
use crate::input::Input;
use crate::language::pick;

#[derive(clap::Args)]
#[command(about = pick(
    "Solve a test in the format of the NOIP 2015 contest problem",
    "求解 NOIP 2015 斗地主题目格式的测试点",
))]
#[command(after_help = examples(pick(
    "The input is `T n`, then T hands of n lines `rank suit`. Rank 1 is the ace, 11 to 13 are J, Q and K,\n\
     and the jokers are `0 1` and `0 2`.",
    "输入先是 `T n`，然后是 T 组手牌，每组 n 行 `点数 花色`。点数 1 是 A，11 到 13 是 J、Q、K，\n\
     小王是 `0 1`，大王是 `0 2`。",
), &["ddz judge landlords.in", "ddz gen --hands 3 --cards 17 | ddz judge --plan"]))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    #[command(flatten)]
    method: MethodArg,

    #[arg(long, help = pick(
        "Follow each number with the plays of one shortest plan",
        "在每个答案后面列出一种最优出法",
    ))]
    plan: bool,
}

impl Args {
    pub fn run(self, solver: &Solver) -> Result<()> {
        let mut reader = Reader::new(self.input.text()?);
        let mut answers = Answers::new(solver, self.method.method, self.plan);
        let (mut hands, mut number) = (Vec::new(), 0u64);
        loop {
            let more = reader.read(&mut hands);
            let answered: Result<(), Error> = hands.drain(..).try_for_each(|hand| {
                number += 1;
                answers.add(hand.into())?;
                Ok(())
            });
            answers.flush()?;
            let more = answered.map_err(|error| in_hand(error, number)).and(more);
            if !more.with_context(|| self.input.name())? {
                return Ok(());
            }
        }
    }
}
