//! The options that say how to run a contest program.

use std::time::Duration;

use crate::arguments::duration;
use crate::language::pick;

#[derive(clap::Args)]
pub struct RunArgs {
    #[arg(long, value_name = "T", default_value = "2", value_parser = duration, help = pick(
        "How long one run of the program may take, in seconds or with a unit, as in 500ms",
        "程序每次运行的时限，单位是秒，也可以写成 500ms",
    ))]
    pub time_limit: Duration,

    #[arg(long, value_name = "NAME", help = pick(
        "The program reads NAME.in and writes NAME.out, not standard input and output",
        "程序读 NAME.in、写 NAME.out，而不用标准输入输出",
    ))]
    pub files: Option<String>,
}

pub fn program_help() -> &'static str {
    pick("The program and its arguments", "程序及其参数")
}
