//! Other programs' encodings.

use ddz::{Encoding, ErrorKind, Hand, Language, Preset, Rank};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn encodings_have_their_documented_numbers() {
    let cards = hand("334A2BR");
    assert_eq!(Encoding::DouZero.encode(cards), [3, 3, 4, 14, 17, 20, 30]);
    assert_eq!(Encoding::OpenSpiel.encode(cards), [0, 13, 1, 11, 12, 52, 53]);
    assert_eq!(Encoding::Botzone.encode(cards), [0, 1, 4, 44, 48, 52, 53]);
    assert_eq!(kind_of(Encoding::Botzone.decode([7, 7])), "too_many_cards");
    for number in [-1, 2, 15, 54, 259] {
        assert_eq!(kind_of(Encoding::DouZero.decode([number])), "not_a_card");
    }
    let ids = ["3", "3334", "333444555667", "3334445556667788", "BR", "", "3333BR"];
    let expected = [Some(0), Some(41), Some(1699), Some(5090), Some(27470), Some(27471), None];
    assert_eq!(ids.map(|cards| hand(cards).rlcard_action_id()), expected);
}

#[test]
fn an_encoding_is_found_by_its_name() {
    for encoding in Encoding::ALL {
        assert_eq!(encoding.to_string().parse(), Ok(encoding));
    }
    assert_eq!("OpenSpiel".parse(), Ok(Encoding::OpenSpiel));
    let unknown = "botzon".parse::<Encoding>().unwrap_err();
    assert!(unknown.to_string().ends_with("did you mean \"botzone\"?"));
}

#[test]
fn rlcard_ids_go_both_ways() {
    let actions = Hand::RLCARD_ACTIONS as i64;
    for id in 0..actions {
        let cards = Hand::from_rlcard_action_id(id).unwrap();
        assert_eq!(cards.rlcard_action_id().map(i64::from), Some(id));
    }
    for id in [-1, actions, 65_536, i64::MIN] {
        assert_eq!(kind_of(Hand::from_rlcard_action_id(id)), "not_a_play");
    }
}

#[test]
fn only_rlcards_plays_have_an_id() {
    let rlcard = Preset::RlCard.rules();
    for cards in Preset::Botzone.rules().plays(Hand::DECK).iter().map(|play| play.cards()) {
        assert_eq!(cards.rlcard_action_id().is_none(), rlcard.readings(cards).is_empty());
    }
}

#[test]
fn a_play_with_wild_cards_has_the_id_of_what_it_stands_for() {
    let ids = |cards| {
        let readings = solver("long-bombs").rules().readings(wild(cards, "9"));
        Vec::from_iter(readings.iter().map(|play| play.rlcard_action_id()))
    };
    let id = |cards| hand(cards).rlcard_action_id();
    assert_eq!(ids("KKK9"), [id("KKKK"), id("KKK9")]);
    assert_eq!(ids("45679"), [id("45678"), id("34567")]);
    assert_eq!(ids("KKKK9")[0], None);
}

#[test]
fn errors_have_a_kind_and_both_languages() {
    let error = Encoding::OpenSpiel.decode([104]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NotACard);
    assert!(error.message(Language::English).ends_with("these ids plus 51"));
    assert!(error.message(Language::Chinese).starts_with("104 不是 OpenSpiel"));
    let error = Encoding::DouZero.decode([3; 5]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooManyCards);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_feature_says_that_a_count_exceeds_its_place(cards in any_hand(54)) {
        let of_rank = |rank: Rank| (0..rank.copies()).map(move |k| u8::from(cards.count(rank) > k));
        assert_eq!(cards.features().to_vec(), Vec::from_iter(Rank::ALL.into_iter().flat_map(of_rank)));
    }

    #[test]
    fn every_encoding_round_trips(cards in any_hand(54)) {
        assert_eq!(Hand::from_features(&cards.features()), Ok(cards));
        for encoding in Encoding::ALL {
            assert_eq!(encoding.decode(encoding.encode(cards).into_iter().map(i64::from)), Ok(cards));
        }
    }

    #[test]
    fn a_changed_feature_is_kept_or_refused(
        cards in any_hand(54),
        index in 0..54usize,
        value in prop_oneof![0..3u8, any::<u8>()],
    ) {
        let mut features = cards.features();
        features[index] = value;
        let is_valid = value < 2 && features[..52].chunks(4).all(|four| four.is_sorted_by(|a, b| a >= b));
        assert_eq!(Hand::from_features(&features).ok().map(Hand::features), is_valid.then_some(features));
    }
}
