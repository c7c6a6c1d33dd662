use std::io::Write;

use anyhow::Result;
use clap_complete::Shell;

use crate::arguments::examples;
use crate::language::pick;
use crate::output;

#[derive(clap::Args)]
#[command(about = pick("Print a shell's completion script", "输出 shell 的补全脚本"))]
#[command(after_help = examples("", &[
    "ddz completions bash > ~/.local/share/bash-completion/completions/ddz",
]))]
pub struct Args {
    #[arg(help = pick("The shell", "哪种 shell"))]
    shell: Shell,
}

impl Args {
    pub fn run(self, mut grammar: clap::Command) -> Result<()> {
        // The generator panics on a write error, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut grammar, "ddz", &mut script);
        output::print(|out| out.write_all(&script))
    }
}
