//! One shortest plan, and all of them.

use std::collections::BTreeSet;

use ddz::{Hand, Holding, Kind, Play, Rules, Solver};
use proptest::prelude::*;

use crate::oracle;
use crate::support::*;

fn shown(rules: &str, holding: impl Into<Holding>) -> String {
    solver(rules).plan(holding).iter().map(Play::to_string).collect::<Vec<_>>().join(" ")
}

fn groups(plan: &[Play]) -> Vec<Hand> {
    let mut groups: Vec<_> = plan.iter().map(Play::cards).collect();
    groups.sort();
    groups
}

fn assert_empties(solver: &Solver, holding: Holding, plan: &[Play]) {
    assert_eq!(plan.len(), usize::from(solver.min_plays(holding)));
    let cards = plan.iter().flat_map(|play| play.layout().map(|played| played.card));
    assert_eq!(Hand::from_ranks(cards), Ok(holding.hand()));
    for play in plan {
        let (rules, wild) = (solver.rules(), holding.wild_ranks());
        let readings = rules.readings(in_deal_of(holding, play.cards()));
        assert!(readings.contains(play), "{play:?}");
        if play.kind() == Kind::LongBomb {
            assert_eq!(oracle::long_bomb(rules, play.cards(), wild), Some(play.rank()));
        } else if !wild.is_empty() {
            assert!(
                oracle::plays_stood_for(rules, play.cards(), wild).contains(&play.stands_for())
            );
        }
        let is_stronger = |other: &Play| other.kind() == play.kind() && other.beats(play);
        assert!(play.wild_cards().is_empty() || !readings.iter().any(is_stronger), "{play:?}");
    }
}

fn assert_no_kicker_could_be_lower(rules: &Rules, plan: &[Play]) {
    let bare = plan.iter().filter(|play| matches!(play.kind(), Kind::Solo | Kind::Pair));
    for (bare, play) in bare.flat_map(|bare| plan.iter().map(move |play| (bare, play))) {
        // Wild cards alone could not stand for the body.
        if play.cards().len() - play.wild_cards().len() <= bare.cards().len()
            && !bare.wild_cards().is_empty()
        {
            continue;
        }
        for kicker in play.kickers().cards().filter(|&kicker| kicker > bare.rank()) {
            let swapped = Hand::from_ranks(std::iter::repeat_n(kicker, bare.cards().len()))
                .ok()
                .and_then(|kicker| play.kickers().without(kicker))
                .and_then(|rest| {
                    let cards =
                        rest.cards().chain(play.body().cards()).chain(bare.stands_for().cards());
                    Hand::from_ranks(cards).ok()
                });
            let is_legal = swapped.is_some_and(|cards| !rules.readings(cards).is_empty());
            assert!(!is_legal, "{play} could carry {bare} instead, in {plan:?}");
        }
    }
}

fn assert_best_of_all(solver: &Solver, holding: Holding) {
    let splits = oracle::shortest_splits(holding.hand(), &oracle::groups(solver.rules(), holding));
    let (best, plans) = (solver.plan(holding), solver.plans(holding).collect::<Vec<_>>());
    plans.iter().for_each(|plan| assert_empties(solver, holding, plan));
    assert_eq!((&plans[0], plans.len()), (&best, splits.len()));
    assert_eq!(plans.iter().map(|plan| groups(plan)).collect::<BTreeSet<_>>(), splits);

    let is_bomb = |cards: &&Hand| {
        **cards == hand("BR") && solver.rules().allows(Kind::Rocket)
            || cards.len() == 4 && cards.counts().contains(&4)
    };
    let most_bombs = splits.iter().map(|split| split.iter().filter(is_bomb).count()).max();
    let bombs = best.iter().filter(|play| play.kind().is_bomb() && is_bomb(&&play.cards()));
    assert_eq!(Some(bombs.count()), most_bombs);
    assert_no_kicker_could_be_lower(solver.rules(), &best);
}

#[test]
fn the_plan_keeps_bombs_and_carries_low_kickers() {
    assert_eq!(shown("noip", hand("")), "");
    assert_eq!(shown("noip", hand("3555K2")), "555+3 K 2");
    assert_eq!(shown("noip", hand("33335")), "5 3333");
    assert_eq!(shown("noip", hand("3333456BR")), "3333+45 6 BR");
    assert_eq!(shown("douzero", hand("333444555666")), "333444555666");
    assert_eq!(shown("douzero", hand("3777888JA")), "777888+3J A");
    assert_eq!(shown("douzero", hand("44445556667778888")), "555666777888+4444 8");
    assert_eq!(shown("noip", wild("34579KKK", "9")), "34567 KKK");
    assert_eq!(shown("botzone", wild("KAAA222", "A")), "2222+KA A");
}

#[test]
fn wild_cards_take_their_strongest_reading_of_a_kind() {
    assert_eq!(shown("noip", wild("56789", "9")), "56789");
    assert_eq!(shown("noip", wild("222KK", "2")), "222+KK");
    assert_eq!(shown("noip", wild("TJQK3", "3")), "TJQKA");
    assert_eq!(shown("long-bombs", wild("555578", "7,8")), "555555");
}

#[test]
fn a_vast_number_of_plans_comes_lazily() {
    let plans = solver("douzero").plans(hand("33334456667777889TTTJJQQQKKKKAAAA2BR"));
    assert_eq!(plans.take(2000).map(|plan| groups(&plan)).collect::<BTreeSet<_>>().len(), 2000);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn plans_match_brute_force(solver in any_solver(), holding in any_holding(18, 11)) {
        assert_best_of_all(solver, holding);
    }

    #[test]
    fn a_plan_of_any_size_is_sound_and_the_same_by_search(
        solver in any_solver(),
        holding in any_holding(54, 24),
    ) {
        let plan = solver.plan(holding);
        assert_empties(solver, holding, &plan);
        assert_no_kicker_could_be_lower(solver.rules(), &plan);
        assert_eq!(Solver::without_table(solver.rules().clone()).plan(holding), plan);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn plans_match_brute_force_under_any_rules(
        rules in any_rules(),
        holdings in proptest::collection::vec(any_holding(16, 10), 10),
    ) {
        let solver = Solver::new(rules);
        holdings.into_iter().for_each(|holding| assert_best_of_all(&solver, holding));
    }
}
