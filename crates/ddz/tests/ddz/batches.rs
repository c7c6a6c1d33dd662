//! The moves of many turns at once.

use ddz::bindings::Argument;
use ddz::{Adviser, Against, Costs, ErrorKind, Hand, Holding, Kind, Move, MoveBatch, Solver, Turn};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::*;

/// Leads, and replies to plays of the hand itself, which are given as cards or as plays.
fn turns(solver: &Solver, picks: &[(Holding, Index, u8)]) -> Vec<Turn> {
    let turn = |&(holding, pick, form): &(Holding, Index, u8)| {
        let own = solver.rules().plays(holding);
        match form {
            _ if own.is_empty() => Turn::new(holding, Against::NOTHING),
            0 => Turn::new(holding, Hand::EMPTY),
            1 => Turn::new(holding, *pick.get(&own)),
            _ => Turn::new(holding, pick.get(&own).cards()),
        }
    };
    picks.iter().map(turn).collect()
}

fn any_picks(most: usize) -> impl Strategy<Value = Vec<(Holding, Index, u8)>> {
    let holding = prop_oneof![4 => any_hand(24).prop_map(Holding::from), 1 => any_wild(10)];
    proptest::collection::vec((holding, any::<Index>(), 0..4u8), 0..most)
}

fn assert_rows_are_moves(solver: &Solver, turns: &[Turn]) {
    // Filled in two parts, the first of them in a batch that has been used.
    let (mut batch, mut second) = (MoveBatch::new(), MoveBatch::new());
    solver.moves_batch([Turn::new(wild("3399", "9"), Hand::EMPTY)], &mut batch).unwrap();
    let (first_turns, second_turns) = turns.split_at(turns.len() / 2);
    solver.moves_batch(first_turns.iter().copied(), &mut batch).unwrap();
    solver.moves_batch(second_turns.iter().copied(), &mut second).unwrap();
    batch.append(&mut second).unwrap();
    assert_eq!((batch.turns(), second.turns()), (turns.len(), 0));
    let readings: Vec<_> = batch.readings().collect();

    for (row, turn) in turns.iter().enumerate() {
        let against = solver.rules().play_to_beat(turn.against, turn.holding.wild_ranks()).unwrap();
        let moves = solver.moves(turn.holding, against);
        assert_eq!(batch.best(row).map(|best| batch.get(best)), moves.first().copied());
        assert_eq!(batch.range(row).len(), moves.len());
        for index in batch.range(row) {
            let choice = batch.get(index);
            assert!(moves.contains(&choice), "{choice:?}");
            assert_eq!(
                (batch.cards()[index], batch.plays_left()[index]),
                (choice.cards(), choice.plays_left)
            );
            assert_eq!(readings[index], choice.play.map(|play| play.reading()));
        }
        let documented_order = |choice: Move| {
            let order = choice.play.map(|play| {
                let is_trump = against.is_some() && play.kind().is_bomb();
                (is_trump, play.kind(), play.length(), play.rank(), play.wild_cards().len())
            });
            (order.is_none(), order)
        };
        assert!(batch.moves(row).is_sorted_by_key(documented_order));
    }
}

#[test]
fn a_bad_turn_is_named_by_its_row_and_the_turns_before_it_are_kept() {
    let turns =
        [("345", "4"), ("345", "34"), ("345", "")].map(|(h, a)| Turn::new(hand(h), hand(a)));
    let mut batch = MoveBatch::new();
    let error = solver("rlcard").moves_batch(turns, &mut batch).unwrap_err();
    let place = error.place();
    assert_eq!(
        (error.kind(), place.row, place.argument),
        (ErrorKind::NotAPlay, Some(1), Some(Argument::Against))
    );
    assert_eq!((batch.offsets(), batch.cards()), (&[0, 2][..], &[hand("5"), Hand::EMPTY][..]));
}

