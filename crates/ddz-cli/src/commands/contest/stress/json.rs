//! The report as JSON, which is in English whatever the language.

use ddz::Language;
use ddz::bindings::Message;
use ddz_contest::stress::{Failure, OtherReading};
use ddz_contest::{hand_of, test_text};
use serde_json::{Value, json};

use super::Findings;
use crate::commands::contest::verdict;

impl Findings<'_> {
    pub(super) fn json(&self) -> Value {
        let progress = &self.report.progress;
        let mut all = json!({
            "verdict": "ok", "hands": [], "input": "",
            "rules": self.solver.rules().name(), "seed": self.seed,
            "tried": {
                "hands": progress.hands, "runs": progress.runs,
                "seconds": progress.elapsed.as_secs_f64(),
                "swept_cards": progress.swept_cards, "largest_cards": progress.largest_cards(),
                "unreached_cards": progress.unreached_cards(),
            },
            "notes": self.notes().iter().map(Message::to_string).collect::<Vec<_>>(),
        });
        if let Some(failure) = &self.report.failure {
            self.add_failure(&mut all, failure);
        }
        if let Some(reading) = &self.report.other_reading {
            all["other_reading"] = other_reading(reading);
        }
        all
    }

    fn add_failure(&self, all: &mut Value, failure: &Failure) {
        let Failure { hands: test, run, other_run } = failure;
        let hands = || test.iter().map(|cards| hand_of(cards));
        all["verdict"] =
            other_run.as_ref().map_or(verdict::name(&run.verdict), |_| "unstable").into();
        all["hands"] = hands().map(|hand| hand.to_string()).collect();
        all["input"] = test_text(test).into();
        all["message"] = self.headline(failure).to_string().into();
        all["expected"] = hands().map(|hand| self.solver.min_plays(hand)).collect();
        if !run.answers.is_empty() {
            all["answers"] = json!(run.answers);
        }
        if let Some(other) = other_run {
            all["other_answers"] = json!(other.answers);
        }
        all["stderr"] = json!(run.log);
    }
}

fn other_reading(reading: &OtherReading) -> Value {
    let answers = || reading.answers.iter();
    json!({
        "hand": reading.hand.to_string(),
        "beliefs": answers().map(|answer| answer.belief(Language::English)).collect::<Vec<_>>(),
        "settings": answers().map(|answer| answer.setting).collect::<Vec<_>>(),
        "checked": reading.checked,
        "still_wrong": reading.still_wrong.map(|hand| hand.to_string()),
    })
}
