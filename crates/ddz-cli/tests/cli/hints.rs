//! `hint`.

use serde_json::json;

use crate::support::*;

#[test]
fn a_sure_win_is_taken_and_shown() {
    let answer = ddz("hint 399BR --others 1 --json").json();
    assert_eq!(
        (&answer["rules"], &answer["hints"][0]["win_chance"]),
        (&json!("rlcard"), &json!(1.0))
    );
    assert_eq!(answer["sure_win"][0]["cards"], answer["hints"][0]["cards"]);
    assert_eq!(answer["sure_win"].as_array().unwrap().last().unwrap()["cards"], "3");
    assert!(ddz("hint 399BR --others 1").ok().contains("Nobody can stop these plays"));
}

#[test]
fn the_cards_played_and_the_cards_left_decide_what_is_sure() {
    let is_sure = |options| !ddz(&format!("hint 32 --json {options}")).json()["sure_win"].is_null();
    assert!(is_sure("--others 3,3 --played BR"));
    assert!(!is_sure("--others 3,3 --played B") && !is_sure("--others 3,4 --played BR"));
    assert!(!is_sure("--played BR"));
}

#[test]
fn it_says_back_who_is_who() {
    let printed = ddz("hint 7JJ22 --against 10 --landlord next --others 8,1").ok();
    assert!(printed.contains("The next player is the landlord, and has 8 cards\n"), "{printed}");
    assert!(printed.contains("The previous player is your partner, and has 1 card after the play"));

    let others = |options| ddz(&format!("hint 7JJ22 --json {options}")).json()["others"].take();
    assert_eq!(others(""), json!([17, 17]));
    assert_eq!(others("--landlord previous --against 99"), json!([17, 18]));
    assert_eq!(others("--landlord 2 --against 99 --passed"), json!([18, 17]));
}

#[test]
fn all_lists_every_move_after_the_same_first_one() {
    let line = "hint 3557799JJQKKA22 --against 66 --wild 9 --json";
    let [one, all] =
        ["", "--all"].map(|option| ddz(&format!("{line} {option}")).json()["hints"].take());
    let moves = ddz("moves 3557799JJQKKA22 --against 66 --wild 9 --json --rules rlcard").json();
    assert_eq!((one.as_array().unwrap().len(), &one[0]), (1, &all[0]));
    assert_eq!(all.as_array().unwrap().len(), moves["moves"].as_array().unwrap().len());
}

#[test]
fn an_impossible_game_is_refused() {
    let cases = [
        ("--passed", "nobody passes on a lead"),
        ("--others 0,3", "is empty"),
        ("--others 3,3,3", "two or three hands"),
        ("--others 3 --landlord 3", "no third player"),
        ("--landlord 0", "me, next or previous"),
        ("--played 3333", "a deck has only 4"),
        ("--played Z", "the cards played, character 1"),
        ("--played 444455556666777788889999", "with --others"),
        ("--against 34", "is not a play"),
    ];
    for (options, message) in cases {
        ddz(&format!("hint 3K {options}")).fails(2, message);
    }
    ddz("hint --stream --others 3,3").fails(2, "cannot be used with");
    ddz_on("moves --stream", r#"{"hand": "3K", "passed": true}"#).fails(2, "got an error: 1");
}
