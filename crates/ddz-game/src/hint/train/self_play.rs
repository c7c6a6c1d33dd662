//! Playing a game against oneself, and learning from it.

use ddz::Holding;
use fastrand::Rng;

use super::Networks;
use super::critic::describe_deal;
use super::deal::{Deal, Dealer};
use crate::Game;
use crate::hint::facts::View;
use crate::hint::shortlist::shortlist;
use crate::hint::{FIRST, Network, SECOND, THIRD, bidding};
use crate::network::gradient::blame_facts;
use crate::network::{Judgement, Row};

/// How often a careful player tries a move at random, so that poor moves get estimates too.
const TRIALS: f32 = 0.01;
/// How often a careless one does.
const BLUNDERS: f32 = 0.3;
/// How many of the turns with only one move are learned from. They only need an estimate.
const FORCED_TURNS: f32 = 0.2;
/// Moves that are less likely than this, beside the likeliest, are learned from only when they are made.
const UNLIKELY: f32 = 0.02;
/// How much of the chance after a move comes from the turns after the next, and not from the critic.
const HINDSIGHT: f32 = 0.6;
/// How much a right estimate matters, beside a right choice.
const ESTIMATES: f32 = 0.3;

/// A network's judgement, and the facts that it was told for it.
struct Judged {
    facts: Vec<u16>,
    judgement: Judgement<FIRST, SECOND, THIRD>,
}

/// A turn of a game, as the networks saw it.
struct Step {
    player: usize,
    /// The landlord's chance before the move, by the critic.
    critic: Judged,
    role: usize,
    turn_facts: Vec<u16>,
    /// The move that was made and then the other likely ones, each with its chance to be chosen.
    moves: Vec<(Box<Judged>, f32)>,
    /// Whether the move was not the network's own choice.
    is_trial: bool,
}

pub struct Student {
    dealer: Dealer,
    random: Rng,
    pub gradients: Networks,
}

impl Student {
    pub fn new(random: Rng) -> Student {
        Student { dealer: Dealer::new(), random, gradients: Networks::zero() }
    }

    /// Plays a game, and adds what it teaches to the gradients. `variety` is the reward for keeping
    /// several moves likely.
    pub fn study_game(&mut self, networks: &Networks, variety: f32) {
        let mut deal = self.dealer.deal(&mut self.random);
        let mut steps = Vec::new();
        // Every game ends in a sure win, if only by its last play.
        let winner = loop {
            let seen = deal.seen();
            let holding = seen.hand_to_move().expect("the game is not over");
            if seen.sure_win_of(holding).is_some() {
                break seen.turn();
            }
            steps.extend(self.take_turn(networks, &mut deal, &seen, holding));
        };

        // The landlord's chance after a move is a blend of the critic's later estimates and the result.
        let mut after = f32::from(winner == 0);
        // The hint's estimates are of games in which both sides take care.
        let weight = if deal.careless.is_none() { ESTIMATES } else { 0.0 };
        for step in steps.iter().rev() {
            let before = step.critic.judgement.win_chance();
            self.learn_move(&networks.player, step, [before, after], variety, weight);
            if step.is_trial {
                // What came of a trial says nothing of the moves that led to it.
                after = before;
            } else {
                let gradient = &mut self.gradients.critic;
                learn_estimate(&networks.critic, gradient, step.player, &step.critic, after, 1.0);
                after = before + HINDSIGHT * (after - before);
            }
        }
        if deal.game.hands().len() == 3 {
            self.learn_bid(&networks.player, &deal, after, weight);
        }
    }

