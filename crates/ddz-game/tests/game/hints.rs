use ddz::{ErrorKind, Hand, Preset, Solver};
use ddz_game::{Game, Position, landlord_chance};
use proptest::prelude::*;

use crate::strategies::{any_rules, seeded};
use crate::{deal, hand, position, start};

fn hinted(position: &Position) -> String {
    let play = start(position).unwrap().hint().unwrap().play;
    play.map_or("pass".to_owned(), |play| play.to_string())
}

#[test]
fn it_does_what_any_player_would() {
    // The hands from the player to move, the landlord among them, the play to beat, and the move.
    let cases = [
        ("ABR #9 #9", 0, "AA", "BR"),
        ("7JJ22 #8 #1", 1, "T", "pass"),
        ("357K2 #1 #9", 2, "", "3"),
        ("3588K #1 #9", 1, "", "88"),
        ("3J #1 #12", 0, "", "J"),
        ("34TBR #9 #1", 0, "2223", "BR"),
    ];
    for (hands, landlord, against, expected) in cases {
        assert_eq!(hinted(&Position { landlord, ..position(hands, against) }), expected, "{hands}");
    }
}

#[test]
fn it_needs_the_hand_to_move() {
    let game = start(&position("#3 456", "")).unwrap();
    assert_eq!(game.hint().unwrap_err().kind(), ErrorKind::HiddenCards);
}

#[test]
fn good_cards_are_worth_a_bid() {
    let chance = |cards| landlord_chance(&Solver::preset(Preset::RlCard), hand(cards));
    assert!(chance("9TJQKAAAKK2222BR3").unwrap() > 0.9);
    assert!(chance("3344667799TQQK583").unwrap() < 0.3);
    assert!(chance("345").unwrap_err().to_string().contains("17 cards"));
}

#[test]
fn it_beats_the_fewest_plays() {
    let (solver, mut random) = (Solver::preset(Preset::RlCard), fastrand::Rng::with_seed(1));
    let hint_wins = |mut game: Game, side| {
        while game.winner().is_none() {
            let is_ours = game.same_side(game.turn(), side);
            let play =
                if is_ours { game.hint().unwrap().play } else { game.moves().unwrap()[0].play };
            game.play(play).unwrap();
        }
        game.same_side(game.winner().unwrap(), side)
    };
    let wins = (0..600).filter(|game| hint_wins(deal(&solver, 0, &mut random), game % 2)).count();
    assert!(wins > 450, "{wins}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn hints_are_the_legal_moves_as_the_player_sees_them(
        rules in any_rules(),
        wilds in 0..3usize,
        seed: u64,
    ) {
        let solver = Solver::new(rules);
        let mut game = deal(&solver, wilds, &mut fastrand::Rng::with_seed(seed));
        while game.winner().is_none() {
            let (hint, hints) = (game.hint().unwrap(), game.hints().unwrap());
            let seen = Game::new(&solver, &game.seen_by(game.turn()).position()).unwrap();
            assert_eq!((hints[0], &hints), (hint, &seen.hints().unwrap()));
            assert!(hints.is_sorted_by(|a, b| a.win_chance >= b.win_chance && b.win_chance >= 0.0));

            let sure = seen.sure_win().unwrap().map(|plays| plays[0]);
            assert_eq!(sure, hint.play.filter(|_| hint.win_chance == 1.0));

            let mut hinted: Vec<_> =
                hints.iter().map(|hint| hint.play.map_or(Hand::EMPTY, |p| p.cards())).collect();
            let mut legal: Vec<_> = game.moves().unwrap().iter().map(|m| m.cards()).collect();
            hinted.sort();
            legal.sort();
            assert_eq!(hinted, legal);
            game.play(hint.play).unwrap();
        }
    }
}
