use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use ddz::Table;
use indicatif::DecimalBytes;

use crate::arguments::{RuleChoice, SourceArg, examples, open};
use crate::language::{pick, say};
use crate::output::{self, OutputFile};
use crate::whole_deck;

#[derive(clap::Args)]
#[command(about = pick(
    "Make your own rules as fast as a preset, by compiling them to a table",
    "把自定义规则编译成查找表，让它和预设规则一样快",
))]
#[command(after_help = examples("", &[
    "ddz compile house.toml -o house.ddzt",
    "ddz count hands.txt --rules house.ddzt",
]))]
pub struct Args {
    #[command(flatten)]
    source: SourceArg,

    #[arg(short, long, value_name = "FILE", help = pick("Where to write the table", "查找表保存到哪里"))]
    output: PathBuf,

    #[arg(long, value_name = "N", default_value_t = 20, help = pick(
        "The largest hand in the table, up to 23. Larger hands still work, but more slowly",
        "查找表收录多少张以内的手牌，最多 23；更多的牌照样能算，只是慢一些",
    ))]
    cards: usize,
}

impl Args {
    pub fn run(self, rules: RuleChoice) -> Result<()> {
        let source = self.source.or(rules)?.context(pick(
            "name the rules to compile: a rule file or a preset",
            "请指明要编译的规则：规则文件或预设规则",
        ))?;
        let (solver, path, cards) = (open(Some(source))?, self.output.display(), self.cards);
        let is_source = same_file::is_same_file(source, &self.output).unwrap_or(false);
        // A rule file with a preset's plays has a table too, so the file itself must be asked.
        if is_source && !std::fs::read(source).is_ok_and(|bytes| Table::from_bytes(&bytes).is_ok())
        {
            bail!(say!(
                "{path} is the rule file itself; write the table elsewhere",
                "{path} 就是规则文件本身；请把查找表写到别处"
            ));
        }
        let (file, name) = (OutputFile::check(&self.output)?, solver.rules().name());

        let title = say!("compiling the {name} rules", "正在编译 {name} 规则");
        let table = whole_deck::run(cards, title, |bar| {
            Table::compile(solver.rules().clone(), cards, |share| bar.add(share))
        })?;

        let bytes = table.to_bytes();
        file.write(|file| file.write_all(&bytes))?;
        let size = DecimalBytes(bytes.len() as u64);
        let report = say!(
            "Wrote {path}: the {name} rules for up to {cards} cards, {size}",
            "已写入 {path}：{name} 规则，最多 {cards} 张牌，{size}"
        );
        output::print(|out| writeln!(out, "{report}"))
    }
}
