//! Plans and moves under costs.

use std::collections::{BTreeSet, HashMap};

use ddz::{
    Adviser, Costs, Error, ErrorKind, Hand, Holding, Kind, Language, MoveBatch, Play, Preset, Rank,
    Rules, Solver, Turn,
};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::any_costs::any_costs;
use crate::oracle;
use crate::support::*;

fn adviser(rules: &str, costs: &str) -> Adviser {
    Adviser::new(solver(rules).clone(), Some(Costs::named(costs).unwrap()))
}

fn text(plan: &[Play]) -> String {
    plan.iter().map(Play::to_string).collect::<Vec<_>>().join(" ")
}

fn play(rules: &str, cards: &str) -> Option<Play> {
    solver(rules).rules().play_to_beat(hand(cards), ddz::WildRanks::NONE).unwrap()
}

/// The cost and the number of plays.
type Total = (i64, usize);

fn total(costs: &Costs, plan: &[Play]) -> Total {
    (plan.iter().map(|play| costs.of(play)).sum(), plan.len())
}

fn groups(plan: &[Play]) -> Vec<Hand> {
    let mut groups: Vec<Hand> = plan.iter().map(Play::cards).collect();
    groups.sort();
    groups
}

/// Tries every group of cards that holds the hand's first card, in its cheapest reading.
struct BruteForce {
    /// The ranks, from the one in the fewest groups. Each has the groups in which it is the first.
    groups: Vec<(Rank, Vec<(Hand, i64)>)>,
    least: HashMap<Hand, Total>,
}

impl BruteForce {
    fn new(rules: &Rules, costs: &Costs, holding: Holding) -> BruteForce {
        let cheapest = |cards| {
            let readings = rules.readings(in_deal_of(holding, cards));
            (cards, readings.iter().map(|play| costs.of(play)).min().unwrap())
        };
        let mut all: Vec<_> = oracle::groups(rules, holding).into_iter().map(cheapest).collect();
        let mut ranks = Rank::ALL;
        ranks
            .sort_by_cached_key(|&rank| all.iter().filter(|group| group.0.count(rank) > 0).count());
        let groups =
            ranks.map(|rank| (rank, all.extract_if(.., |group| group.0.count(rank) > 0).collect()));
        BruteForce { groups: groups.into(), least: HashMap::from([(Hand::EMPTY, (0, 0))]) }
    }

    /// Each first group, with the least total that starts so.
    fn starts(&mut self, hand: Hand) -> Vec<(Hand, Total)> {
        let (_, groups) = self.groups.iter().find(|&&(rank, _)| hand.count(rank) > 0).unwrap();
        let groups: Vec<_> =
            groups.iter().copied().filter(|group| hand.contains(group.0)).collect();
        let start = |(group, cost)| {
            let (rest, plays) = self.least(hand.without(group).unwrap());
            (group, (cost + rest, plays + 1))
        };
        groups.into_iter().map(start).collect()
    }

    fn least(&mut self, hand: Hand) -> Total {
        if !self.least.contains_key(&hand) {
            let least = self.starts(hand).into_iter().map(|(_, total)| total).min().unwrap();
            self.least.insert(hand, least);
        }
        self.least[&hand]
    }

    fn splits(&mut self, hand: Hand) -> BTreeSet<Vec<Hand>> {
        if hand.is_empty() {
            return BTreeSet::from([Vec::new()]);
        }
        let (least, mut all) = (self.least(hand), BTreeSet::new());
        for (group, _) in self.starts(hand).into_iter().filter(|&(_, total)| total == least) {
            all.extend(self.splits(hand.without(group).unwrap()).into_iter().map(|mut split| {
                split.push(group);
                split.sort();
                split
            }));
        }
        all
    }
}

fn any_deal(cards: usize) -> impl Strategy<Value = Hand> {
    let deck: Vec<Rank> = Hand::DECK.cards().collect();
    prop::sample::subsequence(deck, cards).prop_map(|cards| Hand::from_ranks(cards).unwrap())
}

/// Two to eight wild cards, and natural ones of a few neighbouring ranks for them to compete over.
fn any_rich_in_wilds() -> impl Strategy<Value = Holding> {
    let counts = prop::collection::vec(0..=4u8, 1..5);
    (counts, 0..8usize, 2..=4u8, 0..=4u8).prop_map(|(naturals, lowest, twos, aces)| {
        let mut counts = [0; 15];
        counts[lowest..][..naturals.len()].copy_from_slice(&naturals);
        (counts[Rank::Ace.index()], counts[Rank::Two.index()]) = (aces, twos);
        Hand::from_counts(&counts).unwrap().with_wilds("A,2".parse().unwrap()).unwrap()
    })
}

