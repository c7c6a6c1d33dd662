//! The hint: a sure win if there is one, and otherwise the move that a small network likes best.

mod facts;
mod last_card;
mod rivals;
mod shortlist;
#[cfg(feature = "train")]
pub mod train;

use ddz::bindings::{Argument, message};
use ddz::{Error, ErrorKind, Holding, Move, Play, Solver};
use once_cell::race::OnceBox;

use crate::sorted::sorted_by;
use crate::{Game, Position, Seat};
use facts::{FACTS, View};
use last_card::guard_last_card;
use shortlist::shortlist;

/// The widths of the network's layers.
const FIRST: usize = 256;
const SECOND: usize = 64;
const THIRD: usize = 32;

type Network = crate::network::Network<FIRST, SECOND, THIRD>;

/// The landlord and each peasant.
const ROLES: usize = 3;

/// How many cards each player is dealt, before the landlord takes three more.
const DEALT: usize = 17;

/// An estimate never claims what only a sure win can.
const HIGHEST_ESTIMATE: f32 = 0.999;

/// A move, and how likely it is to win.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The play, or `None` to pass.
    pub play: Option<Play>,
    /// An estimate, from 0 to 1, that the player's side wins after this move, if everyone plays by
    /// the hints. It is 1 only for a sure win.
    pub win_chance: f32,
}

impl Game {
    /// The best move for the player to move. It takes a sure win if there is one, and is otherwise an
    /// estimate, learned by self-play.
    ///
    /// It uses only what that player may know, even if the game holds every hand. The same
    /// [`position`](Game::position) gives the same hint on every platform.
    ///
    /// # Errors
    ///
    /// If the game is over, or the hand to move is hidden.
    pub fn hint(&self) -> Result<Hint, Error> {
        let (holding, seen) = (self.hand_to_move()?, self.seen_by(self.turn()));
        if let Some(plays) = seen.sure_win_of(holding) {
            return Ok(Hint { play: Some(plays[0]), win_chance: 1.0 });
        }
        let mut moves = shortlist(&seen, holding);
        guard_last_card(&seen, &mut moves);
        Ok(ranked(&View::new(&seen, holding), &moves)[0])
    }

    /// Every legal move, best first, starting with the [`hint`](Game::hint).
    ///
    /// # Errors
    ///
    /// If the game is over, or the hand to move is hidden.
    pub fn hints(&self) -> Result<Vec<Hint>, Error> {
        let (best, seen) = (self.hint()?, self.seen_by(self.turn()));
        let mut moves = seen.moves()?;
        // A sure win may read its cards in another way than the list of moves does.
        let cards = best.play.map(|play| play.cards()).filter(|_| self.wild().is_empty());
        moves.retain(|other| other.play != best.play && Some(other.cards()) != cards);
        let others = ranked(&View::new(&seen, self.hand_to_move()?), &moves);
        // The network orders moves better than it estimates them, so its order shares out its estimates.
        let by_chance = sorted_by(&others, |hint| highest_first(hint.win_chance));
        let others = std::iter::zip(others, by_chance).map(|(hint, Hint { win_chance, .. })| {
            Hint { win_chance: win_chance.min(best.win_chance), ..hint }
        });
        Ok([best].into_iter().chain(others).collect())
    }
}

/// How likely a player who was dealt these 17 cards is to win as the landlord, before seeing the
/// landlord's three cards. It is the same estimate as a [`Hint`]'s.
///
/// # Errors
///
/// If there are not 17 cards.
pub fn landlord_chance(solver: &Solver, hand: impl Into<Holding>) -> Result<f32, Error> {
    let holding = hand.into();
    let (game, mut facts) = (bidding(solver, holding)?, Vec::new());
    let view = View::new(&game, holding);
    view.describe_turn(&mut facts);
    let shared = network().sum(&facts);
    facts.clear();
    view.describe_bid(&mut facts);
    Ok(network().judge(view.role, &shared, &facts).win_chance().min(HIGHEST_ESTIMATE))
}

/// The table as a bidder sees it.
fn bidding(solver: &Solver, holding: Holding) -> Result<Game, Error> {
    let cards = holding.hand().len();
    if cards != DEALT {
        let cause = message!(
            "a player bids with {DEALT} cards, but these are {cards}",
            "叫地主时手里是 {DEALT} 张牌，这里却有 {cards} 张"
        );
        return Err(Error::new(ErrorKind::BadPosition, cause).in_argument(Argument::Hand));
    }
    let hands = [Seat::Known(holding.hand()), Seat::Hidden(DEALT), Seat::Hidden(DEALT)];
    Game::new(solver, &Position { wild: holding.wild_ranks(), ..Position::new(hands) })
}

/// The weights are unpacked on first use.
fn network() -> &'static Network {
    static NETWORK: OnceBox<Network> = OnceBox::new();
    NETWORK.get_or_init(|| {
        let network = Network::from_bytes(FACTS, ROLES, include_bytes!("../../hint.weights"));
        Box::new(network.expect("the weights were trained on these facts"))
    })
}

/// The moves with their estimates, best first.
fn ranked(view: &View, moves: &[Move]) -> Vec<Hint> {
    let (network, mut facts) = (network(), Vec::with_capacity(64));
    view.describe_turn(&mut facts);
    let shared = network.sum(&facts);
    let judge = |choice: &Move| {
        facts.clear();
        view.describe_move(&mut facts, choice);
        let judgement = network.judge(view.role, &shared, &facts);
        let win_chance = judgement.win_chance().min(HIGHEST_ESTIMATE);
        (judgement.merit, Hint { play: choice.play, win_chance })
    };
    let judged: Vec<_> = moves.iter().map(judge).collect();
    let ranked = sorted_by(&judged, |&(merit, _)| highest_first(merit));
    ranked.into_iter().map(|(_, hint)| hint).collect()
}

/// A key that sorts numbers from the highest. Their bits grow with their size, and start with the sign.
fn highest_first(number: f32) -> u32 {
    if number.is_sign_negative() { number.to_bits() } else { i32::MAX as u32 - number.to_bits() }
}
