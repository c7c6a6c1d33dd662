//! How often the hint wins, and whether its chances are true.

use anyhow::Result;
use ddz::{Adviser, Costs, Preset, Solver};
use ddz_game::{Game, landlord_chance};
use fastrand::Rng;

use crate::deal;

#[derive(clap::Args)]
pub struct Args {
    /// Deals for each figure. Each is played once from either side
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    deals: u32,

    /// Picks the deals
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let random = &mut Rng::with_seed(self.seed);
        let usual = Solver::preset(Preset::RlCard);
        let open = |name| Solver::open(crate::root().join(format!("examples/rules/{name}.toml")));
        let player = || Some(Costs::named("player").expect("it is built in"));
        println!("| Rules | Wild ranks | Opponent's costs | As landlord | As peasants | Mean |");
        for (solver, wild_ranks, costs) in [
            (&usual, 0, player()),
            (&usual, 0, None),
            (&usual, 1, None),
            (&open("long-bombs")?, 2, None),
            (&open("house")?, 0, player()),
            (&Solver::preset(Preset::Noip), 0, player()),
        ] {
            let name = costs.as_ref().map_or("none", Costs::name).to_owned();
            let opponent = Adviser::new(solver.clone(), costs);
            let mut wins = [0.0; 2];
            for _ in 0..self.deals {
                let (game, _) = deal::game(solver, wild_ranks, random)?;
                for (side, wins) in wins.iter_mut().enumerate() {
                    *wins += f64::from(hint_wins(game.clone(), side, &opponent)?);
                }
            }
            let [landlord, peasants] = wins.map(|wins| 100.0 * wins / f64::from(self.deals));
            let (rules, mean) = (solver.rules().name(), (landlord + peasants) / 2.0);
            println!(
                "| {rules} | {wild_ranks} | {name} | {landlord:.1}% | {peasants:.1}% | {mean:.1}% |"
            );
        }
        (0..=2).try_for_each(|wild_ranks| self.calibrate(&usual, wild_ranks, random))
    }

    /// Lets the hint play itself, and sets its chances beside what came of them.
    fn calibrate(&self, solver: &Solver, wild_ranks: usize, random: &mut Rng) -> Result<()> {
        let (mut hints, mut bids) = (Tally::default(), Tally::default());
        for _ in 0..2 * self.deals {
            let (mut game, bid) = deal::game(solver, wild_ranks, random)?;
            let mut chances = Vec::new();
            while game.winner().is_none() {
                let hint = game.hint()?;
                chances.push((game.turn() == 0, hint.win_chance));
                game.play(hint.play)?;
            }
            let landlord_won = game.winner() == Some(0);
            for (is_landlord, chance) in chances {
                hints.add(chance, is_landlord == landlord_won);
            }
            bids.add(landlord_chance(solver, bid.with_wilds(game.wild())?)?, landlord_won);
        }
        println!("\nChance and result in self-play, by tenths, with {wild_ranks} wild ranks");
        println!("Hints: {}\nBids:  {}", hints.report(), bids.report());
        Ok(())
    }
}

/// Whether the side of player `side` wins by its hints, against the opponent's first moves.
fn hint_wins(mut game: Game, side: usize, opponent: &Adviser) -> Result<bool> {
    loop {
        if let Some(winner) = game.winner() {
            return Ok(game.same_side(winner, side));
        }
        let hand = game.hands()[game.turn()].known().unwrap_or_default().with_wilds(game.wild())?;
        game.play(match game.same_side(game.turn(), side) {
            true => game.hint()?.play,
            false => opponent.moves(hand, game.against())?[0].play,
        })?;
    }
}

/// For each tenth of the chances: their number, their sum, and the wins.
#[derive(Default)]
struct Tally([[f64; 3]; 10]);

impl Tally {
    fn add(&mut self, chance: f32, won: bool) {
        let [count, chances, wins] = &mut self.0[((chance * 10.0) as usize).min(9)];
        *count += 1.0;
        *chances += f64::from(chance);
        *wins += f64::from(won);
    }

    fn report(&self) -> String {
        let tenth = |[count, chances, wins]: [f64; 3]| {
            format!("{:.1}/{:.1}", 100.0 * chances / count, 100.0 * wins / count)
        };
        self.0.map(tenth).join("  ")
    }
}
