//! The `ddz` command.

mod answers;
mod arguments;
mod column;
mod commands;
mod failure;
mod input;
mod json;
mod language;
mod lines;
mod output;
mod position;
mod render;
mod stream;
mod whole_deck;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use ddz::Language;

use crate::language::pick;

#[derive(Parser)]
#[command(name = "ddz", version)]
#[command(about = pick(
    "Dou Dizhu (斗地主): the fewest plays that empty a hand, hints, and endgames",
    "斗地主：手牌最少几次出完、出牌提示、残局求解",
))]
#[command(after_help = arguments::examples("", &[
    "ddz solve 3555789TJK",
    "ddz hint 34567QQ2 --against 99",
    "ddz judge landlords.in",
    "ddz stress -- ./my-solution",
]) + pick(
    "\n\nExit status: 0 for success, 1 when a contest tool finds a fault, 2 for a bad call or bad input.",
    "\n\n退出码：0 表示成功，1 表示竞赛工具发现了问题，2 表示用法或输入有误。",
))]
struct Cli {
    #[arg(long, global = true, value_name = "RULES", display_order = 100, help = pick(
        "The rules: rlcard (the ordinary game), noip (the contest), another preset, a rule file or \
         a compiled table [default: rlcard for hint and endgame, otherwise noip]",
        "规则：rlcard（通常的玩法）、noip（竞赛题）等预设规则，或规则文件、编译好的查找表\
         （hint 和 endgame 默认用 rlcard，其他命令默认用 noip）",
    ))]
    rules: Option<PathBuf>,

    #[arg(long, global = true, value_name = "en|zh", display_order = 101, help = pick(
        "The language of reports and errors [default: the locale's]",
        "报告和错误信息的语言（默认跟随系统）",
    ))]
    lang: Option<Language>,

    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    let cli = parse_arguments();
    let prints_json = cli.command.prints_json();
    cli.command.run(cli.rules.as_deref(), Cli::command).unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        if let Some(error) = failure::library_error(&error).filter(|_| prints_json) {
            // The report below is the one that must not be lost.
            let _ = output::print(|out| json::write_line(out, &json::Refusal { error }));
        }
        failure::report(&error);
        ExitCode::from(2)
    })
}

/// Parses the arguments, and chooses the language.
fn parse_arguments() -> Cli {
    let cli = Cli::try_parse().unwrap_or_else(|_| {
        // The help or the error is worded while parsing, so parse again in the right language.
        language::choose(language_among_arguments().unwrap_or_else(language::of_locale));
        Cli::try_parse().unwrap_or_else(|error| failure::exit_on(error))
    });
    language::choose(cli.lang.unwrap_or_else(language::of_locale));
    cli
}

/// The value of `--lang` in arguments that clap has refused.
fn language_among_arguments() -> Option<Language> {
    let arguments: Vec<_> = env::args_os().map(|a| a.to_string_lossy().into_owned()).collect();
    let words = arguments.iter().flat_map(|argument| argument.splitn(2, '='));
    words.take_while(|&word| word != "--").skip_while(|&word| word != "--lang").nth(1)?.parse().ok()
}
