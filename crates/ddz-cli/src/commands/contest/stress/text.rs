//! The report as people read it.

use std::io::{self, Write};
use std::path::Path;

use ddz_contest::stress::{Failure, OtherReading};
use ddz_contest::{Verdict, hand_of, test_text};
use indicatif::HumanCount;

use super::Findings;
use crate::commands::contest::verdict;
use crate::language::{self, pick, say};
use crate::output::Out;
use crate::render::{self, BAD, FAINT, GOOD, STRONG, counted};

/// Of a test with more hands, only some that were answered wrongly are shown with their plans.
const MOST_HANDS_SHOWN: usize = 4;

impl Findings<'_> {
    /// The failing test is printed, unless it was `kept` in a file.
    pub(super) fn write(&self, out: &mut Out, kept: Option<&Path>) -> io::Result<()> {
        let (good, faint, rules) = (out.style(GOOD), out.style(FAINT), self.solver.rules().name());
        if let Some(failure) = &self.report.failure {
            self.write_failure(out, failure)?;
            if let Some(reading) = &self.report.other_reading {
                write_other_reading(out, reading)?;
            }
            let input = match kept.map(Path::display) {
                Some(path) => say!("The input is in {path}\n", "输入已保存到 {path}\n"),
                None => say!("Input:\n", "输入：\n") + &test_text(&failure.hands),
            };
            writeln!(out, "\n{input}")?;
        } else {
            let clean = say!(
                "{good}No fault found{good:#} under the {rules} rules.",
                "按 {rules} 规则{good}没有发现错误{good:#}。"
            );
            writeln!(out, "{clean}")?;
        }
        for note in self.notes() {
            writeln!(out, "{}", note.get(language::current()))?;
        }
        writeln!(out, "{faint}{}{faint:#}", self.tried())
    }

    fn tried(&self) -> String {
        let (progress, seed) = (&self.report.progress, self.seed);
        let (count, hands) = (HumanCount(progress.hands), counted(progress.hands, "hand"));
        let mut text = say!("{hands} right", "答对了 {count} 组");
        if progress.swept_cards > 0 {
            let (largest, swept) = (progress.largest_cards(), progress.swept_cards);
            let cards = counted(largest as u64, "card");
            text += &say!(
                ", of up to {cards}, with every hand of up to {swept}",
                "，最多 {largest} 张，其中 {swept} 张以内的已全部测过"
            );
        }
        let (count, runs) = (progress.runs, counted(progress.runs, "run"));
        let seconds = progress.elapsed.as_secs_f64();
        text + &say!(
            ". {runs} in {seconds:.1} s; --seed {seed} repeats them.",
            "。运行 {count} 次，用时 {seconds:.1} 秒；加上 --seed {seed} 可以重现。"
        )
    }

    fn write_failure(&self, out: &mut Out, failure: &Failure) -> io::Result<()> {
        let (bad, rules, headline) =
            (out.style(BAD), self.solver.rules().name(), self.headline(failure));
        let rules = say!(" (under the {rules} rules)", "（按 {rules} 规则）");
        writeln!(out, "{bad}{}{bad:#}{rules}", headline.get(language::current()))?;
        if let Some(hint) = self.hint(failure) {
            writeln!(out, "{hint}")?;
        }
        let (count, answers) = (failure.hands.len(), &failure.run.answers);
        let right = |index: usize| i64::from(self.solver.min_plays(hand_of(&failure.hands[index])));
        let is_wrong = |index| answers.get(index).is_some_and(|&answer| answer != right(index));
        let shown = (0..count).filter(|&index| count <= MOST_HANDS_SHOWN || is_wrong(index));
        for index in shown.take(MOST_HANDS_SHOWN) {
            self.write_hand(out, failure, index)?;
        }
        if !failure.run.log.trim().is_empty() {
            writeln!(
                out,
                "\n{}",
                pick("The end of its debugging output:", "它最后输出的调试信息：")
            )?;
            for line in failure.run.log.lines() {
                writeln!(out, "  | {}", line.replace(char::is_control, " "))?;
            }
        }
        Ok(())
    }

    /// Where to look for the cause.
    fn hint(&self, failure: &Failure) -> Option<String> {
        let (count, cards) = (HumanCount(failure.hands.len() as u64), failure.cards());
        Some(match &failure.run.verdict {
            _ if failure.other_run.is_some() && !failure.run.answers.is_empty() => say!(
                "Does it read memory that it never set, or use chance or the clock?",
                "是不是读了未初始化的内存，或者用到了随机数或时间？"
            ),
            fault if failure.other_run.is_some() => {
                let fault = verdict::describe(fault, self.time_limit);
                let fault = fault.get(language::current());
                say!("One was right, and the other was not. {fault}", "一次正确，另一次{fault}")
            }
            _ if failure.hands.len() == 1 => return None,
            Verdict::Timeout if failure.hands.len() > MOST_HANDS_SHOWN => say!(
                "It is too slow for {count} hands of {cards} cards, which is within the official sizes.",
                "{count} 组、每组 {cards} 张没有超出官方数据的规模，程序却没能按时算完。"
            ),
            _ => say!(
                "It takes {count} hands in one file: is all state reset between hands?",
                "同一个文件里有 {count} 组时才出错：多组数据之间是否都清空了？"
            ),
        })
    }

    fn write_hand(&self, out: &mut Out, failure: &Failure, index: usize) -> io::Result<()> {
        let (bad, good, strong) = (out.style(BAD), out.style(GOOD), out.style(STRONG));
        let (hand, number) = (hand_of(&failure.hands[index]), HumanCount(index as u64 + 1));
        let right = self.solver.min_plays(hand);
        write!(out, "\n  {}{strong}{hand}{strong:#}", pick("Hand:          ", "手牌：      "))?;
        match failure.hands.len() {
            ..=MOST_HANDS_SHOWN => writeln!(out)?,
            _ => writeln!(out, "{}", say!(" (hand {number})", "（第 {number} 组）"))?,
        }
        let runs = [
            (pick("Its answer:    ", "程序输出：  "), Some(&failure.run)),
            (pick("The other run: ", "另一次输出："), failure.other_run.as_ref()),
        ];
        for (label, run) in runs {
            if let Some(&answer) = run.and_then(|run| run.answers.get(index)) {
                let style = if answer == i64::from(right) { good } else { bad };
                writeln!(out, "  {label}{style}{answer}{style:#}")?;
            }
        }
        writeln!(out, "  {}{good}{right}{good:#}", pick("Right answer:  ", "正确答案：  "))?;
        render::write_plan(out, &self.solver.plan(hand))
    }
}

