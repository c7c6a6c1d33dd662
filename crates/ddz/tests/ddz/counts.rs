//! The fewest plays, by every method.

use ddz::{ErrorKind, Hand, Holding, Method, Preset, Rank, Rules, Solver, WildRanks};
use proptest::prelude::*;

use crate::support::*;

macro_rules! every_method_gives {
    ($($name:ident: $rules:literal $hand:literal => $plays:literal,)*) => {$(
        #[test]
        fn $name() {
            for method in Method::ALL {
                assert_eq!(solver($rules).min_plays_by(method, hand($hand)), Ok($plays), "{method}");
            }
        }
    )*};
}

every_method_gives! {
    an_empty_hand_takes_no_plays: "noip" "" => 0,
    a_four_carries_two_pairs_beside_spare_trios: "noip" "3444455777TTTKKBR" => 4,
    a_four_carries_a_four_as_two_pairs: "noip" "AAAA2222" => 1,
    fours_and_trios_must_be_split: "noip" "333466667779TTJQQQQKKK" => 4,
    a_four_is_split_beside_a_joker: "noip" "3333444422B" => 2,
    the_jokers_are_no_pair_kicker: "noip" "333BR" => 2,
    the_jokers_are_two_solo_kickers: "noip" "3333BR" => 1,
    two_solo_kickers_may_share_a_rank: "noip" "333355" => 1,
    the_rocket_stays_whole_beside_a_full_house: "noip" "33344BR" => 2,
    douzero_has_no_joker_pair: "douzero" "333BR" => 2,
    a_four_is_not_two_pair_wings: "douzero" "3333444555" => 2,
    two_fours_and_a_joker_take_two_plays: "douzero" "33332222B" => 2,
    douzero_takes_both_jokers_as_wings: "douzero" "666777BR" => 1,
    rlcard_does_not_take_both_jokers_as_wings: "rlcard" "666777BR" => 2,
    twos_are_not_next_to_aces: "rlcard" "QQQKKKAAA222" => 1,
    a_shuttle_carries_four_solos: "botzone" "333344445678" => 1,
    an_openspiel_four_carries_nothing: "openspiel" "333356" => 3,
}

/// Each rule set's number of plays, and the checksums over all hands of 9, 14 and 52 cards, as an
/// independent dynamic program over the engines' own play lists gave them.
#[rustfmt::skip]
const WHOLE_DECK: [(&str, usize, [u64; 3]); 7] = [
    ("noip", 2_825, [0xf810_913e_bfc6_2351, 0x9fb9_ccc5_d9f6_3630, 0xffa2_3bf4_722f_b25b]),
    ("rlcard", 27_471, [0x3a43_ac16_4f26_6a49, 0x94c6_c475_e2ba_df1d, 0xa6e3_0b2a_8238_8423]),
    ("douzero", 29_984, [0x89bb_e4b2_4f8f_301a, 0xc5f1_e2e4_429a_875f, 0x8695_1b21_5109_07ce]),
    ("openspiel", 25_661, [0x9e31_648c_5f4f_c1da, 0x76df_0b69_c740_7e38, 0xa6e3_0b2a_8238_8423]),
    ("botzone", 34_323, [0x89bb_e4b2_4f8f_301a, 0x2cf1_2065_40e8_9d92, 0x7fe8_89ba_2ecf_e969]),
    ("pagat", 12_654, [0x3a43_ac16_4f26_6a49, 0x15c3_136c_ac67_b234, 0xb9eb_270a_20a6_7df5]),
    ("noip-joker-pair", 2_994, [0x409d_60a9_13ae_6a6a, 0xc1e6_da86_d998_314b, 0x82d7_9cec_181e_eae3]),
];

#[test]
fn play_lists_have_their_known_sizes() {
    for (name, plays, _) in WHOLE_DECK {
        assert_eq!(solver(name).rules().plays(Hand::DECK).len(), plays, "{name}");
    }
}

#[test]
fn all_hands_of_three_sizes_give_their_known_checksums() {
    for (name, _, checksums) in WHOLE_DECK {
        let found = [9, 14, 52].map(|cards| solver(name).census(cards, |_| ()).unwrap().checksum);
        assert_eq!(found, checksums, "{name}");
    }
}