    /// Makes a move, and returns what is to be learned from.
    fn take_turn(
        &mut self,
        networks: &Networks,
        deal: &mut Deal,
        seen: &Game,
        holding: Holding,
    ) -> Option<Step> {
        let (player, moves) = (seen.turn(), shortlist(seen, holding));
        let is_careless = deal.careless.is_some_and(|other| seen.same_side(player, other));
        let is_trial = self.random.f32() < if is_careless { BLUNDERS } else { TRIALS };
        let at_random = self.random.usize(..moves.len());
        if is_careless && is_trial || moves.len() == 1 && self.random.f32() > FORCED_TURNS {
            deal.game.advance(moves[at_random].play);
            return None;
        }

        let (view, mut turn_facts) = (View::new(seen, holding), Vec::with_capacity(32));
        view.describe_turn(&mut turn_facts);
        let shared = networks.player.sum(&turn_facts);
        let judge = |choice| {
            let mut facts = Vec::with_capacity(64);
            view.describe_move(&mut facts, choice);
            let judgement = networks.player.judge(view.role, &shared, &facts);
            (Box::new(Judged { facts, judgement }), 0.0)
        };
        let mut judged: Vec<_> = moves.iter().map(judge).collect();
        let best = judged.iter().map(|(one, _)| one.judgement.merit).fold(f32::MIN, f32::max);
        for (one, odds) in &mut judged {
            *odds = libm::expf((one.judgement.merit - best).max(-30.0));
        }
        let chosen = if is_trial { at_random } else { self.draw(&judged) };

        let step = (!is_careless).then(|| {
            let made = judged.swap_remove(chosen);
            judged.retain(|&(_, odds)| odds > UNLIKELY && !is_trial);
            judged.insert(0, made);
            let total: f32 = judged.iter().map(|(_, odds)| odds).sum();
            judged.iter_mut().for_each(|(_, odds)| *odds /= total);

            let mut facts = Vec::with_capacity(128);
            describe_deal(&mut facts, deal);
            let judgement = networks.critic.judge(player, &Row::ZERO, &facts);
            let critic = Judged { facts, judgement };
            Step { player, critic, role: view.role, turn_facts, moves: judged, is_trial }
        });
        deal.game.advance(moves[chosen].play);
        step
    }

    /// The index of a move, drawn by its odds.
    fn draw(&mut self, moves: &[(Box<Judged>, f32)]) -> usize {
        let mut left = self.random.f32() * moves.iter().map(|(_, odds)| odds).sum::<f32>();
        let reached = moves.iter().position(|(_, odds)| {
            left -= odds;
            left < 0.0
        });
        reached.unwrap_or(0)
    }

    /// Makes a move likelier by as much as it raised its side's chance, and mends its estimate.
    fn learn_move(
        &mut self,
        network: &Network,
        step: &Step,
        landlords_chances: [f32; 2],
        variety: f32,
        estimate_weight: f32,
    ) {
        let [before, after] = landlords_chances.map(|p| if step.player == 0 { p } else { 1.0 - p });
        let mean = |of: &dyn Fn(&Judged, f32) -> f32| -> f32 {
            step.moves.iter().map(|(one, chance)| chance * of(one, *chance)).sum()
        };
        // A point counts for more where the game looks settled, or such turns would be played anyhow.
        let expected = mean(&|one, _| one.judgement.win_chance());
        let gain = (after - before) / (0.05 + 3.8 * expected * (1.0 - expected)).sqrt();
        let entropy = mean(&|_, chance| -libm::logf(chance));

        let (gradient, mut turn_errors) = (&mut self.gradients.player, Row::ZERO);
        for (index, (one, chance)) in step.moves.iter().enumerate() {
            let made = f32::from(index == 0);
            let errors = [
                gain * (chance - made) + variety * chance * (libm::logf(*chance) + entropy),
                made * estimate_weight * (one.judgement.win_chance() - after),
            ];
            let errors = network.blame_head(gradient, step.role, &one.judgement, errors);
            blame_facts(gradient, &one.facts, &errors);
            turn_errors.add(&errors, 1.0);
        }
        blame_facts(gradient, &step.turn_facts, &turn_errors);
    }

    fn learn_bid(&mut self, network: &Network, deal: &Deal, chance: f32, weight: f32) {
        let game = bidding(deal.game.solver(), deal.bid).expect("a bid has 17 cards");
        let (view, mut facts) = (View::new(&game, deal.bid), Vec::new());
        view.describe_turn(&mut facts);
        view.describe_bid(&mut facts);
        let judgement = network.judge(view.role, &Row::ZERO, &facts);
        let bid = Judged { facts, judgement };
        learn_estimate(network, &mut self.gradients.player, view.role, &bid, chance, weight);
    }
}

fn learn_estimate(
    network: &Network,
    gradient: &mut Network,
    role: usize,
    Judged { facts, judgement }: &Judged,
    chance: f32,
    weight: f32,
) {
    let errors = [0.0, weight * (judgement.win_chance() - chance)];
    let errors = network.blame_head(gradient, role, judgement, errors);
    blame_facts(gradient, facts, &errors);
}
