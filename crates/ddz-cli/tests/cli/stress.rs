//! `stress`, on a solution that makes one slip at a time.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::{Value, json};

use crate::support::*;

/// Where the tests run without a compiler, `DDZ_SLIPS` names a build of it.
pub static SLIPS: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = root().join("crates/ddz-cli/tests/programs/slips.rs");
    let name = format!("slips{}", env::consts::EXE_SUFFIX);
    env::var_os("DDZ_SLIPS").map_or_else(|| build(&source, &name), PathBuf::from)
});

/// Each slip that gives wrong answers, and a size of hand that shows it.
pub const WRONG_ANSWERS: [(&str, u64); 12] = [
    ("joker_pair", 5),
    ("never_splits", 7),
    ("trio_is_never_a_kicker", 11),
    ("no_three_trios_to_the_ace", 9),
    ("no_chain_of_twelve", 12),
    ("no_chain_of_eleven_pairs", 22),
    ("no_chain_of_seven_trios", 21),
    ("pair_chain_takes_twos", 16),
    ("pair_chains_never_repeat", 20),
    ("trio_chains_are_never_cut", 16),
    ("prunes_too_soon", 20),
    ("three_chains_at_most", 23),
];

/// Runs `ddz` with the words of `line`, on the solution with this slip.
pub fn on_slip(line: &str, paths: &[&Path], slip: &str) -> Ran {
    ddz_with(line, &[paths, &[Path::new("--"), &SLIPS, Path::new(slip)]].concat(), "")
}

fn stress(options: &str, slip: &str) -> Value {
    let ran = on_slip(&format!("stress --json --seed 1 {options}"), &[], slip);
    let (status, report) = (ran.status, ran.json());
    assert_eq!(status, i32::from(report["verdict"] != "ok"));
    if status == 1 {
        let most = if report["verdict"] == "unstable" { 16_384 } else { 100 };
        ddz_on(&format!("validate --max-hands {most}"), report["input"].as_str().unwrap()).ok();
    }
    report
}

/// The verdict, and the size of each hand. The long run makes up for an unoptimised build.
fn catch(options: &str, slip: &str) -> Value {
    let report = stress(&format!("--duration 2m {options}"), slip);
    let sizes = report["hands"].as_array().unwrap().iter().map(|hand| hand.as_str().unwrap().len());
    json!([report["verdict"], sizes.collect::<Vec<_>>()])
}

#[test]
fn each_wrong_answer_is_shrunk_to_one_small_hand() {
    for (slip, most_cards) in WRONG_ANSWERS {
        let found = catch("", slip);
        assert_eq!((&found[0], &found[1][1]), (&json!("wrong_answer"), &Value::Null), "{slip}");
        assert!(found[1][0].as_u64().unwrap() <= most_cards, "{slip}: {found}");
    }
}

#[test]
fn state_that_is_not_reset_is_shrunk_to_two_hands() {
    assert_eq!(catch("", "best_is_not_reset"), json!(["wrong_answer", [2, 2]]));
    assert_eq!(catch("", "memo_without_jokers"), json!(["wrong_answer", [1]]));
}

#[test]
fn other_faults_have_their_own_verdicts() {
    assert_eq!(catch("", "crashes"), json!(["crash", [12]]));
    assert_eq!(catch("--time-limit 1", "hangs"), json!(["timeout", [2]]));
    assert_eq!(catch("--time-limit 1", "hangs_on_five_fours"), json!(["timeout", [20]]));
    assert_eq!(catch("", "floods"), json!(["bad_output", [1]]));
    assert_eq!(catch("", "chats"), json!(["bad_output", [3]]));
    assert_eq!(catch("", "is_silent_on_one_hand"), json!(["bad_output", [1]]));
    assert_eq!(catch("", "never_reads"), json!(["bad_output", [1]]));
}

#[test]
fn a_right_program_is_not_blamed() {
    let cases = [("", "right"), ("--files landlords", "uses_files"), ("", "is_slow")];
    for (options, slip) in cases {
        let report = stress(&format!("--duration 1 {options}"), slip);
        assert!(
            report["verdict"] == "ok" && report["tried"]["hands"].as_u64() > Some(15),
            "{slip}: {report}"
        );
    }
    let judge = ddz_with("stress --duration 1 --", &[Path::new(DDZ), Path::new("judge")], "");
    assert!(judge.ok().starts_with("No fault found"));
}

#[test]
fn another_reading_of_the_statement_is_named() {
    let reading = &stress("--duration 2m", "joker_pair")["other_reading"];
    assert_eq!(reading["settings"], json!(["kickers.jokers_as_pair = true"]));
    assert_eq!(reading["still_wrong"], Value::Null);
    let rules = "--duration 1 --rules examples/rules/noip-joker-pair.toml";
    assert_eq!(stress(rules, "joker_pair")["verdict"], "ok");
}

#[test]
fn a_hand_that_is_wrong_under_every_reading_leads_the_report() {
    let report = stress("--duration 2m", "never_splits");
    assert_eq!(report["other_reading"]["hand"].as_str().unwrap().len(), 6);
    assert_eq!(report["other_reading"]["still_wrong"], report["hands"][0]);
    let text = on_slip("stress --seed 1 --duration 2m", &[], "never_splits").stdout;
    let place = |part: &str| text.find(part).unwrap_or_else(|| panic!("{part} in {text}"));
    assert!(place(report["hands"][0].as_str().unwrap()) < place("is right if"));
    place(report["input"].as_str().unwrap());
}

