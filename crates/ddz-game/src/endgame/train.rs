//! Learning the network that orders the moves.
//!
//! It plays both sides of random games with the cards face up, and learns what it would guess of
//! each position after looking one move further. A losing side often moves at random, because a
//! search has to try all of its moves.

use ddz::{Hand, Preset, Rank, Solver, WildRanks};
use fastrand::Rng;
use libm::{expf, logf};

use super::facts::{FACTS, Facts, ROLES};
use super::hands::Hands;
use super::node::{LANDLORD, Node};
use super::order::{self, Guess, Network, SIZE_SCALE};
use super::tree::Tree;
use crate::network::Row;
use crate::network::gradient::{Adam, blame_facts};
use crate::{Game, Position};

const GAMES_A_STEP: usize = 64;
const RATE: f32 = 0.004;
/// How much the rest of a game counts, against the guess one move ahead.
const TRUST: f32 = 0.6;
/// How much an error in a proof's size counts, against one in the chance to win.
const SIZE_WEIGHT: f32 = 0.05;

/// A position of a game, and what one move's look ahead says of it.
struct Step {
    facts: Facts,
    is_landlord: bool,
    win_chance: f32,
    log_size: f32,
    /// Whether the game went on by the move that looked best.
    was_best: bool,
}

/// Learns from so many games, and returns the bytes of `endgame.weights`. The same number gives
/// the same bytes.
pub fn train_endgame(games: usize) -> Vec<u8> {
    let (solver, mut random) = (Solver::preset(Preset::RlCard), Rng::with_seed(2015));
    let mut network = Network::random(FACTS, ROLES, &mut random);
    let [mut gradient, mut none] = [(); 2].map(|()| Network::new(FACTS, ROLES));
    let mut adam = Adam::new(FACTS, ROLES);
    let mut plain_hands = Hands::new(&solver, WildRanks::NONE);
    let steps = games / GAMES_A_STEP;
    for step in 0..steps {
        for _ in 0..GAMES_A_STEP {
            let game = deal(&solver, &mut random);
            let hands = match game.wild() {
                WildRanks::NONE => &mut plain_hands,
                wild => &mut Hands::new(&solver, wild),
            };
            let tree = Tree::new(&game, hands).expect("every hand is known");
            learn(&play(tree, &network, &mut random), &network, &mut gradient);
        }
        let left = 1.0 - step as f32 / steps as f32;
        adam.step(&mut network, [&mut gradient, &mut none], RATE * left);
    }
    network.into_bytes()
}

/// A whole deal, or two or three hands of any size. A few have a wild rank.
fn deal(solver: &Solver, random: &mut Rng) -> Game {
    let sizes = match random.usize(..5) {
        0 | 1 => vec![random.usize(10..=20), random.usize(10..=20)],
        2 | 3 => vec![20, 17, 17],
        _ => vec![random.usize(5..=20), random.usize(3..=17), random.usize(3..=17)],
    };
    let mut deck: Vec<Rank> = Hand::DECK.cards().collect();
    random.shuffle(&mut deck);
    let wild =
        Some(deck[random.usize(..54)]).filter(|rank| !rank.is_joker() && random.f32() < 0.01);
    let wild = WildRanks::new(wild).expect("it is no joker");
    let hand = |size| Hand::from_ranks(deck.drain(..size)).expect("the cards are of one deck");
    let position = Position { wild, ..Position::new(sizes.into_iter().map(hand)) };
    Game::new(solver, &position).expect("one deck gave it")
}

/// Plays until the mover is seen to win.
fn play(mut tree: Tree<'_>, network: &Network, random: &mut Rng) -> Vec<Step> {
    let (mut node, mut steps) = (tree.root, Vec::with_capacity(64));
    let (mut children, mut guesses) = (Vec::new(), Vec::new());
    loop {
        let (facts, is_landlord) = (Facts::of(&node, tree.hands), node.mover() == LANDLORD);
        children.clear();
        if tree.runs_out(&node) || tree.expand(&node, &mut children) {
            steps.push(Step {
                facts,
                is_landlord,
                win_chance: 1.0,
                log_size: 0.0,
                was_best: false,
            });
            return steps;
        }
        guesses.clear();
        guesses.extend(
            children.iter().map(|child: &Node| Guess::of(&node, child, tree.hands, network)),
        );
        let best = order::highest(guesses.iter().map(|guess| guess.log_odds));
        let first = order::highest(guesses.iter().map(|guess| guess.promise()));
        let win_chance = 1.0 / (1.0 + expf(-guesses[best].log_odds));
        // A win is proved by one move, and a loss by all.
        let log_size = win_chance * log_size_with(&guesses[first..=first])
            + (1.0 - win_chance) * log_size_with(&guesses);

        let chosen = if random.f32() < 0.8 * (1.0 - win_chance) {
            by_size(&guesses, random)
        } else if random.f32() < 0.15 * (1.1 - win_chance) {
            random.usize(..children.len())
        } else {
            best
        };
        steps.push(Step { facts, is_landlord, win_chance, log_size, was_best: chosen == best });
        tree.descend(&node, &children[chosen]);
        node = children[chosen];
    }
}

/// Draws a move by the size of its proof, which is where a search that tries them all spends its time.
fn by_size(moves: &[Guess], random: &mut Rng) -> usize {
    let mut left = random.f32() * sizes(moves).sum::<f32>();
    let is_reached = |size| {
        left -= size;
        left < 0.0
    };
    sizes(moves).position(is_reached).unwrap_or_default()
}

fn sizes(moves: &[Guess]) -> impl Iterator<Item = f32> {
    moves.iter().map(|guess| expf(guess.log_size.min(30.0)))
}

/// The logarithm of the size of a proof of one position and these children.
fn log_size_with(children: &[Guess]) -> f32 {
    logf(1.0 + sizes(children).sum::<f32>())
}

/// Adds to `gradient` what a game teaches.
fn learn(steps: &[Step], network: &Network, gradient: &mut Network) {
    let mut later_landlord_chance = 0.0;
    for step in steps.iter().rev() {
        let for_mover = |chance: f32| if step.is_landlord { chance } else { 1.0 - chance };
        // The rest of the game says nothing of this position, unless the best move was made.
        let trust = if step.was_best { TRUST } else { 0.0 };
        let chance = step.win_chance + trust * (for_mover(later_landlord_chance) - step.win_chance);
        later_landlord_chance = for_mover(chance);

        let judgement = network.judge(step.facts.role, &Row::ZERO, step.facts.numbers());
        let size_error = SIZE_SCALE * judgement.merit - step.log_size;
        let errors = [SIZE_WEIGHT * size_error, judgement.win_chance() - chance];
        let errors = network.blame_head(gradient, step.facts.role, &judgement, errors);
        blame_facts(gradient, step.facts.numbers(), &errors);
    }
}
