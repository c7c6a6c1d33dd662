//! Arguments that several commands share.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ddz::{Adviser, Costs, Error, Hand, Holding, Method, Solver, WildRanks};

use crate::failure::pointing_at;
use crate::language::{pick, say};

/// What `solve` and `moves` both take.
#[derive(clap::Args)]
pub struct HandArgs {
    #[arg(required_unless_present = "stream", help = pick(
        "The cards, such as 33TJQ2B or \"3 3 10 j q 2 小王\"",
        "手牌，如 33TJQ2B 或 \"3 3 10 j q 2 小王\"",
    ))]
    hand: Vec<String>,

    #[command(flatten)]
    pub wild: WildArg,

    #[arg(long, value_name = "C", help = pick(
        "Prefer the cheapest split to the shortest: keep-bombs, player or a cost file",
        "按代价而不是手数来拆牌：keep-bombs（保留炸弹）、player（像玩家那样）或代价文件",
    ))]
    costs: Option<PathBuf>,

    #[arg(long, help = pick("Print JSON", "输出 JSON"))]
    pub json: bool,

    #[arg(long, conflicts_with = "hand", help = pick(
        "Answer each line of standard input, a hand or a JSON object, with one line of JSON",
        "从标准输入逐行读取请求（一手牌或一个 JSON 对象），每行回答一行 JSON",
    ))]
    pub stream: bool,
}

impl HandArgs {
    pub fn holding(&self) -> Result<Holding> {
        let hand: Hand = parse(&self.hand.join(" "))?;
        Ok(hand.with_wilds(self.wild.ranks()?)?)
    }

    pub fn adviser(&self, solver: Solver) -> Result<Adviser> {
        Ok(Adviser::new(solver, self.costs.as_ref().map(Costs::open).transpose()?))
    }
}

#[derive(clap::Args)]
pub struct WildArg {
    #[arg(long, value_name = "RANKS", help = pick(
        "One wild rank (癞子) from 3 to 2, or two as in 7,8. Hands may then have up to 30 cards",
        "癞子的点数（3 到 2）；天地癞子写两个，如 7,8。此时手牌最多 30 张",
    ))]
    wild: Option<String>,
}

impl WildArg {
    pub fn ranks(&self) -> Result<WildRanks> {
        parse(self.wild.as_deref().unwrap_or_default())
    }
}

#[derive(clap::Args)]
pub struct MethodArg {
    #[arg(
        long, value_name = "M", default_value = "auto", ignore_case = true,
        value_parser = PossibleValuesParser::new(Method::ALL.map(Method::name))
            .try_map(|name| name.parse::<Method>()),
        help = pick("How to find the counts. All methods give the same ones", "求解方法；各方法的结果相同"),
    )]
    pub method: Method,
}

/// The rules that `rules` and `compile` work on.
#[derive(clap::Args)]
pub struct SourceArg {
    #[arg(value_name = "R", help = pick(
        "A preset, a rule file or a compiled table",
        "预设规则、规则文件或编译好的表",
    ))]
    source: Option<PathBuf>,
}

impl SourceArg {
    /// The rules named here or by `--rules`, which must not differ.
    pub fn or<'a>(&'a self, option: Option<&'a Path>) -> Result<Option<&'a Path>> {
        if let (Some(first), Some(second)) = (&self.source, option)
            && first != second
        {
            let (first, second) = (first.display(), second.display());
            bail!(say!(
                "two rule sets are named, {first} and --rules {second}; name one",
                "同时指定了两套规则：{first} 和 --rules {second}；请只写一套"
            ));
        }
        Ok(self.source.as_deref().or(option))
    }
}

/// Parses cards. An error shows the text, and points at the mistake.
pub fn parse<T: FromStr<Err: Into<Error>>>(text: &str) -> Result<T> {
    text.parse().map_err(|error| pointing_at(text, error))
}

/// The end of a help text: a note, unless it is empty, and some calls.
pub fn examples(note: &str, calls: &[&str]) -> String {
    let gap = if note.is_empty() { "" } else { "\n\n" };
    format!("{note}{gap}{}\n  {}", pick("Examples:", "示例："), calls.join("\n  "))
}