fn any_rules_and_costs() -> impl Strategy<Value = (Rules, Costs)> {
    let known = any_solver().prop_map(|solver| solver.rules().clone());
    prop_oneof![3 => known, 1 => any_rules()].prop_flat_map(any_costs)
}

fn check_plans(adviser: &Adviser, holding: Holding, brute: &mut BruteForce) {
    let (rules, costs) = (adviser.solver().rules(), adviser.costs().unwrap());
    let least = brute.least(holding.hand());
    assert_eq!(adviser.min_cost(holding).unwrap(), least.0);

    let plans: Vec<_> = adviser.plans(holding).unwrap().collect();
    assert_eq!(plans[0], adviser.plan(holding).unwrap());
    let splits: BTreeSet<_> = plans.iter().map(|plan| groups(plan)).collect();
    assert_eq!(splits.len(), plans.len());
    assert_eq!(splits, brute.splits(holding.hand()));
    for plan in plans.iter().take(20) {
        assert_eq!(total(costs, plan), least);
        for play in plan {
            let readings = rules.readings(in_deal_of(holding, play.cards()));
            assert!(readings.contains(play));
            assert!(!readings.iter().any(|r| costs.of(r) == costs.of(play) && r.beats(play)));
        }
    }
}

fn check_moves(adviser: &Adviser, holding: Holding, against: Option<Play>, brute: &mut BruteForce) {
    let moves = adviser.moves(holding, against).unwrap();
    let plain: HashMap<_, _> =
        adviser.solver().moves(holding, against).iter().map(|m| (m.play, m.plays_left)).collect();
    assert_eq!(moves.len(), plain.len());
    assert_eq!(moves.iter().map(|m| (m.play, m.plays_left)).collect::<HashMap<_, _>>(), plain);

    let rest = |m: &ddz::Move| holding.hand().without(m.cards()).unwrap();
    moves.iter().for_each(|m| assert_eq!(m.cost_left, brute.least(rest(m)).0, "{m:?}"));
    let order = |m: &ddz::Move| (!rest(m).is_empty(), m.cost_left);
    assert!(moves.is_sorted_by_key(order));
    let planned = groups(&adviser.plan(holding).unwrap());
    let tied = moves.iter().take_while(|m| order(m) == order(&moves[0]));
    if against.is_none() && tied.clone().any(|m| planned.contains(&m.cards())) {
        assert!(planned.contains(&moves[0].cards()));
    }

    let mut batch = MoveBatch::new();
    adviser.moves_batch([Turn::new(holding, against); 2], &mut batch).unwrap();
    assert_eq!(batch.best(1).map(|index| batch.get(index)), moves.first().copied());
    let costs_left: HashMap<_, _> = moves.iter().map(|m| (m.play, m.cost_left)).collect();
    assert_eq!(
        batch.moves(1).map(|m| (m.play, m.cost_left)).collect::<HashMap<_, _>>(),
        costs_left
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn plans_and_moves_match_brute_force(
        (rules, costs) in any_rules_and_costs(),
        holding in any_holding(20, 12),
        other in any_hand(8),
    ) {
        let mut brute = BruteForce::new(&rules, &costs, holding);
        let against = rules.plays(other).last().copied();
        let adviser = Adviser::new(Solver::new(rules), Some(costs));
        check_plans(&adviser, holding, &mut brute);
        check_moves(&adviser, holding, None, &mut brute);
        check_moves(&adviser, holding, against, &mut brute);
    }

    #[test]
    fn many_wild_cards_match_brute_force(
        (rules, costs) in any_rules_and_costs(),
        holding in any_rich_in_wilds().prop_filter("slow", |holding| holding.hand().len() <= 13),
    ) {
        let mut brute = BruteForce::new(&rules, &costs, holding);
        check_moves(&Adviser::new(Solver::new(rules), Some(costs)), holding, None, &mut brute);
    }

    /// A hand and what its moves leave number their parts differently.
    #[test]
    fn a_wild_move_leaves_the_least_cost_of_its_rest(
        (rules, costs) in any_rules_and_costs(),
        holding in any_wild(20),
    ) {
        let adviser = Adviser::new(Solver::new(rules), Some(costs));
        let moves = adviser.moves(holding, None).unwrap();
        for choice in moves.iter().step_by(moves.len() / 8 + 1) {
            let rest = in_deal_of(holding, holding.hand().without(choice.cards()).unwrap());
            assert_eq!(choice.cost_left, adviser.min_cost(rest).unwrap(), "{choice:?}");
        }
    }

    /// The solver's count shares nothing with this search, and reaches hands that brute force cannot.
    #[test]
    fn equal_costs_give_the_fewest_plays(solver in any_solver(), holding in any_holding(25, 25)) {
        let adviser = Adviser::new(solver.clone(), Some(Costs::from_toml("default = 7", "").unwrap()));
        let plays = solver.min_plays(holding);
        assert_eq!(adviser.min_cost(holding).unwrap(), 7 * i64::from(plays));
        let plan = adviser.plan(holding).unwrap();
        assert_eq!(plan.len(), usize::from(plays));
        assert_eq!(Hand::from_ranks(plan.iter().flat_map(|p| p.cards().cards())), Ok(holding.hand()));
    }

    #[test]
    fn no_kicker_is_higher_than_a_bare_play_that_it_could_swap_with(
        solver in any_solver(),
        hand in any_hand(25),
    ) {
        let adviser = Adviser::new(solver.clone(), Some(Costs::named("keep-bombs").unwrap()));
        let plan = adviser.plan(hand).unwrap();
        for bare in plan.iter().filter(|play| [Kind::Solo, Kind::Pair].contains(&play.kind())) {
            for carrier in &plan {
                let higher = carrier.kickers().subsets(bare.cards().len()).filter(|kicker| {
                    kicker.cards().all(|rank| rank > bare.rank() && kicker.cards().all(|r| r == rank))
                });
                for kicker in higher {
                    let swapped = carrier.cards().without(kicker).unwrap().with(bare.cards()).unwrap();
                    let readings = solver.rules().readings(swapped);
                    assert!(!readings.iter().any(|p| p.reading() == carrier.reading()), "{plan:?}");
                }
            }
        }
    }

    #[test]
    fn the_player_puts_no_bomb_first_while_other_plays_remain(
        holding in any_holding(20, 14),
        other in any_hand(6),
    ) {
        let adviser = adviser("rlcard", "player");
        let is_bomb = |play: &Play| play.kind().is_bomb();
        let only_bombs = adviser.plan(holding).unwrap().iter().all(is_bomb);
        for against in [None, adviser.solver().rules().plays(other).last().copied()] {
            let moves = adviser.moves(holding, against).unwrap();
            if let Some(first) = moves.first().filter(|m| m.play.as_ref().is_some_and(is_bomb)) {
                assert!(first.plays_left == 0 || against.is_none() && only_bombs, "{first:?}");
            }
        }
    }

    #[test]
    fn costs_survive_their_file((_, costs) in any_rules_and_costs(), holding in any_wild(9)) {
        let read = Costs::from_toml(&costs.to_toml(), "other").unwrap();
        assert_eq!(read.name(), costs.name());
        for play in solver("long-bombs").rules().plays(holding) {
            assert_eq!(read.of(&play), costs.of(&play));
        }
    }

    #[test]
    fn with_no_costs_the_adviser_is_its_solver(solver in any_solver(), holding in any_holding(30, 12)) {
        let adviser = Adviser::new(solver.clone(), None);
        assert_eq!(adviser.min_cost(holding).unwrap(), i64::from(solver.min_plays(holding)));
        assert_eq!(adviser.plan(holding).unwrap(), solver.plan(holding));
        assert!(adviser.plans(holding).unwrap().take(3).eq(solver.plans(holding).take(3)));
        assert_eq!(adviser.moves(holding, None).unwrap(), solver.moves(holding, None));
    }
}

/// The plan, and what some of the leads leave.
fn check_large(rules: Rules, costs: Costs, holding: Holding) -> i64 {
    let mut brute = BruteForce::new(&rules, &costs, holding);
    let adviser = Adviser::new(Solver::new(rules), Some(costs.clone()));
    let (least, plan) = (brute.least(holding.hand()), adviser.plan(holding).unwrap());
    assert_eq!(total(&costs, &plan), least);
    assert_eq!(Hand::from_ranks(plan.iter().flat_map(|p| p.cards().cards())), Ok(holding.hand()));
    let leads = adviser.moves(holding, None).unwrap();
    for lead in leads.iter().step_by(leads.len() / 10 + 1) {
        assert_eq!(lead.cost_left, brute.least(holding.hand().without(lead.cards()).unwrap()).0);
    }
    least.0
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn large_wild_hands_match_brute_force(
        (rules, costs) in any_rules_and_costs(),
        holding in any_wild(25).prop_filter("small", |holding| holding.hand().len() > 20),
    ) {
        check_large(rules, costs, holding);
    }
}

/// A search that lets any body take any kicker is far from the truth on these.
#[test]
fn cheap_carriers_that_lack_kickers_match_brute_force() {
    let no_jokers = Rules::from_toml("base = 'rlcard'\nkickers.trio_carries_jokers = false", "");
    for (rules, cheap, holding, cost) in [
        (no_jokers.unwrap(), "trio_solo", wild("4467778TJJJQQQQKKKAA2222B", "Q,2"), 16),
        (
            solver("house").rules().clone(),
            "four_two_solo",
            wild("334444588889999JQQK2222BR", "4,8"),
            22,
        ),
    ] {
        let costs = Costs::from_toml(&format!("default = 10\n{cheap} = 1"), "").unwrap();
        assert_eq!(check_large(rules, costs, holding), cost);
    }
}

/// The red joker would save the most as a kicker, but nothing here may carry it.
#[test]
fn a_plain_hand_with_useless_floors_matches_brute_force() {
    let rules =
        Rules::from_toml("base = 'rlcard'\nkickers.trio_carries_jokers = false", "").unwrap();
    let costs =
        "default = 10\ntrio_solo = 1\nsolo = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 9999]";
    check_large(
        rules,
        Costs::from_toml(costs, "").unwrap(),
        hand("333444555666777888TJQKA2R").into(),
    );
}

#[test]
fn replies_that_tie_carry_the_lower_kicker() {
    let replies =
        adviser("rlcard", "player").moves(hand("7778JJJQKKK"), play("rlcard", "TTT5")).unwrap();
    assert_eq!((replies[0].cards(), replies[1].cards()), (hand("8JJJ"), hand("JJJQ")));
    assert_eq!(replies[0].cost_left, replies[1].cost_left);
}

#[test]
fn bombs_are_kept() {
    for costs in Costs::NAMES {
        let adviser = adviser("rlcard", costs);
        assert!(text(&adviser.plan(hand("34555578TTQKKKAAR")).unwrap()).ends_with(" 5555"));
        let replies = adviser.moves(hand("334557799TTKKKBR"), play("rlcard", "Q")).unwrap();
        assert!(replies[0].play.is_none_or(|play| play.kind() == Kind::Solo));
        let last = adviser.moves(hand("BR"), play("rlcard", "Q")).unwrap();
        assert_eq!((last[0].cards(), last[0].cost_left), (hand("BR"), 0));
    }
}

#[test]
fn the_player_spends_low_cards_and_keeps_high_ones() {
    let adviser = adviser("rlcard", "player");
    for (cards, against, best) in [
        ("358KA2R", "", "3"),
        ("358KA2R", "6", "8"),
        ("358KA2R", "A", "2"),
        ("3334492", "", "333+44"),
        ("666T2", "", "666+T"),
        ("6662R", "", "666"),
        ("47222", "", "7"),
        ("3345AA", "K", "A"),
        ("334567899", "T", "pass"),
        ("356789TJQ2", "", "56789TJQ"),
        ("4444579", "K", "pass"),
    ] {
        let first = adviser.moves(hand(cards), play("rlcard", against)).unwrap()[0];
        assert_eq!(first.play.map_or("pass".into(), |play| play.to_string()), best, "{cards}");
    }
}

#[test]
fn the_player_keeps_the_bombs_of_most_deals() {
    let (adviser, mut runner) = (adviser("rlcard", "player"), TestRunner::deterministic());
    let (mut with_bombs, mut all_kept) = (0, 0);
    for _ in 0..2000 {
        let hand = any_deal(17).new_tree(&mut runner).unwrap().current();
        let bombs = |plays: Vec<Play>| plays.iter().filter(|play| play.kind().is_bomb()).count();
        let held = bombs(adviser.solver().rules().plays(hand));
        with_bombs += usize::from(held > 0);
        all_kept += usize::from(held > 0 && bombs(adviser.plan(hand).unwrap()) == held);
    }
    assert!(with_bombs > 300 && all_kept * 100 >= with_bombs * 85, "{all_kept} of {with_bombs}");
}

#[test]
fn a_wild_card_may_replace_a_natural_one_that_is_held() {
    let plan = |costs: &str, holding| {
        let costs = Costs::from_toml(costs, "").unwrap();
        text(&Adviser::new(solver("rlcard").clone(), Some(costs)).plan(holding).unwrap())
    };
    assert_eq!(plan("soft_bomb = -5", wild("33339", "9")), "3 3333");
    let two_soft_bombs = "soft_bomb = -5\nbomb = 9";
    assert_eq!(plan(two_soft_bombs, wild("77779999", "9")), "7777 7777");
    // Alone, the wild card would be a nine.
    let cheap_three = "solo = [-5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]\nsolo_chain = 0";
    assert_eq!(plan(cheap_three, wild("345679", "9")), "45678 3");
}

#[test]
fn a_hand_past_the_limit_is_refused() {
    let (adviser, large) = (adviser("noip", "player"), hand("33334444555566667777888899"));
    let error = adviser.plan(large).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OverLimit);
    assert_eq!(error.to_string(), "26 cards are over the limit of 25 under costs");
    assert_eq!(adviser.min_cost(large), Err(error.clone()));
    assert_eq!(adviser.moves(large, None), Err(error.clone()));
    assert_eq!(adviser.plans(large).err(), Some(error.clone()));

    let mut batch = MoveBatch::new();
    let turns = [hand("33"), large, hand("4")].map(|hand| Turn::new(hand, None));
    assert_eq!(adviser.moves_batch(turns, &mut batch), Err(error.at_row(1)));
    assert_eq!((batch.turns(), batch.costs_left().unwrap().len()), (1, 2));
}

