//! Random deals for the benchmarks and duels.

use anyhow::Result;
use ddz::{Hand, Rank, Solver, WildRanks};
use ddz_game::{Game, Position};
use fastrand::Rng;

/// Hands of these sizes, from one shuffled deck.
pub fn hands(sizes: &[usize], random: &mut Rng) -> Result<Vec<Hand>> {
    let mut deck: Vec<Rank> = Hand::DECK.cards().collect();
    random.shuffle(&mut deck);
    sizes.iter().map(|&size| Ok(Hand::from_ranks(deck.drain(..size))?)).collect()
}

/// So many different ranks, none of them a joker.
pub fn wild(ranks: usize, random: &mut Rng) -> Result<WildRanks> {
    Ok(WildRanks::new(random.choose_multiple(Rank::ALL[..13].to_vec(), ranks))?)
}

/// A whole deal with the first player as the landlord, and that player's first 17 cards.
pub fn game(solver: &Solver, wild_ranks: usize, random: &mut Rng) -> Result<(Game, Hand)> {
    let dealt = hands(&[17, 3, 17, 17], random)?;
    let position = Position::new([dealt[0].with(dealt[1])?, dealt[2], dealt[3]]);
    Ok((Game::new(solver, &Position { wild: wild(wild_ranks, random)?, ..position })?, dealt[0]))
}
