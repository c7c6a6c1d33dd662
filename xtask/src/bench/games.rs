//! The referee, sure wins and hints.

use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;
use ddz::{Hand, Preset, Rank, Solver};
use ddz_contest::Deal;
use ddz_game::{Game, Position, Seat};
use fastrand::Rng;

use super::Bench;
use super::measure::{once, show};
use super::ratios::{baseline, open_table, report};
use crate::deal;

pub fn run(bench: &mut Bench) -> Result<()> {
    let hands = bench.deal(Deal::Uniform, 20, bench.hands.min(100_000));
    let counts = baseline(bench, &hands)?;
    open_table("A turn of a game under `douzero`, beside a count of 20 cards", counts);
    let (seed, baseline) = (bench.seed, counts.solve);
    let (solver, random) = (Solver::preset(Preset::DouZero), &mut Rng::with_seed(seed));
    for wild_ranks in 0..=2 {
        // Each turn of whole games, as its player sees it, with the move that was made.
        let mut turns = Vec::new();
        while turns.len() < 50_000 {
            let (mut game, _) = deal::game(&solver, wild_ranks, random)?;
            while game.winner().is_none() {
                let seen = game.seen_by(game.turn());
                turns.push((seen, game.play(game.hint()?.play)?));
            }
        }
        let turns: Vec<_> = turns.iter().collect();
        let row =
            |call, time| report(&format!("`{call}`, {wild_ranks} wild ranks"), time, baseline);
        row("play", once(&turns, |(game, play)| game.clone().play(*play)));
        row("sure_win", once(&turns, |(game, _)| game.sure_win()));
        row("hint", once(&turns, |(game, _)| game.hint()));
        row("hints", once(&turns, |(game, _)| game.hints()));

        let slowest = |call, random: &mut Rng, work: fn(&Game)| -> Result<()> {
            let (time, game) = climb(&solver, wild_ranks, random, work)?;
            let Position { hands, wild, .. } = game.position();
            println!("| The slowest `{call}` found: {hands:?}, wild {wild} | {} | |", show(time));
            Ok(())
        };
        slowest("sure_win", random, |game| drop(black_box(game.sure_win())))?;
        slowest("hint", random, |game| drop(black_box(game.hint())))?;
    }
    Ok(())
}

/// Climbs for two seconds towards the lead of 20 cards on which `work` is slowest.
fn climb(solver: &Solver, wilds: usize, random: &mut Rng, work: fn(&Game)) -> Result<(f64, Game)> {
    let started = Instant::now();
    let wild = deal::wild(wilds, random)?;
    // The hand, then the unseen cards, and then those that are gone.
    let mut best_deck: Vec<Rank> = Hand::DECK.cards().collect();
    random.shuffle(&mut best_deck);
    best_deck.sort_by_key(|&rank| !wild.contains(rank));
    let (mut best_sizes, mut best) = ([34, 17], None::<(f64, Game)>);
    while started.elapsed().as_secs() < 2 {
        let (mut deck, mut sizes) = (best_deck.clone(), best_sizes);
        for _ in 0..random.usize(1..4) {
            deck.swap(random.usize(..20), random.usize(..54));
        }
        if random.bool() {
            sizes[0] = random.usize(1..=34);
            sizes[1] = random.usize(1..=sizes[0].min(17));
        }
        let hand = |cards: &[Rank]| Hand::from_ranks(cards.iter().copied());
        let hands = [Seat::Known(hand(&deck[..20])?), Seat::Hidden(sizes[1])];
        let played = hand(&deck[20 + sizes[0]..])?;
        let game = Game::new(solver, &Position { played, wild, ..Position::new(hands) })?;
        // The quicker of two runs, so that the climb does not follow noise.
        let run = || {
            let start = Instant::now();
            work(&game);
            start.elapsed().as_secs_f64() * 1e9
        };
        let time = run().min(run());
        if best.as_ref().is_none_or(|(slowest, _)| time > *slowest) {
            (best_deck, best_sizes, best) = (deck, sizes, Some((time, game)));
        }
    }
    Ok(best.expect("the climb has made a step"))
}
