//! Plays as plain fields, and values through serde.

use ddz::bindings::beats;
use ddz::{Hand, Play, Record, Rules, WildRanks};
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

fn first_reading(rules: &str, cards: &str, ranks: &str) -> Play {
    solver(rules).rules().read(wild(cards, ranks), None).unwrap()
}

#[test]
fn a_play_and_the_pass_have_the_same_fields() {
    let play = json!({
        "kind": "trio_solo", "cards": "39KK", "as": "3KKK", "body": "KKK", "kickers": "3",
        "layout": "KK93", "wilds": "9", "rank": "K", "length": 1, "soft": false,
        "reading": "trio_solo:K",
    });
    assert_eq!(json!(first_reading("rlcard", "3KK9", "9")), play);
    let pass = json!({
        "kind": "pass", "cards": "", "as": "", "body": "", "kickers": "",
        "layout": "", "wilds": "", "rank": null, "length": 0, "soft": false, "reading": null,
    });
    assert_eq!(json!(Record::of(None)), pass);
}

#[test]
fn a_long_bombs_record_has_all_its_cards() {
    let record = first_reading("long-bombs", "555778", "7,8").record();
    assert_eq!(
        [&*record.stands_for, &*record.body, &*record.layout],
        ["555555", "555555", "555778"]
    );
    assert_eq!((record.kind, record.length, record.soft), ("long_bomb", 6, false));
}

#[test]
fn a_record_that_is_no_play_is_refused() {
    let play = json!(first_reading("rlcard", "3KK9", "9"));
    let changes = [
        ("rank", json!("A")),
        ("wilds", json!("")),
        ("kind", json!("bomb")),
        ("cards", json!("34KK")),
        ("soft", json!(true)),
        ("reading", json!("bomb:K")),
    ];
    for (field, value) in changes {
        let mut changed = play.clone();
        changed[field] = value;
        assert!(serde_json::from_value::<Play>(changed).is_err(), "{field}");
    }
}

#[test]
fn a_stored_play_needs_no_reading() {
    let play = first_reading("rlcard", "3KK9", "9");
    let mut stored = json!(play);
    stored.as_object_mut().unwrap().remove("reading").unwrap();
    assert_eq!(serde_json::from_value::<Play>(stored).unwrap(), play);
}

#[test]
fn the_pass_beats_nothing_and_any_play_beats_it() {
    let (rules, pair) = (solver("rlcard").rules(), Some(first_reading("rlcard", "33", "")));
    let cases = [(pair, None), (None, pair), (None, None), (pair, pair)];
    assert_eq!(cases.map(|(play, against)| beats(play, against)), [true, false, false, false]);
    let cases = ["", "34", "33", "44"].map(|cards| rules.beats(hand(cards), None, pair).unwrap());
    assert_eq!(cases, [false, false, false, true]);

    let as_read = |reading: &str| rules.beats(wild("KKK9", "9"), reading.parse().ok(), pair);
    assert_eq!(
        [as_read(""), as_read("bomb"), as_read("trio_solo")],
        [Ok(true), Ok(true), Ok(false)]
    );
    assert_eq!(kind_of(as_read("pair")), "no_such_reading");
}

#[test]
fn an_error_tells_serde_how_many_fields_it_writes() {
    use serde_test::Token::{Some, Str, Struct, StructEnd};
    let error = "7,8,9".parse::<WildRanks>().unwrap_err();
    #[rustfmt::skip]
    serde_test::assert_ser_tokens(&error, &[
        Struct { name: "Error", len: 4 },
        Str("kind"), Str("bad_wild"),
        Str("message"), Str("the wild rank: at most two ranks can be wild"),
        Str("message_zh"), Str("癞子：最多只能有两个点数当癞子"),
        Str("argument"), Some, Str("wild"),
        StructEnd,
    ]);
}

#[test]
fn hands_and_ranks_are_their_text() {
    let values = (hand("3TB"), "8 7".parse::<WildRanks>().unwrap());
    assert_eq!(json!(values), json!(["3TB", "7,8"]));
    assert_eq!(
        serde_json::from_value::<(Hand, WildRanks)>(json!(["3 10 小王", "7,8"])).unwrap(),
        values
    );
    assert!(serde_json::from_value::<Hand>(json!("33333")).is_err());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_play_and_rule_set_comes_back_from_json(rules in any_rules(), holding in any_holding(30, 10)) {
        assert_eq!(serde_json::from_value::<Rules>(json!(rules)).unwrap(), rules);
        for play in ddz::Solver::new(rules).moves(holding, None).iter().filter_map(|choice| choice.play).take(2000) {
            assert_eq!(serde_json::from_value::<Play>(json!(play)).unwrap(), play);
        }
    }
}