#[test]
fn appending_keeps_each_move_whatever_the_costs_and_rules() {
    let advisers = [("rlcard", None), ("noip", None), ("rlcard", Costs::named("player").ok())]
        .map(|(rules, costs)| Adviser::new(solver(rules).clone(), costs));
    let turns = [
        Turn::new(hand("334445557899KKBR"), None),
        Turn::new(wild("4567799", "9"), hand("33")),
        Turn::new(Hand::EMPTY, None),
    ];
    let rows = |batch: &MoveBatch| -> Vec<(Vec<Move>, Option<Move>)> {
        let row =
            |turn| (batch.moves(turn).collect(), batch.best(turn).map(|best| batch.get(best)));
        (0..batch.turns()).map(row).collect()
    };
    for (first, second) in advisers.iter().flat_map(|a| advisers.iter().map(move |b| (a, b))) {
        let (mut batch, mut other) = (MoveBatch::new(), MoveBatch::new());
        first.moves_batch(turns, &mut batch).unwrap();
        second.moves_batch(turns.into_iter().rev(), &mut other).unwrap();
        let expected = [rows(&batch), rows(&other)].concat();
        batch.append(&mut other).unwrap();
        assert_eq!(rows(&batch), expected);
        assert!(batch.costs_left().is_none_or(|costs| costs.len() == batch.cards().len()));
    }
}

#[test]
fn a_move_says_what_its_wild_cards_stand_for() {
    let mut batch = MoveBatch::new();
    solver("rlcard").moves_batch([Turn::new(wild("45679", "9"), None)], &mut batch).unwrap();
    let chains = batch.moves(0).filter(|choice| choice.plays_left == 0);
    assert_eq!(
        Vec::from_iter(chains.map(|chain| chain.stands_for())),
        ["34567", "45678"].map(hand)
    );
}

#[test]
fn lower_kickers_come_first() {
    let mut batch = MoveBatch::new();
    solver("rlcard")
        .moves_batch([Turn::new(hand("355559KK"), hand("444456"))], &mut batch)
        .unwrap();
    let listed: Vec<String> = batch.cards().iter().map(Hand::to_string).collect();
    assert_eq!(listed, ["355559", "35555K", "55559K", "5555KK", "5555", ""]);
}

#[test]
fn a_whole_deck_leads_with_the_whole_play_list() {
    for name in ["noip", "botzone-1"] {
        let (solver, mut batch) = (solver(name), MoveBatch::new());
        solver.moves_batch([Turn::new(Hand::DECK, Hand::EMPTY)], &mut batch).unwrap();
        let mut plays: Vec<_> = batch.moves(0).filter_map(|choice| choice.play).collect();
        plays.sort_by_key(|play| (play.kind(), play.length(), play.rank(), play.cards()));
        assert_eq!(plays, solver.rules().plays(Hand::DECK));
        assert!(
            Kind::ALL
                .iter()
                .all(|&kind| solver.rules().allows(kind) == plays.iter().any(|p| p.kind() == kind))
        );
        for choice in batch.moves(0).step_by(97) {
            assert_eq!(
                choice.plays_left,
                solver.min_plays(Hand::DECK.without(choice.cards()).unwrap())
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_row_is_the_moves_of_its_turn(solver in any_solver(), picks in any_picks(80)) {
        assert_rows_are_moves(solver, &turns(solver, &picks));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn rows_are_the_same_under_any_rules_with_and_without_a_table(rules in any_rules(), picks in any_picks(60)) {
        let with_table = Solver::from_table(ddz::Table::compile(rules.clone(), 10, |_| ()).unwrap());
        let (searching, turns) = (Solver::without_table(rules), turns(&with_table, &picks));
        assert_rows_are_moves(&with_table, &turns);
        let [looked_up, searched] = [with_table, searching].map(|solver| {
            let mut batch = MoveBatch::new();
            solver.moves_batch(turns.iter().copied(), &mut batch).unwrap();
            (0..batch.cards().len()).map(|index| batch.get(index)).collect::<Vec<_>>()
        });
        assert_eq!(looked_up, searched);
    }
}
