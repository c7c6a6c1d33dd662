//! Learning the hint's weights by self-play.
//!
//! The network plays all seats, and draws its moves by their merits. A critic that sees every hand
//! says how each move changed the chance to win, and moves that raised it become likelier. Judging
//! by that change, and not by the game's result, takes the luck of the deal out of each lesson.

mod critic;
mod deal;
mod self_play;

use std::thread;

use fastrand::Rng;

use super::facts::FACTS;
use super::{Network, ROLES};
use crate::network::gradient::Adam;
use critic::CRITIC_FACTS;
use self_play::Student;

/// The games that each of the two threads plays between steps of the weights.
const GAMES_A_STEP: usize = 64;
/// The size of the first steps. It falls evenly to nothing.
const RATE: f32 = 0.0015;
/// The reward for keeping several moves likely, at the start and at the end.
const VARIETY: [f32; 2] = [0.03, 0.003];

struct Networks {
    player: Network,
    critic: Network,
}

impl Networks {
    fn zero() -> Networks {
        Networks { player: Network::new(FACTS, ROLES), critic: Network::new(CRITIC_FACTS, ROLES) }
    }
}

/// Learns from so many games, on two threads, and returns the bytes of `hint.weights`. `progress` is
/// told how many games have been played.
pub fn train_hint(games: usize, mut progress: impl FnMut(usize)) -> Vec<u8> {
    let mut random = Rng::with_seed(2015);
    let mut networks = Networks {
        player: Network::random(FACTS, ROLES, &mut random),
        critic: Network::random(CRITIC_FACTS, ROLES, &mut random),
    };
    let [mut player_adam, mut critic_adam] = [FACTS, CRITIC_FACTS].map(|n| Adam::new(n, ROLES));
    let [mut one, mut other] = [Student::new(random.fork()), Student::new(random.fork())];

    let steps = games / (2 * GAMES_A_STEP);
    for step in 0..steps {
        let left = 1.0 - step as f32 / steps as f32;
        let variety = VARIETY[1] + (VARIETY[0] - VARIETY[1]) * left;
        let study = |student: &mut Student| {
            (0..GAMES_A_STEP).for_each(|_| student.study_game(&networks, variety))
        };
        thread::scope(|scope| {
            scope.spawn(|| study(&mut one));
            study(&mut other);
        });
        // Adam needs some steps to learn the sizes of the gradients.
        let rate = RATE * left * (step as f32 / 500.0).min(1.0);
        let (one, other) = (&mut one.gradients, &mut other.gradients);
        player_adam.step(&mut networks.player, [&mut one.player, &mut other.player], rate);
        critic_adam.step(&mut networks.critic, [&mut one.critic, &mut other.critic], rate);
        progress((step + 1) * 2 * GAMES_A_STEP);
    }
    networks.player.into_bytes()
}
