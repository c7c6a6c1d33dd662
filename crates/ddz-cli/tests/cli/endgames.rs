//! `ddz endgame`.

use serde_json::json;

use crate::support::*;

const WHOLE_DEAL: &str = "3344588TTJJQQQKAA22B 3455678999TJQKA2R 34566677789TJKKA2";

#[test]
fn json_has_the_verdict_the_winning_moves_and_a_line() {
    let answer = ddz("endgame 66899TQQKAA 78TTQKKR --against 8 --json").json();
    let moves = ["9", "T", "Q", "K", ""].map(|cards| json!({"cards": cards}));
    let wanted = json!({"rules": "rlcard", "landlord": "me", "wins": true, "winning_moves": moves});
    assert!(has_all_of(&answer, &wanted), "{answer}");
    assert_eq!(answer["line"].as_array().unwrap().len() % 2, 1);

    let one = ddz("endgame 66899TQQKAA 78TTQKKR --against 8 --json --one").json();
    assert_eq!(one["winning_moves"].as_array().unwrap().len(), 1);
}

#[test]
fn a_loss_names_the_side_that_wins_and_shows_how() {
    let text = ddz("endgame 34 5 6").ok();
    assert!(text.contains("The peasants win: player 1 has no winning move"), "{text}");
    assert!(text.contains("2 peasant   5") && !text.contains("Every winning move"), "{text}");
    assert!(
        ddz("endgame 34 5 6 --landlord next --lang zh")
            .ok()
            .contains("地主赢：第 1 家怎么出都赢不了")
    );
}

#[test]
fn the_rules_and_wild_cards_count() {
    let wins =
        |options: &str| ddz(&format!("endgame 34569 2 --json {options}")).json()["wins"].clone();
    assert_eq!([wins(""), wins("--wild 9")], [false, true]);
}

#[test]
fn a_time_limit_gives_no_verdict() {
    let text = ddz(&format!("endgame {WHOLE_DEAL} --time-limit 20ms")).fails(2, "not solved");
    assert!(!text.contains("win"), "{text}");
    let answer = ddz(&format!("endgame {WHOLE_DEAL} --time-limit 20ms --json")).json();
    assert_eq!(answer["error"]["kind"], "not_solved");
}

#[test]
fn a_position_that_cannot_be_is_refused() {
    ddz("endgame 345").fails(2, "two or three hands");
    ddz("endgame 333 33").fails(2, "a deck has only 4");
    ddz("endgame 34 5Z").fails(2, "5Z");
}

#[test]
fn playing_along_answers_each_move_and_takes_it_back() {
    // The 3 is the only move that wins, and the opponent may answer it in four ways.
    let ran = ddz_on("endgame 35599R 5577AA --play", "undo\n3\n55\n\nA\nundo\nquit\n7\n");
    assert_eq!(ran.status, 0);
    for refusal in ["no move to take back", "3 is not in the hand", "55 does not beat 3"] {
        assert!(ran.stderr.contains(refusal), "{}", ran.stderr);
    }
    let text = ran.stdout;
    assert!(text.contains("2 peasant   A") && !text.contains("2 peasant   7"), "{text}");
    assert!(text.ends_with("Player 2 has 5577AA, against 3> "), "{text}");
}

#[test]
fn playing_along_takes_the_name_of_a_play_with_wild_cards() {
    let ran = ddz_on("endgame 345 9KKK --wild 9 --against 2 --play", "9KKK\n9KKK bomb\n");
    assert!(ran.stderr.contains("say which"), "{}", ran.stderr);
    assert!(ran.stdout.contains("The peasant wins. Type undo or quit"), "{}", ran.stdout);
}
