use std::io::{self, Write};

use anyhow::Result;
use ddz::{Hand, Preset, Rules};

use crate::arguments::{RuleChoice, SourceArg, examples, open};
use crate::language::{self, pick};
use crate::output::{self, Out};
use crate::render::STRONG;

#[derive(clap::Args)]
#[command(about = pick(
    "List the preset rules, or print one set of rules as a file that you can edit",
    "列出预设规则，或把一套规则输出成可以修改的文件",
))]
#[command(after_help = examples("", &[
    "ddz rules",
    "ddz rules douzero > house.toml",
    "ddz rules house.toml --plays",
]))]
pub struct Args {
    #[command(flatten)]
    source: SourceArg,

    #[arg(long, help = pick(
        "List every legal play instead: 15 digits that count its 3456789TJQKA2BR, then its kind",
        "改为列出所有合法的出牌：先用 15 位数字写出 3456789TJQKA2BR 各几张，再写牌型",
    ))]
    plays: bool,
}

impl Args {
    pub fn run(self, rules: RuleChoice) -> Result<()> {
        let source = self.source.or(rules)?;
        if source.is_none() && !self.plays {
            return output::print(write_presets);
        }
        let solver = open(source)?;
        output::print(|out| match self.plays {
            true => write_plays(out, solver.rules()),
            false => write!(out, "{}", solver.rules().to_toml()),
        })
    }
}

fn write_presets(out: &mut Out) -> io::Result<()> {
    let strong = out.style(STRONG);
    for preset in Preset::ALL {
        writeln!(out, "{strong}{preset:10}{strong:#} {}", preset.describe(language::current()))?;
    }
    Ok(())
}

fn write_plays(out: &mut Out, rules: &Rules) -> io::Result<()> {
    for play in rules.plays(Hand::DECK) {
        out.write_all(&play.cards().counts().map(|count| b'0' + count))?;
        writeln!(out, " {}", play.kind())?;
    }
    Ok(())
}