#[test]
fn all_hands_of_the_sizes_that_are_dealt_give_their_known_checksums() {
    let known = [
        ("noip", 17, 0xa525_c1f0_1cd3_3d82),
        ("noip", 20, 0x94ba_43a5_843e_2768),
        ("noip", 23, 0x74ec_c7e8_a86b_8242),
        ("rlcard", 17, 0x22b3_5427_7584_a854),
        ("rlcard", 20, 0x8f3f_d648_d060_1563),
        ("douzero", 17, 0x8b33_8b1a_2d93_cf36),
        ("douzero", 20, 0xb409_96f5_0cb0_6afe),
        ("openspiel", 17, 0xe074_297c_74bc_eca6),
        ("openspiel", 20, 0x9300_5654_cf6a_5463),
        ("botzone", 17, 0x6577_7171_4d29_f2d8),
        ("botzone", 20, 0xfa4a_a1d4_ae32_43f0),
    ];
    for (name, cards, checksum) in known {
        assert_eq!(
            solver(name).census(cards, |_| ()).unwrap().checksum,
            checksum,
            "{name} {cards}"
        );
    }
}

#[test]
fn each_house_list_has_its_known_size_and_its_own_plays() {
    let lists = [
        ("botzone-1", 21_421, "3333444456", 1),
        ("distinct-wings", 13_706, "33344455", 2),
        ("distinct-on-fours", 31_959, "3334445555", 1),
        ("any-wings", 93_705, "333444555577", 1),
        ("no-high-kickers", 12_070, "3332", 2),
    ];
    for (name, size, cards, plays) in lists {
        let found =
            (solver(name).rules().plays(Hand::DECK).len(), solver(name).min_plays(hand(cards)));
        assert_eq!(found, (size, plays), "{name}");
    }
}

#[test]
fn wild_cards_of_both_ranks_need_a_natural_one_or_to_be_a_bomb() {
    let cases = [
        ("78", 2),
        ("778", 2),
        ("7788", 1),
        ("378", 1),
        ("78B", 3),
        ("78BR", 3),
        ("77788", 1),
        ("777788", 1),
    ];
    for (cards, plays) in cases {
        assert_eq!(solver("rlcard").min_plays(wild(cards, "7,8")), plays, "{cards}");
    }
    assert_eq!(
        ["rlcard", "long-bombs"].map(|name| solver(name).min_plays(wild("3333777", "7"))),
        [2, 1]
    );
    assert_eq!(kind_of("7 7".parse::<WildRanks>()), "bad_wild");
    assert_eq!(kind_of("7,8,9".parse::<WildRanks>()), "bad_wild");
}

#[test]
fn jokers_that_go_alone_do_not_defeat_the_search() {
    let lone_jokers = "base = 'douzero'\nmost_cards = 12\nplays.rocket = false\n\
        kickers = { trio_carries_jokers = false, four_carries_jokers = false }";
    // The other 52 cards need five plays of 12.
    assert_eq!(Solver::new(Rules::from_toml(lone_jokers, "").unwrap()).min_plays(Hand::DECK), 7);
}

#[test]
fn twos_that_are_no_kickers_may_still_carry_some() {
    let solver = Solver::new(Rules::from_toml("base = 'noip'\nkickers.twos = false", "").unwrap());
    let plays = ["33322", "3222", "342222"].map(|cards| solver.min_plays(hand(cards)));
    assert_eq!(plays, [2, 1, 1]);
    assert_eq!(solver.min_plays(hand("3922").with_wild(Rank::Nine).unwrap()), 1);
}

#[test]
fn three_twos_that_go_alone_are_no_bomb() {
    let lone_twos = "base = 'botzone'\nmost_cards = 16\nkickers.twos = false\n\
        plays = { pair = false, trio = false, trio_solo = false, trio_pair = false }";
    let solver = Solver::new(Rules::from_toml(lone_twos, "").unwrap());
    // Twelve fours are three shuttles, and the twos are three solos or one bomb.
    let plays = ["2BR", "BR"].map(|gone| solver.min_plays(Hand::DECK.without(hand(gone)).unwrap()));
    assert_eq!(plays, [6, 4]);
}

