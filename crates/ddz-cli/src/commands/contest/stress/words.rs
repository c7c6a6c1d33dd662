//! The sentences that the report has both as text and in JSON.

use ddz::bindings::{Message, message};
use ddz_contest::stress::{Excuse, Excused, Failure};
use indicatif::HumanCount;

use super::Findings;
use crate::commands::contest::verdict;
use crate::render::counted;

/// Ascending numbers with their runs joined, as in `8-14, 16`.
fn ranges(numbers: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    numbers.chunk_by(|a, b| a + 1 == *b).map(range).collect::<Vec<_>>().join(", ")
}

impl Findings<'_> {
    pub(super) fn headline(&self, failure: &Failure) -> Message {
        match failure.other_run {
            None => verdict::describe(&failure.run.verdict, self.time_limit),
            Some(_) => message!(
                "Unstable: two runs on one input gave different answers",
                "结果不稳定：同一份输入，两次运行的答案不同"
            ),
        }
    }

    /// What was seen without blame, and what was left untried by a hunt that found nothing.
    pub(super) fn notes(&self) -> Vec<Message> {
        let mut notes: Vec<_> = self.report.excused.iter().map(|it| self.excused(it)).collect();
        let unreached = ranges(&self.report.progress.unreached_cards());
        if self.report.failure.is_none() && !unreached.is_empty() {
            notes.push(message!(
                "The time ran out before it answered any hand of {unreached} cards. Give it a longer --duration.",
                "时间已到，还没有测到 {unreached} 张的手牌。请加大 --duration。"
            ));
        }
        notes
    }

    fn excused(&self, Excused { excuse, first, times }: &Excused) -> Message {
        let (hands, cards) = (HumanCount(first.hands.len() as u64), first.cards());
        let test = format!("{} of {}", counted(hands.0, "hand"), counted(cards as u64, "card"));
        match excuse {
            Excuse::TooManyHands => {
                let seen = verdict::describe(&first.run.verdict, self.time_limit);
                let [english, chinese] = ddz::Language::ALL.map(|language| seen.get(language));
                message!(
                    "It failed a run of {test} ({english}). It is not blamed for that, since a valid test has at most 100 hands.",
                    "一次输入 {hands} 组、每组 {cards} 张时程序出错（{chinese}）。合法的测试点最多 100 组，所以这不算错。"
                )
            }
            Excuse::BigBatch => message!(
                "It timed out on a run of {test}. It is not blamed for that, since no official test is so large.",
                "一次输入 {hands} 组、每组 {cards} 张时程序超时。官方测试点没有这么大，所以这不算错。"
            ),
            Excuse::InTimeAgain => {
                let runs = counted(*times, "run");
                message!(
                    "{runs} timed out, first on {test}, but not when tried again.",
                    "有 {times} 次运行超时（第一次是 {hands} 组、每组 {cards} 张），但重试时没有超时。"
                )
            }
        }
    }
}
