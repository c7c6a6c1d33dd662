//! Moves, readings, and what beats what.

use std::collections::BTreeSet;

use ddz::bindings::Argument;
use ddz::{Against, ErrorKind, Hand, Holding, Language, Move, Play, Reading, Solver, WildRanks};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::oracle;
use crate::support::*;

fn read(rules: &str, cards: impl Into<Holding>) -> Play {
    solver(rules).rules().read(cards, None).unwrap()
}

fn readings(rules: &str, cards: impl Into<Holding>) -> Vec<String> {
    solver(rules).rules().readings(cards).iter().map(|play| play.reading().to_string()).collect()
}

fn replies(rules: &str, cards: &str, against: Play) -> Vec<String> {
    solver(rules).moves(hand(cards), Some(against)).iter().map(|m| m.cards().to_string()).collect()
}

#[test]
fn readings_go_longest_then_highest() {
    let airplane = ["trio_chain:3", "trio_solo_chain:4", "trio_solo_chain:3"];
    assert_eq!(readings("douzero", hand("333444555666")), airplane);
    assert_eq!(readings("noip", hand("33334444")), ["four_two_pair:4", "four_two_pair:3"]);
    assert_eq!(readings("douzero", hand("33334444")), [""; 0]);
    assert_eq!(readings("douzero", hand("3334445556667778")).len(), 2);
    assert_eq!(readings("noip", wild("5559", "9")), ["bomb:5", "trio_solo:5"]);
    assert_eq!(readings("noip", wild("9999", "9")), ["bomb:9"]);
    assert_eq!(readings("noip", wild("45679", "9")), ["solo_chain:4", "solo_chain:3"]);
}

#[test]
fn a_caller_can_name_another_reading() {
    let read = |name: &str| {
        let asked: Reading = name.parse()?;
        solver("douzero").rules().read(hand("333444555666"), Some(asked)).map(|p| p.to_string())
    };
    assert_eq!(read("trio_solo_chain").unwrap(), "444555666+333");
    assert_eq!(read("trio_solo_chain:3").unwrap(), "333444555+666");
    assert!(read("bomb").unwrap_err().to_string().contains("only as trio_chain:3 or"));
    assert!(read("trio_chian").unwrap_err().to_string().contains("did you mean \"trio_chain\""));
}

#[test]
fn a_split_of_an_airplane_is_among_its_moves() {
    let moves = solver("rlcard").moves(hand("444555666"), None);
    for cards in ["4555", "44666"] {
        assert_eq!(moves.iter().find(|m| m.cards() == hand(cards)).unwrap().plays_left, 1);
    }
}

#[test]
fn nothing_beats_the_rocket_or_its_equal() {
    assert_eq!(replies("douzero", "TTTT", read("douzero", hand("DX"))), [""]);
    assert_eq!(replies("douzero", "22", read("douzero", hand("22"))), [""]);
    assert_eq!(read("douzero", hand("DX")), read("douzero", hand("XD")));
}

#[test]
fn an_airplane_is_ranked_by_its_body_and_not_its_wings() {
    let (low, high) =
        (read("douzero", hand("333444555KKK")), read("douzero", hand("345666777888")));
    assert!(high.beats(&low) && !low.beats(&high));
}

#[test]
fn a_reply_may_use_any_of_its_readings() {
    let against = read("douzero", hand("333444555JQK"));
    assert!(replies("douzero", "777888999TTT", against).contains(&"777888999TTT".to_owned()));
}

#[test]
fn bombs_rise_from_soft_to_the_rocket() {
    let rising =
        ["2", "3399", "2229", "3333", "2222", "9999", "BR"].map(|c| read("noip", wild(c, "9")));
    for (i, a) in rising.iter().enumerate() {
        for (j, b) in rising.iter().enumerate() {
            assert_eq!(a.beats(b), i > j, "{a:?} against {b:?}");
        }
    }
}

