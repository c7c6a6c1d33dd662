//! The games that the network learns from.

use ddz::{Hand, Holding, Kind, Preset, Rank, Setting, Solver, WildRanks};
use fastrand::Rng;

use crate::hint::DEALT;
use crate::{Game, Position};

/// Deals games of all the kinds that users bring, the ordinary one most often.
pub struct Dealer {
    solver: Solver,
    with_long_bombs: Solver,
}

pub struct Deal {
    /// The landlord is the first player.
    pub game: Game,
    /// The landlord's cards before the last three.
    pub bid: Holding,
    /// Whether the players are not told which cards have gone, as when a caller leaves them out.
    pub is_forgetful: bool,
    /// A player whose side often moves at random. Against such a side few games are hopeless, so
    /// the other learns to play well where it would otherwise lose whatever it did.
    pub careless: Option<usize>,
}

impl Dealer {
    pub fn new() -> Dealer {
        let rules = Preset::RlCard.rules().to_builder().set(Setting::Play(Kind::LongBomb), true);
        let with_long_bombs = Solver::new(rules.build().expect("any rules may have long bombs"));
        Dealer { solver: Solver::preset(Preset::RlCard), with_long_bombs }
    }

    pub fn deal(&self, random: &mut Rng) -> Deal {
        let mut deck: Vec<Rank> = Hand::DECK.cards().collect();
        random.shuffle(&mut deck);
        let hand = |cards: &[Rank]| Hand::from_ranks(cards.iter().copied()).expect("of one deck");
        let mut position = Position::new([&deck[..20], &deck[20..37], &deck[37..]].map(hand));

        // Wild games take several times as long, so there are few.
        let (wild_ranks, solver) = match random.u32(..1000) {
            0..8 => (2, &self.with_long_bombs),
            8..55 => (1, &self.solver),
            _ => (0, &self.solver),
        };
        let wild = random.choose_multiple(Rank::ALL[..13].iter().copied(), wild_ranks);
        position.wild = WildRanks::new(wild).expect("the ranks differ and are no jokers");
        if random.f32() < 0.02 {
            position.hands.pop();
            position.played = hand(&deck[37..random.usize(37..=54)]);
        }
        Deal {
            game: Game::new(solver, &position).expect("the deal is of one deck"),
            bid: hand(&deck[..DEALT]).with_wilds(position.wild).expect("the hand is small"),
            is_forgetful: random.f32() < 0.06,
            careless: (random.f32() < 0.2).then(|| random.usize(..2)),
        }
    }
}

impl Deal {
    /// The game as the player to move sees it.
    pub fn seen(&self) -> Game {
        let seen = self.game.seen_by(self.game.turn());
        if !self.is_forgetful {
            return seen;
        }
        let position = Position { played: Hand::EMPTY, ..seen.position() };
        Game::new(seen.solver(), &position).expect("it only knows less")
    }
}
