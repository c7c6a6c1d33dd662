//! `gen`, `validate`, `pack` and `grade`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde_json::json;
use tempfile::TempDir;

use crate::stress::{WRONG_ANSWERS, on_slip};
use crate::support::*;

fn pack(seed: u64) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("pack{seed}.zip"));
    ddz_with(&format!("pack --seed {seed} -o"), &[&path], "").ok();
    path
}

static PACK: LazyLock<PathBuf> = LazyLock::new(|| pack(1));

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

const TRIO: &str = "1 3\n3 1\n3 2\n3 3\n";
const TRIO_AND_JOKERS: &str = "1 5\n0 2\n3 4\n3 2\n0 1\n3 3\n";

#[test]
fn every_deal_makes_valid_tests_of_every_size() {
    for deal in ["uniform", "dense", "chains", "hard"] {
        for cards in [1, 5, 23, 40, 54] {
            let test = ddz(&format!("gen --hands 10 --cards {cards} --deal {deal} --seed 7")).ok();
            ddz_on("validate --max-cards 54", test).ok();
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_file() {
    let pinned = [
        ("uniform", "5 4,7 4,4 2,3 2,10 3,11 2,7 3,2 2,1 1"),
        ("dense", "4 4,13 2,13 3,4 3,13 1,3 2,4 1,3 3,3 1"),
        ("chains", "5 1,5 4,4 3,4 1,3 1,3 2,5 2,3 3,4 2"),
        ("hard", "12 4,4 4,12 3,7 1,4 1,12 2,7 4,4 3,7 3"),
    ];
    for (deal, last_hand) in pinned {
        let test = ddz(&format!("gen --hands 50 --cards 9 --deal {deal} --seed 1")).ok();
        assert_eq!(test.lines().skip(1 + 49 * 9).collect::<Vec<_>>().join(","), last_hand);
    }
}

#[test]
fn validate_refuses_what_judge_forgives() {
    let cases = [
        ("1 1\r\n3 1\r\n", "line 1: the line ends with CR"),
        ("\u{feff}1 1\n3 1\n", "byte order mark"),
        ("1 1\n3 1", "hand 1: the last line has no line end"),
        ("1 1\n3 1 \n", "one space"),
        ("1 1\n03 1\n", "no leading zeros"),
        ("1 1\n\n3 1\n", "line 2"),
        ("1 1\n3 1\n\n", "line 3: there is more after the last hand"),
        ("1 2\n3 1\n3 1\n", "the card `3 1` is in this hand twice"),
        ("101 1\n", "T is 101"),
        ("1 24\n", "n is 24"),
        ("0 1\n", "T is 0"),
        ("", "the file ends early"),
        ("PK\x03\x04\r\n", "this is a zip"),
    ];
    for (test, message) in cases {
        ddz_on("validate", test).fails(1, message);
    }
    ddz("validate missing.in").fails(2, "missing.in: cannot read it");
    ddz_on("validate --lang zh", "1 1\r\n").fails(1, "标准输入：第 1 行：行尾有 CR");
}

#[test]
fn a_pack_has_twenty_valid_tests_in_the_official_sizes() {
    let (files, mut headers) = (default_pack(), Vec::new());
    for (number, [(name, test), (answers_name, answers)]) in (1..).zip(files.as_chunks().0) {
        assert_eq!(
            [name, answers_name],
            [&format!("landlords{number}.in"), &format!("landlords{number}.out")]
        );
        ddz_on("validate", test.clone()).ok();
        assert_eq!(&ddz_on("judge --method exhaustive", test.clone()).ok(), answers);
        headers.push(test.lines().next().unwrap());
    }
    assert_eq!(
        [0, 5, 6, 11, 12, 19].map(|i| headers[i]),
        ["100 2", "100 4", "100 10", "100 15", "10 16", "10 23"]
    );
}

#[test]
fn validate_takes_files_a_folder_or_a_zip() {
    assert!(ddz_with("validate", &[&PACK], "").ok().ends_with("Valid: 20 of 20 tests\n"));
    ddz_with("validate --rules douzero", &[&PACK], "").fails(1, "under the douzero rules");

    let files = [("a10.in", TRIO), ("a2.in", TRIO), ("._a2.in", ""), ("b.in", "1")];
    let folder = folder_of(&files);
    let valid = ddz_with("validate", &[folder.path()], "").fails(1, "b.in: line 1");
    assert!(valid.find("a2.in").unwrap() < valid.find("a10.in").unwrap());
    assert!(valid.ends_with("Valid: 2 of 3 tests; no answers were checked\n"));
    let [bad, good] = ["b.in", "a2.in"].map(|name| folder.path().join(name));
    assert!(ddz_with("validate", &[&bad, &good], "").fails(1, "b.in").contains("a2.in: valid"));
}

#[test]
fn a_set_with_wrong_answers_or_no_tests_is_refused() {
    let cases = [
        (&[("a.in", TRIO), ("a.ans", "2\n")][..], 1, "a.ans says 2, but 333 takes 1"),
        (&[("a.in", TRIO), ("a.out", "")], 1, "the number of answers in a.out is 0"),
        (&[("a.txt", TRIO)], 2, "it holds no test"),
    ];
    for (files, status, message) in cases {
        let folder = folder_of(files);
        ddz_with("validate", &[folder.path()], "").fails(status, message);
        on_slip("grade", &[folder.path()], "right").fails(2, message);
    }
    let folder = folder_of(&[("tests.zip", TRIO)]);
    ddz_with("validate", &[&folder.path().join("tests.zip")], "").fails(2, "cannot unpack it");
}

#[test]
fn every_test_needs_its_answers_and_every_answer_its_test() {
    let faulty = [
        (&[("1.in", TRIO), ("1.out", "1"), ("2.in", TRIO)][..], "2.in: its answers are missing"),
        (&[("1.in", TRIO), ("1.out", "1"), ("2.ans", "1")], "2.ans: these answers belong to no"),
        (&[("1.in", TRIO), ("one.out", "1")], "one.out: these answers belong to no"),
        (&[("input/1.in", TRIO), ("output/1.out", "2")], "1.out says 2, but 333 takes 1"),
        (&[("a/1.in", TRIO), ("b/1.in", TRIO), ("c/1.out", "1")], "belong to no test"),
    ];
    for (files, message) in faulty {
        ddz_with("validate", &[folder_of(files).path()], "").fails(1, message);
    }
    for [a_in, a_out, b_in, b_out] in [
        ["a/1.in", "a/1.out", "a/b/1.in", "a/b/1.out"],
        ["in/a/1.in", "out/a/1.out", "in/b/1.in", "out/b/1.ans"],
        ["a/in/1.in", "a/out/1.out", "b/in/1.in", "b/out/1.out"],
    ] {
        let folder =
            folder_of(&[(a_in, TRIO), (a_out, "1\r\n"), (b_in, TRIO_AND_JOKERS), (b_out, "2")]);
        assert!(ddz_with("validate", &[folder.path()], "").ok().ends_with("Valid: 2 of 2 tests\n"));
    }
}

#[test]
fn a_pack_names_the_files_that_it_leaves_out() {
    let copied = TRIO.replace(' ', "\u{a0}");
    let folder = folder_of(&[("saved/1.in", &copied), ("saved/2.txt", TRIO)]);
    let [zip, saved] = ["t.zip", "saved"].map(|name| folder.path().join(name));
    let ran = ddz_with("pack -o", &[&zip, Path::new("--include"), &saved], "");
    assert!(ran.fails(0, "2.txt is left out").contains("21 tests"));
}

#[test]
fn every_slip_fails_the_pack_of_any_seed() {
    for pack in [PACK.clone(), pack(2), pack(3)] {
        let slips = WRONG_ANSWERS.map(|(slip, _)| slip);
        for slip in slips.into_iter().chain(["best_is_not_reset", "crashes", "right"]) {
            let ran = on_slip("grade --time-limit 20", &[&pack], slip);
            assert_eq!(ran.status, i32::from(slip != "right"), "{slip}, {pack:?}");
        }
    }
}

#[test]
fn grade_gives_each_test_its_verdict_and_time() {
    let folder = folder_of(&[("1.in", TRIO), ("2.in", TRIO_AND_JOKERS), ("2.out", "2")]);
    let grade = |options: &str, slip| on_slip(&format!("grade {options}"), &[folder.path()], slip);
    let miss = json!({"number": 1, "hand": "333BR", "answer": 1, "expected": 2});
    let tests = json!([{"verdict": "ok"}, {"verdict": "wrong_answer", "first_wrong": miss}]);
    let report = grade("--json", "joker_pair").json();
    assert!(has_all_of(&report, &json!({"passed": 1, "total": 2, "tests": tests})), "{report}");

    let hung = &grade("--json --time-limit 1", "hangs").json()["tests"][1];
    assert_eq!((&hung["verdict"], &hung["seconds"]), (&json!("timeout"), &json!(1.0)));
    let text = grade("", "joker_pair").fails(1, "");
    assert!(text.contains(" ms  Wrong answer: 1 for hand 1, 333BR, which takes 2\n"), "{text}");
    assert!(
        grade("--lang zh --files landlords", "uses_files").ok().contains("2 个测试点通过了 2 个")
    );
    assert!(on_slip("grade --time-limit 20", &[], "right").ok().contains("Passed 20 of 20"));
}

#[test]
fn a_pack_takes_saved_tests_in_as_they_were_but_laid_out_strictly() {
    let from_notepad = format!("\u{feff}{}", TRIO_AND_JOKERS.trim_end().replace('\n', "\r\n"));
    let folder = folder_of(&[("saved.in", &from_notepad), ("twice.in", "1 2 3 1 3 1")]);
    let [zip, saved, twice] =
        ["t.zip", "saved.in", "twice.in"].map(|name| folder.path().join(name));
    let include = |test| ddz_with("pack -o", &[&zip, Path::new("--include"), test], "");
    include(&twice).fails(2, "hand 1: the card `3 1` is in this hand twice");
    assert!(!zip.exists() && include(&saved).ok().contains("21 tests"));

    let mut zip = zip::ZipArchive::new(fs::File::open(&zip).unwrap()).unwrap();
    let read = |name| std::io::read_to_string(zip.by_name(name).unwrap()).unwrap();
    assert_eq!(["landlords21.in", "landlords21.out"].map(read), [TRIO_AND_JOKERS, "2\n"]);
}

#[test]
#[cfg(unix)]
fn an_interrupted_pack_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let files = || fs::read_dir(folder.path()).unwrap().count();
    let mut pack = command();
    // Rules without a table keep it busy for long enough.
    pack.args(["pack", "--rules", "examples/rules/noip-joker-pair.toml", "-o"]);
    let mut pack = pack.arg(folder.path().join("tests.zip")).spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(300));
    let interrupt = format!("kill -INT {}", pack.id());
    std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap();
    assert_eq!((pack.wait().unwrap().success(), files()), (false, 0));
}
