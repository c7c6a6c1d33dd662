//! The rule vocabulary, and its errors.

use ddz::{Costs, ErrorKind, Hand, Kind, Language, Method, Preset, Rules, Setting, Solver, Value};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::support::*;

#[test]
fn each_house_rule_changes_its_own_plays() {
    let cases = [
        ("plays.trio_pair = false", "33344", 2, 1),
        ("plays.trio = false", "333", 2, 1),
        ("kickers.four_carries_jokers = false", "33334B", 3, 1),
        ("kickers.four_carries_jokers = false", "333B", 1, 1),
        ("kickers.trio_carries_jokers = false", "333B", 2, 1),
        ("chains.pair.shortest = 2", "3344", 1, 2),
        ("chains.solo.longest = 5", "345678", 2, 1),
        ("most_cards = 10", "334455667788", 2, 1),
    ];
    for (setting, cards, plays, plays_in_base) in cases {
        let house =
            Solver::new(Rules::from_toml(&format!("base = 'rlcard'\n{setting}"), "").unwrap());
        let found = [&house, solver("rlcard")].map(|solver| solver.min_plays(hand(cards)));
        assert_eq!(found, [plays, plays_in_base], "{setting}");
    }
}

#[test]
fn an_error_names_its_line_and_cause() {
    let cases = [
        ("", 1, "a lone card cannot be played"),
        ("base = 'douzer'", 1, "did you mean \"douzero\""),
        ("base = 'noip'\n\nmost_card = 20", 3, "did you mean \"most_cards\""),
        ("base = 'noip'\n[plays]\ntrio_par = false", 3, "did you mean \"plays.trio_pair\""),
        ("base = 'noip'\n[plays]\ntrio = 'no'", 3, "takes true or false, not 'no'"),
        ("base = 'noip'\n[plays]\ntrio = true\nTrio = false", 3, "trio is set twice"),
        ("base = 'noip'\n[plays]\nsolo = false", 3, "a lone card cannot be played"),
        ("base = 'noip'\n[plays]\nbomb = false", 3, "every rule set has bombs"),
        ("base = 'noip'\n[chains]\npair = 2", 3, "such as chains.pair.shortest"),
        ("base = 'noip'\nchains.solo.shortest = 13", 2, "takes 4 to 12"),
        ("base = 'noip'\nchains.solo.longest = 4", 2, "longer than the longest"),
        ("base = 'noip'\nchains.four.shortest = 2", 2, "the rules allow none"),
        ("base = 'noip'\nmost_cards = 6", 2, "four_two_pair takes at least 8 cards"),
        ("base = 'rlcard'\nchains.trio.shortest = 5", 2, "at least 25 cards, but most_cards is 20"),
        ("base = 'noip'\nkickers.solos_of_one_rank = -1", 2, "takes 1 to 4"),
        (
            "base = 'openspiel'\n[kickers]\ntrio_carries_jokers = false\njokers_as_pair = true",
            4,
            "no play",
        ),
        ("base = 'noip'\nname = \"a\\u001bb\"", 2, "no control characters"),
        ("base = 'noip'\n[plays", 2, "`]`"),
    ];
    for (text, line, cause) in cases {
        let error = Rules::from_toml(text, "house").unwrap_err();
        assert!(
            error.place().line == Some(line) && error.to_string().contains(cause),
            "{text}: {error}"
        );
        assert!(error.message(Language::Chinese).starts_with(&format!("第 {line} 行：")));
        assert_ne!(error.cause(Language::Chinese), error.cause(Language::English));
    }
}

#[test]
fn rules_built_as_values_are_those_of_the_file() {
    let built = (Preset::RlCard.rules().to_builder().name("house"))
        .set(Setting::Play(Kind::Trio), false)
        .set(Setting::Play(Kind::TrioPair), false)
        .set(Setting::ShortestPairChain, 2)
        .set("kickers.four_carries_jokers".parse().unwrap(), false);
    assert_eq!(&built.clone().build().unwrap(), solver("house").rules());
    let wrong = [
        (Setting::MostCards, Value::Number(3)),
        (Setting::MostCards, true.into()),
        (Setting::Play(Kind::Solo), false.into()),
    ];
    for (setting, value) in wrong {
        assert_eq!(
            built.clone().set(setting, value).build().unwrap_err().kind(),
            ErrorKind::BadRules
        );
    }
}

