//! Random rules, wild ranks and positions, against a plain minimax.

mod cutoffs;
mod minimax;
#[path = "../../../../ddz/tests/ddz/strategies.rs"]
mod strategies;

use ddz::{Hand, Rank, Solver, WildRanks};
use proptest::prelude::*;

use super::{Endgame, moves};
use crate::{Game, Position};
use minimax::Minimax;
use strategies::{any_hand, any_rules, seeded};

/// Deals `cards` in runs, so that a hand often gets a whole trio or chain.
fn deal(cards: Hand, players: usize, random: &mut fastrand::Rng) -> Vec<Hand> {
    let (mut hands, mut seat) = (vec![Hand::EMPTY; players], 0);
    let stickiness = random.f32() * 0.8;
    for card in cards {
        if random.f32() > stickiness {
            seat = random.usize(..players);
        }
        hands[seat] = hands[seat].with_card(card).unwrap();
    }
    hands
}

prop_compose! {
    /// A few deals under the same rules and wild ranks.
    fn any_games()(
        rules in any_rules(),
        cards in proptest::collection::vec(any_hand(17), 4),
        seed in any::<u64>(),
    ) -> Vec<Game> {
        let (solver, mut random) = (Solver::new(rules), fastrand::Rng::with_seed(seed));
        let mut ranks: Vec<Rank> = cards[0].cards().filter(|rank| !rank.is_joker()).collect();
        ranks.dedup();
        random.shuffle(&mut ranks);
        let wild = WildRanks::new(ranks.into_iter().take([0, 0, 0, 1, 2][random.usize(..5)])).unwrap();
        let game = |cards: Hand| {
            let players = random.usize(2..=3);
            let (landlord, turn) = (random.usize(..players), random.usize(..players));
            let position = Position::new(deal(cards, players, &mut random));
            Game::new(&solver, &Position { landlord, turn, wild, ..position }).ok()
        };
        cards.into_iter().filter_map(game).collect()
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// One solver serves every game, so a key that stood for two different positions would show.
    #[test]
    fn every_position_of_a_random_game_has_the_moves_of_a_minimax(
        games in any_games(),
        memory in prop_oneof![Just(0), Just(Endgame::DEFAULT_MEMORY)],
        seed in any::<u64>(),
    ) {
        let (mut endgame, mut random) = (Endgame::with_memory(memory), fastrand::Rng::with_seed(seed));
        for mut game in games {
            let mut minimax = Minimax::default();
            while game.winner().is_none() {
                let winning = minimax.winning_moves(&game);
                prop_assert_eq!(endgame.wins(&game).unwrap(), !winning.is_empty(), "{:?}", game.position());
                prop_assert_eq!(endgame.winning_moves(&game).unwrap(), winning, "{:?}", game.position());
                game.play(random.choice(moves(&game).unwrap()).unwrap()).unwrap();
            }
        }
    }

    #[test]
    fn a_line_is_legal_and_never_lets_the_win_slip(games in any_games()) {
        for mut game in games {
            let (first, mut minimax) = (game.turn(), Minimax::default());
            let wins = minimax.wins(&game);
            for play in Endgame::new().line(&game).unwrap() {
                prop_assert_eq!(minimax.wins_by(&game, play), game.same_side(first, game.turn()) == wins);
                game.play(play).unwrap();
            }
            prop_assert_eq!(game.same_side(first, game.winner().unwrap()), wins);
        }
    }
}