#[test]
fn a_file_sets_kinds_ranks_and_lengths() {
    let costs = "
        soft_bomb = 3
        bomb = -2
        default = 9
        pair = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]
        [solo_chain]
        cost = 100
        per_length = -10
        6 = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]";
    let costs = Costs::from_toml(costs, "mine").unwrap();
    let cost = |cards| costs.of(&solver("rlcard").rules().read(wild(cards, "A"), None).unwrap());
    let cards = ["3", "22", "5555", "555A", "AAAA", "34567", "456789", "3456789"];
    assert_eq!(cards.map(cost), [9, 13, -2, 3, -2, 50, 2, 30]);

    let based = Costs::from_toml("base = 'keep-bombs'\nname = 'it\"s'\nrocket = 5", "").unwrap();
    assert_eq!(
        ["BR", "3333", "3"].map(|cards| based.of(&play("noip", cards).unwrap())),
        [5, -1, 0]
    );
    assert_eq!(Costs::from_toml(&based.to_toml(), "").unwrap().name(), "it\"s");
}

#[test]
fn a_file_overrides_its_base_key_by_key() {
    for (base, key, cards, cost) in [
        ("keep-bombs", "bomb = -5", "5555", -5),
        ("keep-bombs", "bomb = -5", "555A", 0),
        ("keep-bombs", "default = 4", "3", 4),
        ("keep-bombs", "default = 4", "BR", -1),
        ("player", "solo_chain.cost = 50", "345678", 56),
        ("player", "solo_chain.per_length = 2", "345678", 134),
        ("player", "solo_chain.5 = 7", "34567", 7),
        ("player", "solo_chain.5 = 7", "345678", 128),
        ("player", "solo_chain = 50", "345678", 50),
        ("player", "solo_chain.cost = 1_000_000_000", "345678", Costs::MAX_COST),
    ] {
        let costs = Costs::from_toml(&format!("base = '{base}'\n{key}"), "").unwrap();
        let play = solver("rlcard").rules().read(wild(cards, "A"), None).unwrap();
        assert_eq!(costs.of(&play), cost, "{key}: {cards}");
    }
}