#[test]
fn changed_rules_do_not_keep_the_name_of_their_base() {
    let base = || Preset::RlCard.rules().to_builder();
    let changed = || base().set(Setting::ShortestPairChain, 2);
    let names =
        [base(), changed(), changed().name("ours")].map(|b| b.build().unwrap().name().to_owned());
    assert_eq!(names, ["rlcard", "custom", "ours"]);
}

#[test]
fn a_file_in_gbk_is_refused_unless_only_its_comments_are() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let saved = |name: &str, parts: &[&[u8]]| {
        std::fs::write(folder.join(name), parts.concat()).unwrap();
        folder.join(name)
    };
    // 房规, and 癞淺, whose last byte is a backslash.
    for gbk in [b"\xb7\xbf\xb9\xe6", b"\xf1\xae\x9c\x5c"] {
        let rules = Solver::open(saved("gbk.toml", &[b"base = 'noip'\nname = \"", gbk, b"\""]));
        let costs = Costs::open(saved("gbk.toml", &[b"base = 'player'\nname = \"", gbk, b"\""]));
        for error in [rules.unwrap_err(), costs.unwrap_err()] {
            assert!(error.to_string().ends_with("save the file as UTF-8"), "{error}");
        }
        let commented = Solver::open(saved("gbk.toml", &[b"base = 'noip' # ", gbk])).unwrap();
        assert_eq!(commented.rules().name(), "gbk");
    }
}

#[test]
fn the_source_of_an_error_is_the_systems() {
    let error = Solver::open("no/such.toml").unwrap_err();
    let source = std::error::Error::source(&error).unwrap().downcast_ref::<std::io::Error>();
    assert_eq!(source.unwrap().kind(), std::io::ErrorKind::NotFound);
}

#[test]
fn the_manual_lists_every_setting() {
    let manual = include_str!("../../../../docs/rules.md");
    for setting in Setting::all() {
        let listed = match setting {
            Setting::Play(kind) => kind.name(),
            _ if setting.key().starts_with("chains.") => setting.key().rsplit('.').next().unwrap(),
            _ => setting.key(),
        };
        assert!(manual.contains(&format!("{listed}`")), "{setting}");
    }
}

#[test]
fn a_name_stays_text() {
    let rules = Rules::from_toml("base = 'noip'", "我们\"\\ '\n[x]").unwrap();
    assert_eq!(Rules::from_toml(&rules.to_toml(), "").unwrap().name(), "我们\"\\ '[x]");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn printed_rules_read_back_the_same(
        rules in any_rules(),
        dropped in subsequence(Kind::ALL.to_vec(), 0..8),
    ) {
        // Dropping a kind of chain leaves its lengths with nothing to apply to.
        let without = |rules: Rules, kind| {
            rules.to_builder().set(Setting::Play(kind), false).build().unwrap_or(rules)
        };
        let rules = dropped.into_iter().fold(rules, without);
        assert_eq!(Rules::from_toml(&rules.to_toml(), "").unwrap(), rules);
    }

    #[test]
    fn a_damaged_file_is_refused_or_works(
        preset in select(Preset::ALL.to_vec()),
        place: Index,
        cut in 0..6usize,
        insert in "[0-9]{1,2}|true|false|[\n=.\"\\[\\]#a-z]{0,3}",
        cards in any_hand(20),
    ) {
        let mut text = preset.toml().to_owned();
        let place = place.index(text.len() - cut);
        text.replace_range(place..place + cut, &insert);
        match Rules::from_toml(&text, "") {
            Ok(rules) => {
                assert_eq!(Rules::from_toml(&rules.to_toml(), "").unwrap(), rules);
                let solver = Solver::new(rules);
                let plan = solver.plan(cards);
                assert_eq!(Ok(plan.len() as u8), solver.min_plays_by(Method::Exhaustive, cards));
                assert_eq!(Hand::from_ranks(plan.iter().flat_map(|play| play.cards())), Ok(cards));
                assert!(plan.iter().all(|play| solver.rules().readings(play.cards()).contains(play)));
            }
            Err(error) => assert!(error.place().line.unwrap() <= text.lines().count() + 1),
        }
    }
}
