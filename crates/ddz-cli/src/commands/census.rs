use std::io::{self, Write};

use anyhow::Result;
use ddz::{Census, Solver};
use indicatif::HumanCount;
use serde_json::json;

use crate::arguments::examples;
use crate::language::{pick, say};
use crate::output::{self, Out};
use crate::render::{FAINT, GOOD, counted};
use crate::whole_deck;

const BAR_WIDTH: f64 = 30.0;

#[derive(clap::Args)]
#[command(about = pick(
    "Solve every hand of one size, and chart how many plays they take",
    "算遍某个张数的所有手牌，统计各要出几次",
))]
#[command(after_help = examples("", &[
    "ddz census --cards 17",
    "ddz census --cards 20 --rules douzero --json",
]))]
pub struct Args {
    #[arg(long, value_name = "N", help = pick(
        "The size of the hands: 0 to 23, or 45 to 54",
        "手牌的张数：0 到 23，或 45 到 54",
    ))]
    cards: usize,

    #[arg(long, help = pick("Print JSON", "输出 JSON"))]
    pub json: bool,
}

impl Args {
    pub fn run(self, solver: &Solver) -> Result<()> {
        let (rules, cards) = (solver.rules().name(), self.cards);
        let title = say!("solving every hand of {cards} cards", "正在求解所有 {cards} 张的手牌");
        let census =
            whole_deck::run(cards, title, |bar| solver.census(cards, |share| bar.add(share)))?;
        output::print(|out| {
            if self.json {
                let (by_plays, checksum) = (&census.by_plays, format!("{:016x}", census.checksum));
                let all = json!({"rules": rules, "cards": cards, "by_plays": by_plays, "checksum": checksum});
                return writeln!(out, "{all}");
            }
            let count: u64 = census.by_plays.iter().map(|row| row.hands).sum();
            let (hands, size) = (counted(count, "hand"), counted(cards as u64, "card"));
            let count = HumanCount(count);
            let headline = say!(
                "{hands} of {size} under the {rules} rules",
                "{cards} 张的手牌共 {count} 种，按 {rules} 规则"
            );
            writeln!(out, "{headline}\n")?;
            write_chart(out, &census)
        })
    }
}

fn write_chart(out: &mut Out, census: &Census) -> io::Result<()> {
    let deals = || census.by_plays.iter().map(|row| row.deals as f64);
    let (all, most) = (deals().sum::<f64>(), deals().fold(0.0, f64::max));
    let (faint, good) = (out.style(FAINT), out.style(GOOD));
    let headings = pick(
        "plays        hands                deals of deals",
        " 次数   不计花色的             计花色的     占比",
    );
    writeln!(out, "{faint}{headings}{faint:#}")?;
    for row in &census.by_plays {
        let [hands, deals] = [row.hands, row.deals].map(|count| HumanCount(count).to_string());
        let (percent, bar) = (100.0 * row.deals as f64 / all, bar(row.deals as f64 / most));
        writeln!(
            out,
            "{:>5} {hands:>12} {deals:>20} {percent:>7.3}%  {good}{bar}{good:#}",
            row.plays
        )?;
    }
    let plays: f64 =
        census.by_plays.iter().map(|row| f64::from(row.plays) * row.deals as f64).sum();
    let mean = plays / all;
    let mean =
        say!("A random deal takes {mean:.3} plays on average.", "随机发牌平均要出 {mean:.3} 次。");
    writeln!(out, "\n{mean}")
}

fn bar(share: f64) -> String {
    let eighths = ((share * BAR_WIDTH * 8.0) as usize).max(1);
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
