use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::costs::search::cost_of;
use crate::rules::Preset;
use crate::testing::{any_costs, any_hand, any_rules, seeded};

#[test]
fn the_worked_hands_have_the_floors_that_their_comments_say() {
    let floors = Floors::new(&Preset::RlCard.rules(), &Costs::named("player").unwrap());
    let [loose, trios] = ["355K", "3777999K"].map(|cards| cards.parse::<Hand>().unwrap());
    assert_eq!(cost_of(floors.unjoined(loose).floor(Owed { solos: 2, pairs: 0 })), 3);
    assert_eq!(cost_of(floors.floor(trios, trios.at_least(3), Owed::NONE)), 151);
}

/// What is left of `hand` once `body` has taken one of its real sets of kickers, if it has any.
fn after_kickers(rules: &Rules, body: Body, hand: Hand, pick: Index) -> Option<Hand> {
    let mut rests = Vec::new();
    let _ = rules.for_each_kickers(body, hand, |_, rest| {
        rests.push(rest);
        ControlFlow::<()>::Continue(())
    });
    (!rests.is_empty()).then(|| *pick.get(&rests))
}

/// Gives kickers from `hand` to some bodies from outside it. Returns what they took and what is left.
fn after_debts(rules: &Rules, hand: Hand, picks: &[Pick]) -> (Owed, Hand) {
    let mut bodies = vec![Body::ROCKET];
    rules.for_each_body(Hand::DECK, |body| {
        bodies.extend((1..=3).contains(&body.kickers).then_some(body))
    });
    picks.iter().fold((Owed::NONE, hand), |(owed, hand), &(body, kickers)| {
        let body = *body.get(&bodies);
        after_kickers(rules, body, hand, kickers)
            .map_or((owed, hand), |rest| (owed.plus(Owed::by(body)), rest))
    })
}

/// Picks a body, and then its kickers.
type Pick = (Index, Index);

/// Small hands leave a floor little slack.
fn any_picks() -> impl Strategy<Value = Vec<(Hand, Vec<Pick>, [Pick; 15])>> {
    let debts = proptest::collection::vec(any::<Pick>(), 0..3);
    proptest::collection::vec(
        (prop_oneof![any_hand(6), any_hand(16)], debts, any::<[Pick; 15]>()),
        60,
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_real_kickers_save_more_than_the_floor_allows(
        (rules, costs) in any_rules().prop_flat_map(any_costs),
        cases in any_picks(),
    ) {
        let floors = Floors::new(&rules, &costs);
        for (hand, debts, _) in cases {
            let (owed, rest) = after_debts(&rules, hand, &debts);
            let mut plays = Vec::new();
            floors.push_bare(rest, &mut plays);
            let score: Score = plays.iter().map(|play| costs.score(play.body, false)).sum();
            assert!(floors.unjoined(hand).floor(owed) <= score, "{hand} {owed:?} leaves {rest}");
            assert_eq!(floors.unjoined(rest).floor(Owed::NONE), score, "{rest}");
        }
    }

    #[test]
    fn no_split_with_carriers_is_below_the_floor(
        (rules, costs) in any_rules().prop_flat_map(any_costs),
        cases in any_picks(),
    ) {
        let floors = Floors::new(&rules, &costs);
        for (hand, debts, picks) in cases {
            let (owed, mut rest) = after_debts(&rules, hand, &debts);
            let mut score = 0;
            for (rank, (carrier, kickers)) in Rank::ALL.into_iter().zip(picks) {
                let carriers = floors.carriers(rest, rank);
                if let Some(carrier) = carriers.get(carrier.index(carriers.len() + 1))
                    && let Some(after) = after_kickers(&rules, carrier.body, rest.minus(carrier.cards), kickers)
                {
                    (rest, score) = (after, score + carrier.score);
                }
            }
            score += floors.unjoined(rest).score;
            assert!(floors.floor(hand, hand.at_least(3), owed) <= score, "{hand} {owed:?} leaves {rest}");
        }
    }
}
