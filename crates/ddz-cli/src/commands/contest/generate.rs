use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ddz::Solver;
use ddz_contest::{Deal, Dealer, write_test};

use crate::arguments::examples;
use crate::language::{pick, say};
use crate::output;

#[derive(clap::Args)]
#[command(about = pick("Deal a test in the contest format", "按竞赛格式生成一个测试点"))]
#[command(after_help = examples(pick(
    "\
Deals:
  uniform  from a shuffled deck
  dense    from a few ranks, so with many fours and trios
  chains   chains that overlap
  hard     hands that trip up greedy programs, and hands that are slow to search",
    "\
发牌方式：
  uniform  从洗匀的一副牌里抽
  dense    集中在少数几个点数，三张和四张很多
  chains   互相重叠的顺子和连对
  hard     专卡贪心的手牌，以及搜索起来很慢的手牌",
), &["ddz gen --hands 100 --cards 23 --deal hard --seed 1 > landlords.in"]))]
pub struct Args {
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u64).range(1..))]
    #[arg(help = pick("How many hands", "手牌的组数"))]
    hands: u64,

    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=54))]
    #[arg(help = pick("Cards in each hand, up to 54", "每组的张数，最多 54"))]
    cards: u8,

    #[arg(long, value_name = "S", help = pick(
        "One seed gives the same file on every platform [default: a random one]",
        "同一个种子在任何平台上都生成同一个文件（默认随机）",
    ))]
    seed: Option<u64>,

    #[arg(long, value_name = "D", default_value = "uniform", value_parser = deal_parser())]
    #[arg(help = pick("How to deal", "发牌方式"))]
    deal: Deal,
}

fn deal_parser() -> impl TypedValueParser<Value = Deal> {
    let named = |name: String| Deal::ALL.into_iter().find(|deal| deal.name() == name);
    PossibleValuesParser::new(Deal::ALL.map(Deal::name))
        .try_map(move |name| named(name).ok_or("no such deal"))
}

impl Args {
    pub fn run(self, solver: &Solver) -> Result<()> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        if self.seed.is_none() && io::stderr().is_terminal() {
            writeln!(
                io::stderr(),
                "{}",
                say!("dealing with --seed {seed}", "本次发牌用的是 --seed {seed}")
            )?;
        }
        let (mut dealer, size) = (Dealer::new(seed, solver.clone()), self.cards.into());
        let hands = (0..self.hands).map(|_| dealer.cards(self.deal, size));
        output::print(|out| write_test(out, (self.hands, size), hands))
    }
}