#[test]
fn bombs_of_two_wild_ranks_rise_by_length_and_then_by_make() {
    let rising =
        "2 3378 2227 3333 2222 7788 7777 8888 33337 22778 77788 333378 777888 333377778888 BR";
    let rising: Vec<_> = rising.split(' ').map(|c| read("long-bombs", wild(c, "7,8"))).collect();
    for (i, a) in rising.iter().enumerate() {
        for (j, b) in rising.iter().enumerate() {
            assert_eq!(a.beats(b), i > j, "{a:?} against {b:?}");
        }
    }
    let [one, other] = ["7778", "7888"].map(|cards| read("long-bombs", wild(cards, "7,8")));
    assert!(!one.beats(&other) && !other.beats(&one));
}

#[test]
fn wild_cards_alone_are_themselves_or_a_bomb() {
    let read = |rules, cards| readings(rules, wild(cards, "7,8"));
    assert_eq!([read("rlcard", "78"), read("rlcard", "778")], [[""; 0]; 2]);
    assert_eq!(read("rlcard", "7778"), ["bomb:8", "trio_solo:7"]);
    assert_eq!(read("rlcard", "77788"), ["trio_pair:7"]);
    assert_eq!(read("long-bombs", "77788"), ["long_bomb:8", "trio_pair:7"]);
}

#[test]
fn a_wild_kicker_is_its_own_rank_where_it_may_be() {
    for cards in ["3337", "3338", "33388"] {
        let play = solver("rlcard").rules().readings(wild(cards, "7,8")).pop().unwrap();
        assert_eq!(play.stands_for(), hand(cards));
    }
    let readings = solver("no-high-kickers").rules().readings(wild("3332", "2"));
    assert_eq!(readings[1].to_string(), "333+4");
}

#[test]
fn ties_fall_as_a_player_would_break_them() {
    let first = |cards| solver("rlcard").moves(hand(cards), None)[0].play.unwrap().to_string();
    assert_eq!(first("77788KKAA2"), "777+88");
    assert_eq!(first("6788889TJQKAA2"), "6789TJQKA");
}

#[test]
fn no_cards_and_the_pass_are_a_free_lead_with_any_reading() {
    let rules = solver("rlcard").rules();
    for text in ["", " ", "pass", "PASS ", "不出"] {
        for reading in [None, Some("pair:9".parse().unwrap())] {
            let against = text.parse::<Against>().unwrap().read_as(reading);
            assert_eq!(rules.play_to_beat(against, WildRanks::NONE), Ok(None), "{text:?}");
        }
    }
    let error = rules.play_to_beat(hand("34"), WildRanks::NONE).unwrap_err();
    assert_eq!(
        (error.kind(), error.place().argument),
        (ErrorKind::NotAPlay, Some(Argument::Against))
    );
    assert_eq!(error.message(Language::Chinese), "要压的牌：在 rlcard 规则下，“34”不是合法的牌型");
}

#[test]
fn a_printed_play_on_the_table_keeps_its_reading() {
    let rules = solver("douzero").rules();
    let read = |text: &str, wild: &str| {
        let against = text.parse::<Against>().unwrap();
        rules.play_to_beat(against, wild.parse().unwrap()).unwrap().unwrap()
    };
    for play in rules.plays(Hand::DECK).iter().flat_map(|play| rules.readings(play.cards())) {
        if !play.kickers().is_empty() {
            assert_eq!(read(&play.to_string(), ""), play);
        }
    }
    for (text, wild, reading) in [
        ("333444555 + 666", "", "trio_solo_chain:3"),
        ("333444555666", "", "trio_chain:3"),
        ("333+444+555+666", "", "trio_chain:3"),
        ("3+4+5+6+7", "", "solo_chain:3"),
        ("25+333444", "", "trio_solo_chain:3"),
        ("339+KK", "9", "trio_pair:3"),
        ("333+9", "9", "trio_solo:3"),
    ] {
        assert_eq!(read(text, wild).reading().to_string(), reading, "{text}");
    }
}