#[test]
fn a_file_with_only_a_name_counts_plays() {
    assert_eq!(Costs::from_toml("name = 'mine'", ""), Costs::from_toml("default = 1", "mine"));
}

#[test]
fn a_fault_in_a_file_has_its_line() {
    for (faulty, english, chinese) in [
        ("solo_chian = 1", "did you mean \"solo_chain\"?", "是不是想写"),
        ("pair = [1, 2]", "pair takes 13 costs, one for each rank from 3 to 2", "需要 13 个"),
        ("solo_chain.5 = []", "takes 12 costs", "需要 12 个"),
        ("rocket = [1]", "a cost is a whole number, but rocket has [1]", "须是整数"),
        ("solo = 1.5", "a cost is a whole number", "须是整数"),
        ("solo.5 = 1", "a cost is a whole number", "须是整数"),
        ("bomb = -1000000001", "so that no total overflows", "溢出"),
        ("bomb = 99999999999999999999", "costs 99999999999999999999", "溢出"),
        ("default = -9223372036854775808", "so that no total overflows", "溢出"),
        ("pair_chain = { cost = 0, per_length = 900000000 }", "costs 1800000000", "溢出"),
        ("pair_chain.per_length = 1", "pair_chain.cost, which is not set", "没有设置"),
        ("solo_chain.13 = 1", "a length from 4 to 12", "4 到 12"),
        ("TRIO = 2", "trio is set twice", "两次"),
        ("base = 'players'", "did you mean \"player\"?", "是不是想写"),
        ("name = 3", "takes text in quotes", "带引号"),
        ("solo ＝ 3", "in \"solo ＝ 3\"", "不是有效的 TOML"),
    ] {
        let error =
            Costs::from_toml(&format!("# mine\r\ntrio = 1\r\n{faulty}\r\n"), "").unwrap_err();
        assert_eq!((error.kind(), error.place().line), (ErrorKind::BadCosts, Some(3)), "{faulty}");
        assert!(error.cause(Language::English).contains(english), "{error}");
        assert!(error.cause(Language::Chinese).contains(chinese), "{error}");
    }
    assert_eq!(Costs::from_toml("# nothing", "").unwrap_err().kind(), ErrorKind::BadCosts);
}