fn write_other_reading(out: &mut Out, reading: &OtherReading) -> io::Result<()> {
    let OtherReading { hand, answers, checked, still_wrong, has_worse_fault } = reading;
    let opening = match has_worse_fault {
        true => say!(
            "That is wrong however you read the statement. The program also misses {hand}, but that answer is right if",
            "无论怎样理解题意，这都是错的。它在 {hand} 上的答案也不同，但那符合另一种理解："
        ),
        false => say!(
            "The statement leaves this open. The answer is right if",
            "题面对此没有明说。这个答案符合另一种理解："
        ),
    };
    writeln!(out, "\n{opening}")?;
    for answer in answers {
        writeln!(out, "  - {}", answer.belief(language::current()))?;
    }
    let checked = HumanCount(*checked as u64);
    let closing = match still_wrong {
        _ if *has_worse_fault => return Ok(()),
        Some(hand) => say!(
            "But the program is wrong under that reading too, as on {hand}.",
            "但即使按这种理解，程序也有错，例如 {hand}。"
        ),
        None => {
            let settings: Vec<_> = answers.iter().map(|answer| answer.setting).collect();
            say!(
                "All {checked} answers that were checked fit that reading.\n\
                 To test the program by that reading, pass --rules a file with these lines:",
                "检查过的 {checked} 个答案都符合这种理解。\n\
                 要按这种理解测试，请把下面几行存成文件，传给 --rules："
            ) + "\n  base = \"noip\"\n  "
                + &settings.join("\n  ")
        }
    };
    writeln!(out, "{closing}")
}
