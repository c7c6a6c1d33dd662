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

pub(crate) fn knob(name: &str, default: f32) -> f32 {
    static KNOBS: std::sync::LazyLock<Vec<(String, f32)>> = std::sync::LazyLock::new(|| {
        std::env::vars()
            .filter_map(|(k, v)| Some((k.strip_prefix("K_")?.to_owned(), v.parse().ok()?)))
            .collect()
    });
    KNOBS.iter().find(|(k, _)| k == name).map_or(default, |k| k.1)
}

struct Networks {
    player: Network,
    critic: Network,
}

impl Networks {
    fn zero() -> Networks {
        Networks { player: Network::new(FACTS, ROLES), critic: Network::new(CRITIC_FACTS, ROLES) }
    }
}

/// Learns from so many games, on two threads, and returns the bytes of `hint.weights`. The same
/// number gives the same bytes. `progress` is told the share that is done.
pub fn train(games: usize, mut progress: impl FnMut(f32, &dyn Fn() -> Vec<u8>)) -> Vec<u8> {
    let mut random = Rng::with_seed(2015);
    let mut networks = Networks {
        player: Network::random(FACTS, ROLES, &mut random),
        critic: Network::random(CRITIC_FACTS, ROLES, &mut random),
    };
    let (mut player_adam, mut critic_adam) =
        (Adam::new(FACTS, ROLES), Adam::new(CRITIC_FACTS, ROLES));
    let mut students = [Student::new(random.fork()), Student::new(random.fork())];

    let each = knob("BATCH", 64.0) as usize;
    let steps = games / (2 * each);
    for step in 0..steps {
        let left = 1.0 - step as f32 / steps as f32;
        let variety = knob("V1", 0.003) + knob("V0", 0.015) * left;
        let study =
            |student: &mut Student| (0..each).for_each(|_| student.study_game(&networks, variety));
        let [one, other] = &mut students;
        if knob("THREADS", 2.0) < 2.0 {
            study(one);
            study(other);
        } else {
            thread::scope(|scope| {
                scope.spawn(|| study(one));
                study(other);
            });
        }
        // Adam needs some steps to learn the sizes of the gradients.
        let rate = knob("RATE", 1.5e-3) * left * (step as f32 / 500.0).min(1.0);
        let [one, other] = [&mut one.gradients, &mut other.gradients];
        player_adam.step(&mut networks.player, [&mut one.player, &mut other.player], rate);
        critic_adam.step(
            &mut networks.critic,
            [&mut one.critic, &mut other.critic],
            rate * knob("CRATE", 1.0),
        );
        progress(1.0 - left, &|| networks.player.clone().into_bytes());
    }
    networks.player.into_bytes()
}

/// Scratch.
pub fn duel(a: &[u8], b: &[u8], decks: usize) -> [f32; 2] {
    let nets = [a, b].map(|bytes| Network::from_bytes(FACTS, ROLES, bytes).unwrap());
    let (dealer, mut random) = (deal::Dealer::new(), Rng::with_seed(99));
    let (mut wins, mut n) = ([0.0; 2], 0);
    while n < decks {
        let deal = dealer.deal(&mut random);
        if !deal.game.wild().is_empty() || deal.game.hands().len() < 3 {
            continue;
        }
        n += 1;
        for side in 0..2 {
            let mut game = deal.game.clone();
            loop {
                let mine = game.turn().min(1) == side;
                let hint = game.hint_by(&nets[usize::from(!mine)]).unwrap();
                if hint.win_chance == 1.0 {
                    wins[side] += f32::from(mine);
                    break;
                }
                game.advance(hint.play);
            }
        }
    }
    wins.map(|w| w / decks as f32)
}
