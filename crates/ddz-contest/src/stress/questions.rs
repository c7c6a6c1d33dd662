//! Whether a wrong answer comes from another reading of the contest's statement.

use std::iter::zip;
use std::time::Duration;

use ddz::{Error, Hand, Language, Preset, Rules, Solver};

use super::hunt::Hunt;
use super::schedule::Schedule;
use super::{Failure, Options, Report, is_wrong_answer};
use crate::format::hand_of;
use crate::run::Judge;

/// Another reading is checked for half the duration, and at least for this long.
const LEAST_TIME: Duration = Duration::from_secs(2);

/// A point that the statement and the official tests leave open, answered the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OtherAnswer {
    /// The line of a rule file that says so.
    pub setting: &'static str,
    /// A hand whose count depends on it.
    hand: &'static str,
    english: &'static str,
    chinese: &'static str,
}

impl OtherAnswer {
    /// What a program that answers it so believes.
    pub fn belief(&self, language: Language) -> &'static str {
        language.pick(self.english, self.chinese)
    }
}

const OTHER_ANSWERS: [OtherAnswer; 4] = [
    OtherAnswer {
        setting: "kickers.jokers_as_pair = true",
        hand: "333BR",
        english: "the two jokers are a pair kicker",
        chinese: "大小王可以当一对来带",
    },
    OtherAnswer {
        setting: "kickers.both_jokers_as_solos = false",
        hand: "3333BR",
        english: "the two jokers may not be a four's two solos",
        chinese: "四带二不能带大小王",
    },
    OtherAnswer {
        setting: "kickers.solos_of_one_rank = 1",
        hand: "333355",
        english: "a four's two solos may not share a rank",
        chinese: "四带二的两张单牌不能是同一点数",
    },
    OtherAnswer {
        setting: "kickers.pairs_of_one_rank = 1",
        hand: "AAAA2222",
        english: "a four's two pairs may not share a rank",
        chinese: "四带两对的两个对子不能是同一点数",
    },
];

/// A reading of the statement under which a wrong answer is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherReading {
    /// The hand with that answer.
    pub hand: Hand,
    /// Where the reading differs from the `noip` rules.
    pub answers: Vec<OtherAnswer>,
    /// How many of the program's answers it was checked against.
    pub checked: usize,
    /// A small hand that the program gets wrong under this reading too.
    pub still_wrong: Option<Hand>,
    /// Whether the report's failure is another one, which no reading explains.
    pub has_worse_fault: bool,
}

fn misfits<'a>(solver: &'a Solver, seen: &'a [(Hand, i64)]) -> impl Iterator<Item = Hand> + 'a {
    let misfits =
        seen.iter().filter(|&&(hand, answer)| i64::from(solver.min_plays(hand)) != answer);
    misfits.map(|&(hand, _)| hand)
}

/// Each set of other answers, smaller sets first, with its solver.
fn readings() -> Vec<(Vec<OtherAnswer>, Solver)> {
    let mut sets: Vec<u32> = (1..1 << OTHER_ANSWERS.len()).collect();
    sets.sort_by_key(|set| set.count_ones());
    let reading = |set: u32| {
        let chosen = zip(0.., OTHER_ANSWERS).filter(|(bit, _)| set >> bit & 1 == 1);
        let answers: Vec<_> = chosen.map(|(_, answer)| answer).collect();
        let settings: Vec<_> = answers.iter().map(|answer| answer.setting).collect();
        let rules = Rules::from_toml(&format!("base = 'noip'\n{}", settings.join("\n")), "");
        (answers, Solver::new(rules.expect("the settings are valid")))
    };
    sets.into_iter().map(reading).collect()
}

/// The hand and its answer, if the failure is one wrong answer, and always the same one.
fn lone_answer(failure: &Failure) -> Option<(Hand, i64)> {
    let [cards] = &failure.hands[..] else { return None };
    let is_steady = is_wrong_answer(&failure.run) && failure.other_run.is_none();
    is_steady.then(|| (hand_of(cards), failure.run.answers[0]))
}

/// If another reading explains the report's failure, it names the one that fits the program best.
/// It also hunts on for a fault that no reading explains, which then takes the failure's place.
pub(super) fn try_other_readings(
    judge: &mut Judge,
    options: Options,
    report: &mut Report,
) -> Result<(), Error> {
    let Some(first_miss) = report.failure.as_ref().and_then(lone_answer) else { return Ok(()) };
    if *judge.solver.rules() != Preset::Noip.rules() {
        return Ok(());
    }
    let mut readings = readings();
    judge.also_right = readings.iter().map(|(_, solver)| solver.clone()).collect();
    readings.retain(|(_, solver)| misfits(solver, &[first_miss]).next().is_none());
    if readings.is_empty() {
        return Ok(());
    }

    let telling = OTHER_ANSWERS.map(|answer| answer.hand.parse().expect("a hand"));
    let mut schedule = Schedule::short(options.seed, judge.solver, &telling);
    let mut hunt = Hunt::new(judge, LEAST_TIME.max(options.duration / 2), &|_| {});
    hunt.accepted = Some(vec![first_miss]);
    let worse = hunt.follow(&mut schedule)?;
    let seen = hunt.accepted.unwrap_or_default();
    for excused in hunt.excused {
        if report.excused.iter().all(|known| known.excuse != excused.excuse) {
            report.excused.push(excused);
        }
    }

    let best = readings.into_iter().min_by_key(|(_, solver)| misfits(solver, &seen).count());
    report.other_reading = best.map(|(answers, solver)| {
        let wrong_under_all = worse.as_ref().and_then(lone_answer).map(|(hand, _)| hand);
        OtherReading {
            hand: first_miss.0,
            answers,
            checked: seen.len(),
            still_wrong: wrong_under_all
                .or_else(|| misfits(&solver, &seen).min_by_key(|h| h.len())),
            has_worse_fault: worse.is_some(),
        }
    });
    report.failure = worse.or(report.failure.take());
    Ok(())
}
