//! Positions whose answers come from another program.

use std::collections::BTreeSet;
use std::path::Path;

use ddz::Solver;
use ddz_game::{Game, Position};

use crate::{game, hand};

/// The cards of each winning move, or `pass`.
fn winning_cards(game: &Game) -> BTreeSet<String> {
    let moves = game.winning_moves().unwrap().into_iter();
    moves.map(|play| play.map_or("pass".into(), |play| play.cards().to_string())).collect()
}

#[test]
fn faults_of_other_solvers_are_not_made() {
    // A memo keyed by a 32-bit hash loses this one.
    assert!(game("3445559JQK 346668TJQKBR").wins().unwrap());
    // A pair chain can be answered, and a bomb only by a higher one.
    assert!(!game("3445566 778899").wins().unwrap());
    assert!(!game("34444 5555").wins().unwrap());
    assert_eq!(winning_cards(&game("35555 4444")), ["5555".to_owned()].into());
}

#[test]
#[ignore = "needs DDZ_SHARED"]
fn the_reference_endgames_have_their_winning_moves() {
    let folder = Path::new(&std::env::var_os("DDZ_SHARED").unwrap()).join("reference");
    for file in ["endgames.tsv", "published_endgames.tsv"] {
        let text = std::fs::read_to_string(folder.join(file)).unwrap();
        assert!(text.lines().count() > 60);
        for line in text.lines().skip(1) {
            let fields: Vec<&str> = line.split('\t').collect();
            let position = Position {
                landlord: fields[2].parse().unwrap(),
                against: fields[3].trim_matches('-').parse().unwrap(),
                passed: fields[4] == "1",
                ..Position::new(fields[1].split(',').map(hand))
            };
            let game = Game::new(&Solver::open(fields[0]).unwrap(), &position).unwrap();
            let expected = fields[5].split(' ').filter(|&cards| cards != "-").map(String::from);
            assert_eq!(winning_cards(&game), expected.collect(), "{line}");
            assert_eq!(game.wins().unwrap(), fields[5] != "-", "{line}");
        }
    }
}
