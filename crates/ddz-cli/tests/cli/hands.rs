//! `solve`, `moves` and `census`.

use serde_json::json;

use crate::support::*;

#[test]
fn solve_takes_a_hand_in_several_arguments() {
    let solution = ddz("solve a ♠5 7,8，9 10 j A --json").json();
    assert_eq!((&solution["rules"], &solution["hand"]), (&json!("noip"), &json!("5789TJAA")));
    assert_eq!((&solution["plays"], solution["plans"].as_array().unwrap().len()), (&json!(3), 1));
    let chain = json!({"kind": "solo_chain", "cards": "789TJ", "body": "789TJ", "kickers": ""});
    assert!(has_all_of(&solution["plans"][0][0], &chain));
}

#[test]
fn solve_lists_all_plans() {
    assert_eq!(ddz("solve JJQKA222 --all --json").json()["plans"].as_array().unwrap().len(), 4);
    assert!(ddz("solve JJQKA222 --all").ok().ends_with("\n4 shortest plans\n"));
}

#[test]
fn wild_cards_show_what_they_stand_for() {
    let play = &ddz("solve 34579 --wild 9 --json").json()["plans"][0][0];
    assert_eq!((&play["cards"], &play["as"]), (&json!("34579"), &json!("34567")));
    ddz("solve 3 --wild 大王").fails(2, "a joker cannot be wild");
    ddz("solve 3333444455556666777788889999TTTT --wild 3").fails(2, "over the limit of 30");
}

#[test]
fn moves_end_with_the_pass_when_nothing_beats() {
    let moves = ddz("moves TTTT --against DX --json").json();
    assert!(has_all_of(&moves["moves"], &json!([{"kind": "pass", "cards": "", "plays_left": 1}])));
    ddz("moves 33 --against 34").fails(2, "\"34\" is not a play under the noip rules");
}

#[test]
fn moves_say_how_they_read_the_play_on_the_table() {
    let line = "moves 777888999TJQ --rules douzero --against 333444555666";
    assert!(ddz(line).ok().contains("read as trio_chain:3"));
    let named = ddz(&format!("{line} --reading trio_solo_chain --json")).json();
    assert_eq!(named["against"]["reading"], "trio_solo_chain:4");
    assert_eq!(named["moves"][0]["cards"], "777888999TJQ");
}

#[test]
fn no_cards_on_the_table_are_a_free_lead() {
    let lead = ddz("moves 3K --json").ok();
    for against in ["=", "=pass", "=不出", "=, --reading pair"] {
        assert_eq!(ddz(&format!("moves 3K --json --against{against}")).ok(), lead);
    }
}

#[test]
fn two_ranks_may_be_wild_and_make_long_bombs() {
    let solution = ddz("solve 34588J --wild 8,J --json").json();
    assert_eq!((&solution["wild"], &solution["plays"]), (&json!("8,J"), &json!(1)));
    let line = "solve 555578 --wild 7,8 --rules examples/rules/long-bombs.toml";
    let printed = ddz(line).ok();
    assert!(printed.contains("with 7 and 8 wild") && printed.contains("5555[7=5][8=5]  long bomb"));
    ddz("solve 3 --wild 7,8,9").fails(2, "at most two ranks");
}

#[test]
fn costs_choose_the_plan_and_order_the_moves() {
    let line = "solve 34555578TTQKKKAAR --rules rlcard --costs keep-bombs";
    let solution = ddz(&format!("{line} --json")).json();
    let plan = solution["plans"][0].as_array().unwrap();
    assert!(plan.iter().any(|play| play["kind"] == "bomb") && solution["plays"] == plan.len());
    assert!(solution["fewest_plays"].as_u64() < solution["plays"].as_u64());
    assert!(ddz(line).ok().contains(&format!("and costs {}\n", solution["cost"])));

    let hints = ddz("moves 334557799TTKKKBR --against Q --costs player --json").json();
    assert!(hints["moves"][0]["kind"] != "rocket" && hints["moves"][0]["cost_left"].is_i64());
    ddz("solve 3 --costs playr").fails(2, "did you mean \"player\"?");
}

#[test]
fn the_ordinary_game_is_mentioned_only_where_it_helps() {
    let mentions =
        |line| ddz(line).ok().contains("1 play in the ordinary game, which is --rules rlcard");
    assert!(mentions("solve KKKAAA69") && mentions("moves KKKAAA69"));
    assert!(!mentions("solve KKKAAA69 --rules noip") && !mentions("solve KKKAAA69 --json"));
    assert!(!mentions("solve KKKAAA"));
}

#[test]
fn an_error_in_json_has_its_kind_and_place() {
    let printed = ddz("moves 33 --against 小王Z --json").fails(2, "\n  小王Z\n      ^");
    let error =
        json!({"error": {"kind": "not_a_card", "argument": "against", "characters": [2, 3]}});
    assert!(has_all_of(&serde_json::from_str(&printed).unwrap(), &error), "{printed}");
    assert_eq!(ddz("census --cards 30 --json").json()["error"]["kind"], "over_limit");
}

#[test]
fn colour_is_for_terminals() {
    assert!(!ddz("solve 3334").ok().contains('\x1b'));
    let forced = command()
        .args(["solve", "3334"])
        .env_remove("NO_COLOR")
        .env("CLICOLOR_FORCE", "1")
        .output();
    assert!(forced.unwrap().stdout.contains(&0x1b));
}

#[test]
fn census_counts_hands_and_deals() {
    let rows =
        json!([{"plays": 1, "hands": 14, "deals": 79}, {"plays": 2, "hands": 104, "deals": 1352}]);
    assert_eq!(ddz("census --cards 2 --json").json()["by_plays"], rows);
    ddz("census --cards 30").fails(2, "the limit is 0 to 23 cards");
    ddz("census --cards 55").fails(2, "45 to 54");
}
