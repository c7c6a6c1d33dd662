//! Arguments that several commands share.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ddz::bindings::Argument;
use ddz::{Adviser, Against, Costs, Error, Hand, Method, Preset, Solver, WildRanks};

use crate::failure::pointing_at;
use crate::language::{pick, say};

/// What `--rules` names, if it is given.
pub type RuleChoice<'a> = Option<&'a Path>;

/// The solver for a command on hands, which follows the contest's rules by default.
pub fn open(rules: RuleChoice) -> Result<Solver> {
    Ok(rules.map_or_else(|| Ok(Solver::preset(Preset::Noip)), Solver::open)?)
}

/// The solver for a command on a game, which follows the ordinary rules by default.
pub fn open_for_game(rules: RuleChoice) -> Result<Solver> {
    open(rules.or(Some(Path::new(Preset::RlCard.name()))))
}

/// One hand, or a stream of them.
#[derive(clap::Args)]
pub struct HandArgs {
    #[arg(required_unless_present = "stream", help = pick(
        "The cards, such as 33TJQ2B or \"3 3 10 j q 2 小王\"",
        "手牌，如 33TJQ2B 或 \"3 3 10 j q 2 小王\"",
    ))]
    hand: Vec<String>,

    #[arg(long, display_order = 90, help = pick("Print JSON", "输出 JSON"))]
    pub json: bool,

    #[arg(long, conflicts_with = "hand", display_order = 91, help = pick(
        "Read one hand or JSON request a line from standard input, and answer each in JSON",
        "从标准输入逐行读入手牌或 JSON 请求，每读一行就回答一行 JSON",
    ))]
    pub stream: bool,
}

impl HandArgs {
    pub fn cards(&self) -> Result<Hand> {
        parse(&self.hand.join(" "))
    }
}

#[derive(clap::Args)]
pub struct CostsArg {
    #[arg(long, value_name = "COSTS", help = pick(
        "Look for the cheapest plan instead of the shortest: keep-bombs, player or a cost file",
        "不求出牌次数最少，而求代价最小：keep-bombs（不拆炸弹）、player（像玩家那样理牌）或代价文件",
    ))]
    costs: Option<PathBuf>,
}

impl CostsArg {
    pub fn adviser(&self, solver: Solver) -> Result<Adviser> {
        Ok(Adviser::new(solver, self.costs.as_ref().map(Costs::open).transpose()?))
    }
}

#[derive(clap::Args)]
pub struct AgainstArgs {
    #[arg(long, value_name = "PLAY", help = pick(
        "The play to beat. Leave it out, or write pass, if it is your lead",
        "要压的牌；轮到自己先出时不用写",
    ))]
    against: Option<String>,

    #[arg(long, value_name = "KIND[:RANK]", help = pick(
        "Which play that is, if its cards could be several: solo_chain:4 is a chain from the 4",
        "要压的牌能当几种牌型时，指明是哪一种：solo_chain:4 是从 4 起的顺子",
    ))]
    reading: Option<String>,
}

impl AgainstArgs {
    pub fn against(&self) -> Result<Against> {
        let against: Against = parse_as(Argument::Against, self.against.as_deref())?;
        Ok(against.read_as(self.reading.as_deref().map(str::parse).transpose()?))
    }
}

#[derive(clap::Args)]
pub struct WildArg {
    #[arg(long, value_name = "RANKS", help = pick(
        "The wild rank (癞子), such as 7, or two of them, such as 7,8",
        "癞子的点数，如 7；天地癞子写两个，如 7,8",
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
        long, value_name = "METHOD", default_value = "auto", ignore_case = true,
        value_parser = PossibleValuesParser::new(Method::ALL.map(Method::name))
            .try_map(|name| name.parse::<Method>()),
        help = pick("How to solve. Every method gives the same answers", "求解方法；哪种方法的答案都一样"),
    )]
    pub method: Method,
}

/// The rules that `rules` and `compile` work on.
#[derive(clap::Args)]
pub struct SourceArg {
    #[arg(value_name = "RULES", help = pick(
        "A preset, a rule file or a compiled table",
        "预设规则、规则文件或编译好的查找表",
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

/// The same for an option, which the error names. One that is left out has no cards.
pub fn parse_as<T: FromStr<Err: Into<Error>>>(argument: Argument, text: Option<&str>) -> Result<T> {
    let text = text.unwrap_or_default();
    text.parse().map_err(|error: T::Err| pointing_at(text, error.into().in_argument(argument)))
}

/// A time, in seconds unless it has a unit.
pub fn duration(text: &str) -> Result<Duration> {
    let duration = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    let range = Duration::from_millis(1)..=Duration::from_secs(7 * 24 * 3600);
    duration.filter(|duration| range.contains(duration)).ok_or_else(|| {
        anyhow!(pick(
            "a time is from one millisecond to one week, written as in 2, 0.5, 500ms or 1m",
            "时间须在一毫秒到一周之间，写法如 2、0.5、500ms 或 1m",
        ))
    })
}

/// The end of a help text: a note, unless it is empty, and some calls.
pub fn examples(note: &str, calls: &[&str]) -> String {
    let gap = if note.is_empty() { "" } else { "\n\n" };
    format!("{note}{gap}{}\n  {}", pick("Examples:", "示例："), calls.join("\n  "))
}
