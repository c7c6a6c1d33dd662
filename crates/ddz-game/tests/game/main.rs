//! The referee, sure wins, endgames and hints.

mod endgame_limits;
mod endgames;
mod hints;
mod referee;
#[path = "../../../ddz/tests/ddz/strategies.rs"]
mod strategies;
mod sure_wins;

use ddz::{Error, Hand, Kind, Preset, Rank, Rules, Setting, Solver, Value, Values, WildRanks};
use ddz_game::{Game, Position, Seat};

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

/// Hands such as `3KK #4 #17`, where a hidden one has `#` before its count. The first is to move.
fn position(hands: &str, against: &str) -> Position {
    let seat = |text: &str| match text.strip_prefix('#') {
        Some(count) => Seat::Hidden(count.parse().unwrap()),
        None => Seat::Known(hand(text)),
    };
    Position { against: against.parse().unwrap(), ..Position::new(hands.split(' ').map(seat)) }
}

fn start(position: &Position) -> Result<Game, Error> {
    Game::new(&Solver::preset(Preset::RlCard), position)
}

/// A game in which the first hand is the landlord, and leads.
fn game(hands: &str) -> Game {
    start(&position(hands, "")).unwrap()
}

/// A whole deal, with the first player as the landlord.
fn deal(solver: &Solver, wild_ranks: usize, random: &mut fastrand::Rng) -> Game {
    let mut deck: Vec<Rank> = Hand::DECK.cards().collect();
    random.shuffle(&mut deck);
    let hands = [&deck[..20], &deck[20..37], &deck[37..]];
    let hands = hands.map(|cards| Hand::from_ranks(cards.to_vec()).unwrap());
    let wild = WildRanks::new(random.choose_multiple(Rank::ALL[..13].to_vec(), wild_ranks));
    Game::new(solver, &Position { wild: wild.unwrap(), ..Position::new(hands) }).unwrap()
}
