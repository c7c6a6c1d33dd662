//! Hands as values.

use std::collections::BTreeSet;

use ddz::{Encoding, Hand, Move, Play, Rank, TooManyCards};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn values_are_small() {
    assert_eq!([size_of::<Hand>(), size_of::<Play>(), size_of::<Move>()], [8, 24, 40]);
}

#[test]
fn a_play_is_taken_from_the_callers_own_cards() {
    let rank = |&id: &i64| Encoding::Botzone.rank(id).unwrap();
    let mut own = vec![53, 3, 6, 1];
    assert_eq!(hand("344").take_from(&mut own, rank), None);
    assert_eq!(hand("33R").take_from(&mut own, rank), Some(vec![3, 1, 53]));
    assert_eq!(own, [6]);
}

#[test]
fn an_error_in_a_list_has_its_row() {
    let row = |list: &[&str]| {
        let error = Hand::from_list(list, |card| card.parse::<Rank>()).unwrap_err();
        (error.kind().name(), error.place().row)
    };
    assert_eq!(row(&["3", "33"]), ("not_a_card", Some(1)));
    assert_eq!(row(&["BJ", "3", "小王"]), ("too_many_cards", Some(2)));
}

#[test]
fn a_holding_keeps_its_wild_ranks_after_a_play() {
    assert_eq!(wild("33478", "7,8").without(hand("37")), Some(wild("348", "7,8")));
    assert_eq!(wild("33478", "7,8").without(hand("77")), None);
}

#[test]
fn subsets_are_every_hand_once() {
    let hands: Vec<Hand> = (0..=7).flat_map(|size| Hand::DECK.subsets(size)).collect();
    assert_eq!((hands.len(), BTreeSet::from_iter(&hands).len()), (138_610, 138_610));
    assert_eq!(hand("33").subsets(3).count(), 0);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_form_round_trips(cards in any_hand(54)) {
        assert_eq!(cards.to_string().parse(), Ok(cards));
        assert_eq!(Hand::from_counts(&cards.counts()), Ok(cards));
        assert_eq!(Hand::from_packed(cards.packed()), Some(cards));
    }

    #[test]
    fn a_changed_count_is_kept_or_refused(cards in any_hand(54), index in 0..15usize, value: u8) {
        let (mut counts, rank) = (cards.counts(), Rank::ALL[index]);
        counts[index] = value;
        let expected = if value <= rank.copies() { Ok(counts) } else { Err(TooManyCards { rank }) };
        assert_eq!(Hand::from_counts(&counts).map(Hand::counts), expected);
    }
}