#[test]
fn a_name_or_a_file_is_opened() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/costs/player.toml");
    assert_eq!(Costs::open(file).unwrap(), Costs::open("Player").unwrap());
    assert_eq!(Costs::open("keep_bombs").unwrap_err().kind(), ErrorKind::UnknownName);
    assert_eq!(Costs::open("no/such.toml").unwrap_err().kind(), ErrorKind::Io);
    let rules = concat!(env!("CARGO_MANIFEST_DIR"), "/presets/noip.toml");
    let error = Costs::open(rules).unwrap_err();
    assert_eq!(
        (error.kind(), error.place().file.clone()),
        (ErrorKind::BadCosts, Some(rules.into()))
    );
}

#[test]
fn a_function_is_asked_once_and_its_error_comes_back() {
    let (rules, mut asked) = (Preset::RlCard.rules(), BTreeSet::new());
    Costs::from_fn(&rules, |kind, length, rank| {
        assert!(asked.insert((kind, length, rank)));
        1
    })
    .unwrap();
    let played = rules.plays(Hand::DECK).into_iter().map(|p| (p.kind(), p.length(), p.rank()));
    assert_eq!(asked, played.collect());

    let own = Error::new(ErrorKind::BadInput, ddz::bindings::message!("mine", "我的"));
    let failing = |_, _, rank| if rank == Rank::Two { Err(own.clone()) } else { Ok(1) };
    assert_eq!(Costs::try_from_fn(&rules, failing).unwrap_err(), own);
    assert_eq!(Costs::from_fn(&rules, |_, _, _| i64::MIN).unwrap_err().kind(), ErrorKind::BadCosts);
}

#[test]
#[ignore = "needs DDZ_SHARED"]
fn reference_hands() {
    let folder = std::env::var("DDZ_SHARED").expect("DDZ_SHARED names the reference data's folder");
    let table = std::fs::read_to_string(format!("{folder}/reference/costed_hands.tsv")).unwrap();
    assert!(table.lines().count() > 1000);
    let scrambled = |kind: Kind, length: usize, rank: Rank| {
        (7 * kind.name().len() + 3 * length + 5 * rank.index() + 1) as i64 % 23 - 4
    };
    for line in table.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let solver = solver(fields[0]);
        let both = [Costs::named("keep-bombs"), Costs::from_fn(solver.rules(), scrambled)];
        let [(bombs, keeping), (cost, plays)] = both.map(Result::unwrap).map(|costs| {
            let adviser = Adviser::new(solver.clone(), Some(costs.clone()));
            total(&costs, &adviser.plan(hand(fields[1])).unwrap())
        });
        assert_eq!(format!("{} {keeping} {cost} {plays}", -bombs), fields[2..].join(" "), "{line}");
    }
}
