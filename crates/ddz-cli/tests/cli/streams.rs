//! `judge` and `count`: files as people save them, bad input, and pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::*;

const TEST: &str = "2 3\n3 1\n3 2\n0 1\n10 4\n10 3\n10 1\n";

/// The text as editors and shells save it.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{crlf}").encode_utf16().flat_map(bytes).collect()
    };
    let texts = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r"),
        text.replace(' ', "\t"),
        text.replace(' ', ","),
        text.replace(' ', "\u{a0}"),
        text.replace(' ', " \u{3000}").replace('\n', "\u{200b}\n"),
        text.replace('\n', "  \n\n"),
        text.trim_end().to_owned(),
        crlf.clone(),
    ];
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        .collect()
}

#[test]
fn judge_reads_every_saved_form() {
    let test = ddz("gen --hands 3000 --cards 23 --seed 1").ok();
    let answers = ddz_on("judge --method search", test.clone()).ok();
    let one_suit: String = test
        .lines()
        .enumerate()
        .map(|(number, line)| match line.split_once(' ') {
            Some((rank, _)) if number > 0 && rank != "0" => format!("{rank} 1\n"),
            _ => format!("{line}\n"),
        })
        .collect();
    for form in
        saved_forms(&test).into_iter().chain([test.replace('\n', " ").into(), one_suit.into()])
    {
        assert!(ddz_on("judge", form).ok() == answers);
    }
}

#[test]
fn count_reads_every_saved_form() {
    let hands = "# 我的手牌\n3 3 小王\n10 10 10 # a trio\n,,\n3456789TJQKA2\n".repeat(4000);
    for form in saved_forms(&hands) {
        assert!(ddz_on("count", form).ok() == "2\n1\n2\n".repeat(4000));
    }
    assert_eq!(ddz_on("count", "").ok(), "");
}

#[test]
fn judge_names_the_line_the_hand_and_the_cause() {
    let cases = [
        ("", "", "line 1: the input is empty"),
        ("2", "", "after T and before n"),
        ("T n", "", "line 1: expected a number for T"),
        ("1 55", "", "n is 55"),
        ("99999999999999999999 1", "", "out of range for T"),
        ("9999999999999999 1\n3 1\n", "1\n", "line 2: hand 2: the input ends early"),
        ("2 1\n3 1\n14 1\n", "1\n", "line 3: hand 2: rank 14 is out of range"),
        ("2 1\r\n3 1\r\n\r\n3 5\r\n", "1\n", "line 4: hand 2: suit 5 is out of range"),
        ("1 1\n0 3\n", "", "out of range for a joker"),
        ("1 1\nJ 1\n", "", "line 2: hand 1: expected a number for a rank, but found \"J\""),
        ("1 1\n-3 1\n", "", "found \"-3\""),
        ("1 2\n0 2\n0 2\n", "", "line 3: hand 1: a second red joker"),
        ("1 5\n7 1\n7 2\n7 3\n7 4\n7 1\n", "", "line 6: hand 1: a fifth card of rank 7"),
        ("1 1\n3 1\n4 1\n", "1\n", "line 3: found \"4\" after the last hand"),
    ];
    for (input, answers, message) in cases {
        assert_eq!(ddz_on("judge", input).fails(2, message), answers);
    }
    ddz_on("judge", "7".repeat(10 << 20)).fails(2, "out of range for T");
    ddz_on("judge", *b"1 1\n3\xa1\xa11\n").fails(2, "line 2: hand 1: this is not UTF-8");
    ddz("judge missing.in").fails(2, "cannot read missing.in");
}

#[test]
fn count_names_the_line_and_points_at_the_character() {
    let message = "line 3, hand 2: character 4: 'Z' is not a card";
    assert_eq!(ddz_on("count", "33\r\n\r\n小王 Z\r\n4").fails(2, message), "1\n");
    ddz_on("count", "小王 Z").fails(2, "\n  小王 Z\n       ^");
    ddz_on("count", " ".repeat(10 << 20)).fails(2, "over the limit of 65536 bytes");
    ddz_on("count", *b"3\xd0\xa1\xcd\xf5").fails(2, "not UTF-8");
}

#[test]
fn hands_of_every_size_are_answered() {
    assert_eq!(ddz_on("judge", "3 0").ok(), "0\n0\n0\n");
    assert_eq!(ddz_on("judge", "0 5\n").ok(), "");
    let deck = ddz("gen --hands 1 --cards 54").ok();
    assert_eq!(ddz_on("judge", deck.clone()).ok(), "3\n");
    ddz_on("judge --method table", deck).fails(2, "hand 1: the table method takes up to 23 cards");
}

#[test]
fn every_method_gives_the_same_plans() {
    for method in ["auto", "table", "search", "exhaustive"] {
        assert_eq!(
            ddz_on(&format!("judge --plan --method {method}"), TEST).ok(),
            "2 33 B\n1 TTT\n"
        );
    }
}

#[test]
fn answers_keep_their_order_across_methods() {
    let hands = "3\n3333444455556666777788889999TTTT2\n34\n3459\n";
    assert_eq!(ddz_on("count", hands).ok(), "1\n3\n2\n4\n");
    assert_eq!(ddz_on("count --wild 9", "3459\n34579\n").ok(), "3\n1\n");
}

#[test]
fn a_pipe_gets_each_answer_before_it_sends_the_next_hand() {
    let dialogues = [("count", ["3\n", "34\n"]), ("judge", ["2 2\n3 1\n3 2\n", "3 1\n4 1\n"])];
    for (name, hands) in dialogues {
        let mut child =
            command().arg(name).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (hand, answer) in hands.into_iter().zip(["1", "2"]) {
            child.stdin.as_ref().unwrap().write_all(hand.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

const PRINTERS: [&str; 6] = [
    "judge examples/sample.in",
    "solve 33334456667777889TTTJJQQQKKKKAAAA2BR --rules douzero --all --json",
    "moves 3345",
    "rules --plays",
    "gen --hands 999999999999 --cards 5",
    "completions bash",
];

fn print_to(line: &str, stdout: impl Into<Stdio>) -> (Option<i32>, String) {
    let output = command().args(line.split(' ')).stdout(stdout).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in PRINTERS {
        let (_, writer) = std::io::pipe().unwrap();
        assert_eq!(print_to(line, writer), (Some(0), String::new()), "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for line in PRINTERS {
        let (status, message) = print_to(line, std::fs::File::create("/dev/full").unwrap());
        assert!(status == Some(2) && message.contains("cannot write the output"), "{line}");
    }
}
