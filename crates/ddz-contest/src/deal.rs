//! Dealing hands. All chance comes from `Dealer::below`, so a seed means the same everywhere.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use ddz::{Hand, Rank, Solver};

use crate::format::{Card, MAX_CARDS};
use crate::hard::{Difficulty, chain_pairs};

/// Three to two.
pub(crate) const SUITED_RANKS: usize = 13;

/// A way to deal hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// From a shuffled deck.
    Uniform,
    /// From a few ranks, so that fours and trios abound.
    Dense,
    /// Overlapping runs, some of them just too short or too high to be chains.
    Chains,
    /// Hands whose best plan needs care, and hands that are slow to search.
    Hard,
}

impl Deal {
    /// Every way.
    pub const ALL: [Deal; 4] = [Deal::Uniform, Deal::Dense, Deal::Chains, Deal::Hard];

    /// The name that selects it.
    pub fn name(self) -> &'static str {
        match self {
            Deal::Uniform => "uniform",
            Deal::Dense => "dense",
            Deal::Chains => "chains",
            Deal::Hard => "hard",
        }
    }
}

/// A seeded source of hands.
pub struct Dealer {
    random: ChaCha8Rng,
    solver: Solver,
}

/// `hand` with up to `count` more cards of `rank`, within the deck and `size`.
pub(crate) fn with_cards(hand: Hand, rank: Rank, count: usize, size: usize) -> Hand {
    (0..count.min(size - hand.len())).fold(hand, |hand, _| hand.with_card(rank).unwrap_or(hand))
}

impl Dealer {
    /// A dealer whose hard hands are hard under the rules of `solver`.
    pub fn new(seed: u64, solver: Solver) -> Dealer {
        Dealer { random: ChaCha8Rng::seed_from_u64(seed), solver }
    }

    /// A hand of `size` cards.
    ///
    /// # Panics
    ///
    /// If a deck has fewer cards.
    pub fn hand(&mut self, deal: Deal, size: usize) -> Hand {
        assert!(size <= Hand::DECK.len(), "one deck cannot deal {size} cards");
        match deal {
            Deal::Uniform => self.draw(Hand::DECK, size),
            Deal::Dense => self.dense(size),
            Deal::Chains => self.runs(size),
            Deal::Hard => self.hard(size),
        }
    }

    /// A hand of `size` cards, with random suits and in random order.
    pub fn cards(&mut self, deal: Deal, size: usize) -> Vec<Card> {
        let hand = self.hand(deal, size);
        self.with_suits(hand)
    }

    /// The hand's cards, with random suits and in random order.
    pub fn with_suits(&mut self, hand: Hand) -> Vec<Card> {
        let mut cards = Vec::with_capacity(hand.len());
        for rank in Rank::ALL {
            let copies = &mut [0, 1, 2, 3][..rank.copies().into()];
            let chosen = self.choose(copies, hand.count(rank).into());
            cards.extend(chosen.iter().map(|&copy| Card::of(rank, copy)));
        }
        self.shuffle(&mut cards);
        cards
    }

    /// A number from 0 to `bound - 1`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.random.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        self.choose(items, items.len());
    }

    /// Moves `count` random items to the front, and returns them.
    fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for place in 0..count {
            items.swap(place, place + self.below(items.len() - place));
        }
        &items[..count]
    }

    /// One of `items`, which must not be empty.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn draw(&mut self, from: Hand, size: usize) -> Hand {
        let mut cards = Vec::with_capacity(from.len());
        cards.extend(from.cards());
        Hand::from_ranks(self.choose(&mut cards, size).iter().copied()).expect("a part of a hand")
    }

    fn dense(&mut self, size: usize) -> Hand {
        let mut ranks = Rank::ALL;
        let (suited, jokers) = ranks.split_at_mut(SUITED_RANKS);
        self.shuffle(suited);
        self.shuffle(jokers);
        let pool_size = size + self.below(size / 2 + 3);
        let (early_jokers, late_jokers) = jokers.split_at(self.below(3));
        let mut pool = Hand::EMPTY;
        for &rank in early_jokers.iter().chain(&*suited).chain(late_jokers) {
            pool = with_cards(pool, rank, 4, pool_size);
        }
        self.draw(pool, size)
    }

    fn runs(&mut self, size: usize) -> Hand {
        let (mut hand, mut run) = (Hand::EMPTY, (0..0, 1));
        // Large hands run out of room for runs, so the rest is drawn.
        for _ in 0..size {
            run = match self.below(8) {
                0 => run,
                1 | 2 => {
                    let rank = self.below(Rank::ALL.len());
                    (rank..rank + 1, 1 + self.below(4))
                }
                _ => {
                    let width = [1, 1, 1, 2, 2, 3][self.below(6)];
                    let almost = [4, 2, 2][width - 1];
                    let extra = if self.below(3) == 0 { SUITED_RANKS + 1 - almost } else { 4 };
                    let length = almost + self.below(extra);
                    let lowest = self.below(SUITED_RANKS + 1 - length);
                    (lowest..lowest + length, width)
                }
            };
            let (ranks, width) = (&Rank::ALL[run.0.clone()], run.1);
            hand = ranks.iter().fold(hand, |hand, &rank| with_cards(hand, rank, width, size));
            if hand.len() == size {
                return hand;
            }
        }
        self.fill(hand, size)
    }

    /// `hand` with cards from the rest of the deck, up to `size`.
    pub(crate) fn fill(&mut self, hand: Hand, size: usize) -> Hand {
        let rest = self.draw(Hand::DECK.without(hand).unwrap_or_default(), size - hand.len());
        rest.cards().fold(hand, |hand, rank| with_cards(hand, rank, 1, size))
    }

    /// Picks a difficulty and deals until a hand has it. Where none does, as in a small hand, it
    /// settles for any difficulty that it met on the way, and then for the slowest hand.
    fn hard(&mut self, size: usize) -> Hand {
        let choice = self.below(Difficulty::ALL.len() + 1);
        let wanted = Difficulty::ALL.get(choice).copied();
        let tries = match size {
            0..5 => 1,
            _ if wanted.is_none() || size > MAX_CARDS => 16,
            _ => 256,
        };
        let mut dealt = Vec::new();
        for _ in 0..tries {
            let hand = if self.below(2) == 0 { self.dense(size) } else { self.runs(size) };
            if wanted.is_some_and(|difficulty| difficulty.is_in(hand, &self.solver)) {
                return hand;
            }
            dealt.push(hand);
        }
        let is_hard = |hand: &Hand| Difficulty::ALL.iter().any(|d| d.is_in(*hand, &self.solver));
        let second_best = wanted.and_then(|_| dealt.iter().copied().find(is_hard));
        let slowest =
            || dealt.iter().copied().max_by_key(|&hand| chain_pairs(hand, self.solver.rules()));
        second_best.or_else(slowest).unwrap_or_default()
    }
}
