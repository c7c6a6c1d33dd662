//! Verdicts, as JSON names them and as people read them.

use std::time::Duration;

use ddz::bindings::{Message, message};
use ddz_contest::{BadOutput, Verdict};

/// Its name in JSON.
pub fn name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Right => "ok",
        Verdict::WrongAnswer { .. } => "wrong_answer",
        Verdict::Crash(_) => "crash",
        Verdict::Timeout => "timeout",
        Verdict::BadOutput(_) => "bad_output",
    }
}

/// A sentence on it. JSON takes the English one.
pub fn describe(verdict: &Verdict, limit: Duration) -> Message {
    match verdict {
        Verdict::Right => message!("Accepted", "通过"),
        Verdict::WrongAnswer { .. } => message!("Wrong answer", "答案错误"),
        Verdict::Crash(status) => {
            // Rust words a status as `exit status: 3`, `exit code: 3` or `signal: 11 (SIGSEGV)`.
            let english = status.to_string();
            let number = english.split_once(": ").map_or(&*english, |(_, number)| number);
            let cause = if status.code().is_some() { "退出码" } else { "信号" };
            message!("Crash: {status}", "运行错误：{cause} {number}")
        }
        Verdict::Timeout => {
            message!("Timeout: still running after {limit:?}", "超时：{limit:?} 后仍在运行")
        }
        Verdict::BadOutput(why) => bad_output(why),
    }
}

fn bad_output(why: &BadOutput) -> Message {
    let why = match why {
        BadOutput::NoFile => message!("it wrote no output file", "没有写出输出文件"),
        BadOutput::Flood => {
            message!("it kept printing, and was stopped", "程序不停地输出，已被终止")
        }
        BadOutput::Word(word) => {
            message!(
                "it printed {word:?} where a number belongs",
                "应当是数字的地方输出了 {word:?}"
            )
        }
        BadOutput::Nothing => message!(
            "it printed nothing; if it opens files such as landlords.in, pass --files landlords",
            "没有任何输出；如果程序读写 landlords.in 之类的文件，请加上 --files landlords"
        ),
        BadOutput::Count { found, expected } => message!(
            "it printed {found} numbers instead of {expected}",
            "应当输出 {expected} 个数，却输出了 {found} 个"
        ),
    };
    let opening = message!("Unreadable output: ", "输出无法识别：");
    Message::from_fn(|language| [opening.get(language), why.get(language)].concat())
}
