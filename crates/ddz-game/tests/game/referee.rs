use ddz::{Against, ErrorKind, Kind, Solver};
use ddz_game::{Game, Position, Seat};
use proptest::prelude::*;

use crate::strategies::{any_rules, seeded};
use crate::{deal, hand, position, start};

fn play(game: &mut Game, text: &str) -> Result<String, ddz::Error> {
    let play = game.play(text.parse::<Against>().unwrap())?;
    Ok(play.map_or("pass".to_owned(), |play| play.to_string()))
}

#[test]
fn impossible_positions_name_their_cause() {
    let three = || position("33 44 #5", "");
    let cases = [
        (position("33", ""), "two or three hands, not 1"),
        (position("3 4 5 6", ""), "two or three hands, not 4"),
        (position("33 #0", ""), "the second hand is empty"),
        (position("333 33", ""), "5 of 3"),
        (position("R 4", "R"), "2 of R"),
        (position("33 #30 #23", ""), "53 cards, but only 52"),
        (position("33334444555566667777888899 #1", ""), "26 cards"),
        (position("33 44", "56"), "not a play"),
        (Position { played: hand("333"), ..three() }, "5 of 3"),
        (Position { landlord: 3, ..three() }, "landlord is 3"),
        (Position { turn: 7, ..three() }, "turn is 7"),
        (Position { passed: true, ..three() }, "nobody passes on a lead"),
        (Position { passed: true, ..position("33 44", "5") }, "your own"),
        (Position::new([usize::MAX, usize::MAX]), "only 54"),
    ];
    for (position, cause) in cases {
        let message = start(&position).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let cases = [
        ("3455 #2", "", "pass", "cannot pass"),
        ("3455 #2", "", "6", "not in the hand"),
        ("3455 #2", "", "34", "not a play"),
        ("3455 #2", "4", "4", "does not beat 4"),
        ("3455 #2", "4", "55", "does not beat 4"),
        ("#2 3455", "", "555", "too many of 5"),
        ("#2 3455", "", "666", "has 2"),
    ];
    for (hands, against, text, cause) in cases {
        let mut game = start(&position(hands, against)).unwrap();
        let before = game.position();
        let message = play(&mut game, text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
        assert_eq!(game.position(), before);
    }
}

#[test]
fn turns_go_round_until_a_hand_is_empty() {
    let mut game = start(&Position { landlord: 1, ..position("35 #3 6K", "") }).unwrap();
    let mut states = Vec::new();
    for text in ["3", "4", "K", "pass", "pass", "6"] {
        play(&mut game, text).unwrap();
        states.push((game.turn(), game.played_by(), game.passed(), game.winner()));
    }
    let (none, two) = (None, Some(2));
    let expected = [
        (1, Some(0), false, none),
        (2, Some(1), false, none),
        (0, two, false, none),
        (1, two, true, none),
        (2, none, false, none),
        (0, two, false, two),
    ];
    assert_eq!(states, expected);
    assert_eq!((game.hands()[1], game.played()), (Seat::Hidden(2), hand("34K")));
    assert!(play(&mut game, "pass").unwrap_err().to_string().contains("over"));
}

#[test]
fn the_player_chooses_the_reading() {
    let wild = |hands, against| {
        start(&Position { wild: "9".parse().unwrap(), ..position(hands, against) }).unwrap()
    };
    let game = wild("49KKK #9", "5553");
    assert_eq!(game.check(hand("KKK9")).unwrap_err().kind(), ErrorKind::Ambiguous);
    let meanings = game.meanings(hand("KKK9")).unwrap();
    assert_eq!(meanings.iter().map(|m| m.kind()).collect::<Vec<_>>(), [Kind::Bomb, Kind::TrioSolo]);
    meanings.into_iter().for_each(|meant| assert_eq!(game.check(meant), Ok(Some(meant))));
    // Only the bomb beats a solo.
    assert_eq!(play(&mut wild("49KKK #9", "5"), "KKK9").unwrap(), "KKKK");

    let low = Against::from(hand("45679")).read_as(Some("solo_chain:3".parse().unwrap()));
    assert_eq!(wild("45679 #9", "").check(low).unwrap().unwrap().to_string(), "34567");
    assert_eq!(wild("45679 #9", "34567").check(low).unwrap_err().kind(), ErrorKind::IllegalMove);

    // A play from a deal with a wild rank is none in a deal without.
    let chain = wild("45679 #9", "").check(low).unwrap();
    assert!(start(&position("45679 #9", "")).unwrap().check(chain).is_err());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn just_the_listed_moves_are_accepted(rules in any_rules(), wilds in 0..3usize, seed: u64) {
        let (solver, mut random) = (Solver::new(rules), fastrand::Rng::with_seed(seed));
        let mut game = deal(&solver, wilds, &mut random);
        let mut watcher = game.seen_by(0);
        while game.winner().is_none() {
            let (moves, held) = (game.moves().unwrap(), game.hands()[game.turn()].known().unwrap());
            for cards in (0..3).flat_map(|size| held.subsets(size)) {
                let is_listed = moves.iter().any(|listed| listed.cards() == cards);
                assert_eq!(game.meanings(cards).is_ok(), is_listed, "{cards} in {game:?}");
            }
            assert_eq!(Game::new(&solver, &game.position()).unwrap().position(), game.position());

            let chosen = random.choice(moves).unwrap();
            let made = game.play(chosen.play).unwrap();
            assert_eq!(made.map(|p| p.reading()), chosen.play.map(|p| p.reading()));
            watcher.play(made).unwrap();
            assert_eq!(watcher.position(), game.seen_by(0).position());
        }
    }
}
