//! What earlier releases wrote, or users wrote for them. Never write the files in `tests/released` again:
//! `house` is from the first release, and `newer` and `costs` are from the second.

use ddz::{Adviser, Costs, Hand, Holding, Method, Preset, Rank, Rules, Solver};

fn path(file: &str) -> String {
    format!("{}/tests/released/{file}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn rule_files_and_tables_keep_their_meaning() {
    let open = |name, ending| Solver::open(path(&format!("{name}.{ending}"))).unwrap();
    assert_eq!(open("house", "toml").rules().plays(Hand::DECK).len(), 27_001);
    for (name, expected) in [
        ("house", [0x24b0_95a8_c302_fc9a, 0x24c0_0d8f_447d_a10e]),
        ("newer", [0xa835_6716_6b51_4c1b, 0xe5b6_bdf6_42e3_1b2b]),
    ] {
        let (from_file, from_table) = (open(name, "toml"), open(name, "ddzt"));
        assert_eq!(from_file.rules(), from_table.rules());
        assert_eq!(from_table.table().unwrap().max_cards(), 7);
        for solver in [from_file, from_table] {
            assert_eq!(
                [7, 9].map(|cards| solver.census(cards, |_| ()).unwrap().checksum),
                expected
            );
        }
    }
}

#[test]
fn a_cost_file_keeps_its_meaning() -> Result<(), ddz::Error> {
    let costs = Costs::open(path("costs.toml"))?;
    let adviser = Adviser::new(Solver::preset(Preset::RlCard), Some(costs));
    assert_eq!(adviser.min_cost("3456789JJJJ2BR".parse::<Hand>()?)?, -29);
    assert_eq!(adviser.min_cost("34567KKK9".parse::<Hand>()?.with_wild(Rank::Nine)?)?, 15);
    Ok(())
}

#[test]
fn a_general_limit_on_kickers_still_covers_fours() {
    let rules = Rules::from_toml("base = 'rlcard'\nkickers.solos_of_one_rank = 1", "").unwrap();
    assert!(rules.readings("333355".parse::<Hand>().unwrap()).is_empty());
}

#[test]
fn chain_lengths_may_be_a_list() {
    let [list, keys] = ["[2, 5]", "{ shortest = 2, longest = 5 }"].map(|lengths| {
        Rules::from_toml(&format!("base = 'noip'\nchains.pair = {lengths}"), "").unwrap()
    });
    assert_eq!(list, keys);
}

#[test]
fn the_examples_of_the_first_manual_work() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::from_toml("base = 'rlcard'\nchains.pair.shortest = 2", "house")?;
    let hand: Hand = "3 3 4 9 K K K 小王".parse()?;
    let plan = Solver::new(rules).plan(hand.with_wild(Rank::Nine)?);
    assert_eq!(plan.iter().map(|play| play.to_string()).collect::<Vec<_>>(), ["3344", "KKK+B"]);

    let solver = Solver::preset(Preset::DouZero);
    let on_table = solver.rules().read("99".parse::<Hand>()?, None)?;
    let moves = solver.moves("34567QQ".parse::<Hand>()?, Some(on_table));
    assert_eq!((moves[0].cards().to_string(), moves[0].plays_left), ("QQ".to_owned(), 1));
    assert_eq!(moves[1].play, None);

    let holding = Holding::new("34579".parse()?, Some(Rank::Nine))?;
    assert_eq!(
        (holding.wild_ranks().ranks().next(), solver.min_plays_by(Method::Search, holding)?),
        (Some(Rank::Nine), 1)
    );
    Ok(())
}
