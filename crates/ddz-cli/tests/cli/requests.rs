//! `--stream`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::*;

fn replies(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_request_gets_what_the_single_call_prints() {
    let cases = [
        ("solve", "3 5 5 5 K", "3555K"),
        ("solve", "", ","),
        ("solve --all", r#"{"hand": "3555K"}"#, "3555K"),
        ("solve --wild 9", "34579", "34579"),
        ("solve --costs player", r#"{"hand": "34578", "wild": ["7", "8"]}"#, "34578 --wild 7,8"),
        ("moves", r#"{"hand": ["3D", "BJ"], "against": ["Q"]}"#, "3B --against Q"),
        ("moves", r#"{"hand": "3K", "against": null, "reading": "pair"}"#, "3K"),
        ("moves", r#"{"hand": "3K", "against": "不出"}"#, "3K"),
        ("moves", r#"{"hand": "3K", "against": []}"#, "3K"),
        ("moves", r#"{"hand": "3R", "against": "BJ"}"#, "3R --against B"),
        ("hint --wild 9", "34579KK", "34579KK"),
        (
            "hint --all",
            r#"{"hand": "7JJ22", "against": "T", "others": [8, 1], "landlord": "next", "passed": true, "played": "BR"}"#,
            "7JJ22 --against T --others 8,1 --landlord next --passed --played BR",
        ),
        (
            "moves --rules douzero",
            r#"{"hand": "777888999TJQ", "against": "333444555666", "reading": "trio_solo_chain"}"#,
            "777888999TJQ --against 333444555666 --reading trio_solo_chain",
        ),
    ];
    for (command, request, arguments) in cases {
        let streamed = ddz_on(&format!("{command} --stream"), format!("{request}\r\n")).ok();
        assert_eq!(streamed, ddz(&format!("{command} {arguments} --json")).ok(), "{request}");
    }
    let no_wild = ddz_on("solve --stream --wild 9", r#"{"hand": "34579", "wild": ""}"#).json();
    assert_eq!(no_wild["plays"], 5);
}

#[test]
fn a_bad_request_gets_an_error_and_the_stream_goes_on() {
    let too_long = "3 ".repeat(100_000);
    let cases: [(&[u8], _, _); 10] = [
        (b"34Z", "not_a_card", None),
        (br#"{"hand": "33", "aginst": "99", "id": 7}"#, "bad_input", None),
        (br#"{"hand": "33", "hand": "44"}"#, "bad_input", None),
        (br#"{"hand": "33""#, "bad_input", None),
        (br#"{"hand": [3, 3]}"#, "bad_input", Some("hand")),
        (br#"{"hand": "33", "wild": 7}"#, "bad_input", Some("wild")),
        (br#"{"hand": "33", "against": "34"}"#, "not_a_play", Some("against")),
        (br#"{"hand": "33", "against": "9", "reading": "sol"}"#, "unknown_name", Some("reading")),
        (b"3\xd0\xa1\xcd\xf5", "bad_input", None),
        (too_long.as_bytes(), "over_limit", None),
    ];
    let input: Vec<u8> = cases.iter().flat_map(|case| [case.0, b"\r\n33\r\n"].concat()).collect();
    let replies = replies(&ddz_on("moves --stream", input).fails(2, "got an error: 10"));
    assert_eq!((replies.len(), &replies[2]["id"]), (20, &json!(7)));
    for (index, (_, kind, argument)) in cases.into_iter().enumerate() {
        let (error, next) = (&replies[2 * index]["error"], &replies[2 * index + 1]);
        assert_eq!((error["kind"].as_str(), error["argument"].as_str()), (Some(kind), argument));
        assert_eq!((&error["line"], &next["hand"]), (&json!(2 * index + 1), &json!("33")));
    }
    let reply = ddz_on("solve --stream", r#"{"hand": "33", "against": "9"}"#).json();
    assert_eq!(reply["error"]["argument"], "against");
}

#[test]
fn each_reply_comes_before_the_next_request_with_its_id_as_written() {
    let mut server = command();
    server.args(["moves", "--stream"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut server = server.spawn().unwrap();
    let mut replies = BufReader::new(server.stdout.take().unwrap()).lines();
    for id in ["123456789012345678901234567890", r#""桌 1""#, "[1.50]"] {
        writeln!(server.stdin.as_ref().unwrap(), r#"{{"hand": "3K", "id": {id}}}"#).unwrap();
        assert!(replies.next().unwrap().unwrap().starts_with(&format!(r#"{{"id":{id},"rules""#)));
    }
    assert!(server.wait().unwrap().success());
}
