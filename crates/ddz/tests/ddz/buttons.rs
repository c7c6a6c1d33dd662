//! The hint button, and sliding to select.

use std::collections::HashSet;

use ddz::{Adviser, Costs, Hand, Holding, Move, Play};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::*;

fn adviser(costs: Option<&str>) -> Adviser {
    Adviser::new(solver("rlcard").clone(), costs.map(|name| Costs::named(name).unwrap()))
}

fn table(cards: &str) -> Option<Play> {
    solver("rlcard").rules().play_to_beat(hand(cards), Default::default()).unwrap()
}

fn shown(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    moves.into_iter().map(|choice| choice.play.unwrap().to_string()).collect()
}

#[test]
fn the_hint_button_has_each_body_once_and_the_bombs_last() {
    let cases: [(Holding, &str, &[&str]); 5] = [
        (hand("3457999JQQQKA2").into(), "6663", &["999+3", "QQQ+3"]),
        (hand("5555KK").into(), "44", &["KK", "55", "5555"]),
        (hand("345").into(), "2", &[]),
        (wild("45679", "9"), "34567", &["45678"]),
        (wild("KKK9", "9"), "5553", &["KKK+9", "KKKK"]),
    ];
    for (holding, against, expected) in cases {
        assert_eq!(shown(adviser(None).suggestions(holding, table(against)).unwrap()), expected);
    }
    let leads = shown(adviser(None).suggestions(wild("45679", "9"), None).unwrap());
    assert!(leads[0] == "45678" && !leads.contains(&"34567".to_owned()), "{leads:?}");
}

#[test]
fn a_selection_becomes_a_legal_play() {
    let (adviser, held) = (adviser(Some("player")), hand("3445667888KK"));
    let within =
        |cards, against| shown(adviser.largest_within(held, hand(cards), table(against)).unwrap());
    assert_eq!(within("34456678", ""), ["345678"]);
    assert_eq!(within("34456678", "34567"), ["45678"]);
    assert!(within("34456", "77").is_empty());
    let completed =
        |cards, against| shown(adviser.best_containing(held, hand(cards), table(against)).unwrap());
    assert_eq!(completed("K", "99"), ["KK"]);
    assert_eq!(completed("8K", "55533"), ["888+KK"]);
    assert!(completed("3K", "").is_empty());
    assert_eq!(kind_of(adviser.largest_within(held, hand("33"), None)), "bad_input");
    assert_eq!(kind_of(adviser.best_containing(held, hand("A"), None)), "bad_input");
}

fn body(play: &Play) -> impl std::hash::Hash + Eq + std::fmt::Debug + use<> {
    (play.reading(), play.length())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_buttons_agree_with_trying_every_group_of_cards(
        holding in any_holding(12, 9),
        costs in select(vec![None, Some("player"), Some("keep-bombs")]),
        against in select(vec!["", "", "6", "44", "4443", "34567", "5555"]),
        (size, pick) in (any::<Index>(), any::<Index>()),
    ) {
        let (adviser, held, against) = (adviser(costs), holding.hand(), table(against));
        let groups = (1..=held.len()).flat_map(|size| held.subsets(size));
        let legal: Vec<Play> = groups
            .flat_map(|cards| adviser.solver().rules().readings(in_deal_of(holding, cards)))
            .filter(|play| against.is_none_or(|against| play.beats(&against)))
            .collect();
        let is_highest = |play: &Play| !legal.iter().any(|other| {
            (other.cards(), other.kind()) == (play.cards(), play.kind()) && other.beats(play)
        });
        let moves = adviser.moves(holding, against).unwrap();
        // Where the cards of a play first come among the moves.
        let place = |play: &Play| moves.iter().position(|choice| choice.cards() == play.cards());
        let cost_left = |play: &Play| moves[place(play).unwrap()].cost_left;

        let suggestions = adviser.suggestions(holding, against).unwrap();
        let plays: Vec<Play> = suggestions.iter().map(|choice| choice.play.unwrap()).collect();
        let highest: Vec<&Play> = legal.iter().filter(|play| is_highest(play)).collect();
        let bodies: HashSet<_> = highest.iter().map(|play| body(play)).collect();
        assert_eq!((plays.len(), &plays.iter().map(body).collect()), (bodies.len(), &bodies));
        assert!(plays.is_sorted_by_key(|play| play.kind().is_bomb()));
        for play in plays.iter().filter(|play| play.cards() != held) {
            let alike = highest.iter().filter(|other| body(other) == body(play));
            assert_eq!(alike.map(|other| cost_left(other)).min(), Some(cost_left(play)));
        }

        let selections: Vec<Hand> = held.subsets(size.index(held.len() + 1)).collect();
        let cards = *pick.get(&selections);
        let within = legal.iter().filter(|play| cards.contains(play.cards()));
        let largest = within.min_by_key(|play| (held.len() - play.cards().len(), place(play)));
        let best = legal.iter().filter(|play| play.cards().contains(cards)).min_by_key(|play| place(play));
        let found = [Adviser::largest_within, Adviser::best_containing]
            .map(|ask| ask(&adviser, holding, cards, against).unwrap().and_then(|choice| choice.play));
        assert_eq!(found.map(|play| play.map(|p| p.cards())), [largest, best].map(|play| play.map(Play::cards)));
        assert!(found.iter().flatten().all(|play| legal.contains(play) && is_highest(play)));
    }
}