#[test]
fn rules_with_a_presets_plays_use_its_table() {
    let has_table =
        |text: &str| Solver::new(Rules::from_toml(text, "mine").unwrap()).table().is_some();
    assert!(Preset::ALL.iter().all(|preset| Solver::new(preset.rules()).table().is_some()));
    assert!(has_table("base = 'noip'\nmost_cards = 40\nkickers.solos_of_one_rank = 4"));
    assert!(has_table("base = 'rlcard'\nplays.long_bomb = true"));
    assert!(!has_table("base = 'rlcard'\nkickers.twos = false"));
    assert_eq!(solver("long-bombs").table().unwrap().rules().name(), "long-bombs");
}

#[test]
fn a_method_that_does_not_apply_says_why() {
    let (noip, pagat) = (solver("noip"), solver("pagat"));
    for (refusal, cause) in [
        (noip.min_plays_by(Method::Table, Hand::DECK), "up to 23 cards, but the hand has 54"),
        (noip.min_plays_by(Method::Exhaustive, Hand::DECK), "up to 40 cards, but the hand has 54"),
        (noip.min_plays_by(Method::Table, wild("34", "3")), "cannot look up wild cards"),
        (pagat.min_plays_by(Method::Table, hand("3")), "the pagat rules have no table"),
    ] {
        let error = refusal.unwrap_err();
        assert!(
            error.kind() == ErrorKind::BadMethod && error.to_string().contains(cause),
            "{error}"
        );
    }
    assert_eq!(noip.min_plays(Hand::DECK), 3);
}

#[test]
fn wild_cards_may_make_a_fifth_card_of_a_rank() {
    assert_eq!(solver("openspiel").min_plays(wild("3455556799", "9")), 2);
    assert_eq!(solver("openspiel").min_plays(wild("345555679", "9")), 2);
    assert_eq!(solver("openspiel").min_plays(wild("33339", "9")), 2);
}

#[test]
fn a_wild_card_is_never_a_joker() {
    assert_eq!(solver("noip").min_plays(wild("9B", "9")), 2);
    assert_eq!(kind_of(hand("3").with_wild(Rank::RedJoker)), "bad_wild");
    assert_eq!(kind_of(Hand::DECK.with_wild(Rank::Two)), "over_limit");
}

#[test]
fn threads_share_one_solver() {
    let solver = Solver::without_table(Preset::Botzone.rules());
    let hands: Vec<Hand> = hand("3333444455556667789TJQ22BR").subsets(20).collect();
    let expected: Vec<u8> =
        hands.iter().map(|&h| super::support::solver("botzone").min_plays(h)).collect();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope
                .spawn(|| assert!(hands.iter().map(|&h| solver.min_plays(h)).eq(expected.clone())));
        }
    });
}

fn assert_methods_agree(solver: &Solver, holding: Holding) {
    let expected = solver.min_plays_by(Method::Exhaustive, holding).unwrap();
    assert_eq!(solver.min_plays_by(Method::Search, holding), Ok(expected));
    assert_eq!(solver.min_plays(holding), expected);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn methods_agree(solver in any_solver(), holding in any_holding(23, 18)) {
        assert_methods_agree(solver, holding);
    }

    #[test]
    fn the_table_does_not_change_a_search(solver in any_solver(), holding in any_holding(54, 30)) {
        assert_eq!(solver.min_plays_by(Method::Search, holding), Ok(solver.min_plays(holding)));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn methods_agree_under_any_rules(
        rules in any_rules(),
        holdings in proptest::collection::vec(any_holding(24, 16), 20),
    ) {
        let solver = Solver::new(rules);
        holdings.into_iter().for_each(|holding| assert_methods_agree(&solver, holding));
    }

    #[test]
    fn a_batch_is_its_hands_one_by_one(
        solver in any_solver(),
        hands in proptest::collection::vec(any_hand(26), 0..600),
    ) {
        let mut plays = vec![0; hands.len()];
        solver.min_plays_batch(&hands, &mut plays);
        assert!(hands.iter().map(|&hand| solver.min_plays(hand)).eq(plays));
    }
}