#[test]
fn a_crash_while_another_reading_is_checked_is_reported() {
    assert_eq!(catch("", "joker_pair+crashes"), json!(["crash", [12]]));
}

#[test]
fn different_answers_to_one_input_have_their_own_verdict() {
    for (slip, most_hands) in [("is_rarely_wrong", 16_384), ("is_often_wrong", 1)] {
        let report = stress("--duration 5m", slip);
        assert_eq!(report["verdict"], "unstable", "{slip}");
        let [first, second] =
            ["answers", "other_answers"].map(|key| report[key].as_array().unwrap());
        assert!(first != second && first.len() == second.len() && first.len() <= most_hands);
    }
}

#[test]
fn a_fault_past_100_hands_is_told_but_not_blamed() {
    for (slip, seen) in [("has_room_for_100_hands", "Crash"), ("is_wrong_past_100_hands", "Wrong")]
    {
        let text = on_slip("stress --seed 1 --duration 8", &[], slip).ok();
        assert!(text.starts_with("No fault found"), "{text}");
        assert!(
            text.contains(&format!("cards ({seen}")) && text.contains("at most 100 hands"),
            "{text}"
        );
    }
}

#[test]
fn a_program_that_is_too_slow_for_an_official_test_times_out_early() {
    let report = stress("--time-limit 1", "is_slow_on_23_cards");
    assert_eq!(report["verdict"], "timeout");
    assert!(report["input"].as_str().unwrap().starts_with("10 23\n"));
    assert!(report["tried"]["hands"].as_u64() < Some(100));
}

#[test]
fn sizes_that_were_never_reached_are_named() {
    let text = on_slip("stress --duration 1ms", &[], "right").ok();
    assert!(text.contains("before it answered any hand of 2-23 cards"), "{text}");
}

/// Stresses the solution, and returns the report and all the cards that the solution was given.
fn logged(options: &str, slip: &str) -> (Value, String) {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("cards");
    let line = format!("stress --json --seed 1 {options} --");
    let report = ddz_with(&line, &[&SLIPS, Path::new(slip), &log], "").json();
    (report, fs::read_to_string(log).unwrap())
}

#[test]
fn one_slow_first_start_is_forgiven() {
    let (report, _) = logged("--time-limit 1 --duration 1", "first_start_is_slow");
    assert_eq!(report["verdict"], "ok");
    assert!(report["notes"][0].as_str().unwrap().contains("not when tried again"), "{report}");
}

#[test]
fn a_seed_fixes_the_hands_however_slowly_the_program_starts() {
    let [(_, quick), (_, slow)] =
        ["right", "starts_slowly"].map(|slip| logged("--duration 5", slip));
    let common = quick.len().min(slow.len());
    assert!(common > 50_000 && quick[..common] == slow[..common], "{common}");

    let slips = ["no_three_trios_to_the_ace", "no_three_trios_to_the_ace+starts_slowly"];
    let [(quick, _), (slow, _)] = slips.map(|slip| logged("--duration 2m", slip));
    assert_eq!((&quick["input"], &quick["verdict"]), (&slow["input"], &json!("wrong_answer")));
}

#[test]
fn a_closed_pipe_costs_neither_the_saved_test_nor_the_status() {
    let folder = tempfile::tempdir().unwrap();
    let (saved, (_, closed)) = (folder.path().join("wrong.in"), std::io::pipe().unwrap());
    let mut stress = command();
    stress.args(["stress", "--save"]).args([&saved, &SLIPS]).arg("chats").stdout(closed);
    assert_eq!(stress.status().unwrap().code(), Some(1));
    assert_eq!(fs::read_to_string(saved).unwrap(), "1 3\n2 1\n2 2\n2 3\n");
}

#[test]
fn reports_follow_the_language_and_json_does_not() {
    let text = on_slip("stress --lang zh --seed 1 --duration 2m", &[], "never_splits").stdout;
    assert!(text.starts_with("答案错误") && text.contains("\n输入：\n1 7\n"), "{text}");
    let prose = text.replace("noip", "").replace("--seed", "");
    assert!(!prose.contains(|letter: char| letter.is_ascii_lowercase()), "{text}");
    let message = &stress("--lang zh", "chats")["message"];
    assert_eq!(message, "Unreadable output: it printed \"debug\" where a number belongs");
}

#[test]
fn a_program_that_cannot_start_is_a_bad_call_that_says_what_to_do() {
    ddz("stress -- ./no-such-program").fails(2, "cannot run ./no-such-program");
    ddz("stress -- examples/greedy.cpp").fails(2, "compile it with `g++ -O2 -o");
    ddz("stress --lang zh -- examples/greedy.cpp").fails(2, "这是源代码");
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("a.py");
    fs::write(&script, "print(1)").unwrap();
    ddz_with("stress --", &[&script], "").fails(2, "write `-- python");
}

#[test]
#[cfg(unix)]
fn a_hung_programs_children_are_ended() {
    let folder = tempfile::tempdir().unwrap();
    let (script, mark) = (folder.path().join("hang.sh"), folder.path().join("survived"));
    fs::write(&script, "(sleep 2; touch \"$1\") & sleep 60").unwrap();
    let report = ddz_with("stress --json --time-limit 0.2 -- sh", &[&script, &mark], "").json();
    std::thread::sleep(std::time::Duration::from_millis(2500));
    assert_eq!((&report["verdict"], mark.exists()), (&json!("timeout"), false));
}