/// The moves that brute force gives: by cards alone, or with a wild rank by cards and reading.
fn expected(solver: &Solver, holding: Holding) -> BTreeSet<(Hand, String)> {
    let groups = oracle::groups(solver.rules(), holding).into_iter();
    let readings = |cards: Hand| {
        let plays = oracle::plays_stood_for(solver.rules(), cards, holding.wild_ranks());
        let plays = plays.into_iter().flat_map(|play| solver.rules().readings(play));
        let long_bomb = oracle::long_bomb(solver.rules(), cards, holding.wild_ranks());
        let names = plays.map(|play| name(holding, play));
        names
            .chain(long_bomb.map(|rank| format!("long_bomb:{rank}")))
            .map(move |name| (cards, name))
    };
    groups.flat_map(readings).collect()
}

fn name(holding: Holding, play: Play) -> String {
    holding.wild_ranks().ranks().next().map_or(String::new(), |_| play.reading().to_string())
}

fn assert_lists(
    solver: &Solver,
    holding: Holding,
    moves: &[Move],
    expected: BTreeSet<(Hand, String)>,
) {
    let mut listed: Vec<_> =
        moves.iter().filter_map(|m| Some((m.cards(), name(holding, m.play?)))).collect();
    listed.sort();
    assert_eq!(listed, Vec::from_iter(expected));
    for choice in moves {
        let rest = in_deal_of(holding, holding.hand().without(choice.cards()).unwrap());
        assert_eq!(choice.plays_left, solver.min_plays(rest));
        assert_eq!(choice.cost_left, i64::from(choice.plays_left));
    }
    // The first lead is the plan's, which may not have the lowest body.
    let is_lead = moves.iter().all(|m| m.play.is_some());
    assert!(moves.is_sorted_by_key(|m| m.plays_left));
    assert!(moves.iter().skip(is_lead.into()).is_sorted_by_key(|m| {
        let is_bomb = m.play.is_some_and(|play| play.kind().is_bomb());
        (m.plays_left, is_bomb, m.play.is_none(), m.play.map(|play| play.rank()))
    }));
}

fn assert_leads_are_the_play_list(solver: &Solver, holding: Holding) {
    let moves = solver.moves(holding, None);
    assert!(moves.iter().all(|m| m.play.is_some()));
    assert_lists(solver, holding, &moves, expected(solver, holding));
    let plan = solver.plan(holding);
    assert!(
        moves.first().is_none_or(|first| plan.iter().any(|play| play.cards() == first.cards()))
    );
}

fn assert_replies_are_the_moves_that_beat(solver: &Solver, holding: Holding, pick: Index) {
    // A play from the hand itself is far more likely to have replies than a random one.
    let own = [solver.rules().plays(holding), solver.rules().plays(hand("7"))].concat();
    let against = *pick.get(&own);
    let mut beating = expected(solver, holding);
    beating.retain(|(cards, reading)| {
        let readings = solver.rules().readings(in_deal_of(holding, *cards));
        readings.iter().any(|&play| name(holding, play) == *reading && play.beats(&against))
    });
    let moves = solver.moves(holding, Some(against));
    assert_eq!(moves.iter().filter(|m| m.play.is_none()).count(), 1);
    assert!(moves.iter().filter_map(|m| m.play).all(|play| play.beats(&against)));
    assert_lists(solver, holding, &moves, beating);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn moves_are_the_play_list_within_the_hand(solver in any_solver(), holding in any_holding(28, 11)) {
        assert_leads_are_the_play_list(solver, holding);
    }

    #[test]
    fn replies_are_the_moves_that_beat_in_some_reading(
        solver in any_solver(),
        holding in any_holding(24, 11),
        pick: Index,
    ) {
        assert_replies_are_the_moves_that_beat(solver, holding, pick);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn moves_match_brute_force_under_any_rules(
        rules in any_rules(),
        turns in proptest::collection::vec((any_holding(22, 10), any::<Index>()), 8),
    ) {
        let solver = Solver::new(rules);
        for (holding, pick) in turns {
            assert_leads_are_the_play_list(&solver, holding);
            assert_replies_are_the_moves_that_beat(&solver, holding, pick);
        }
    }
}
