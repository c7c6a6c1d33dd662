//! Which hands to try, and in which order. It has no clock, so a seed fixes both.

use std::collections::VecDeque;

use ddz::{Hand, Rank, Solver};

use crate::deal::{Deal, Dealer};
use crate::format::{MAX_CARDS, Test, official_hands};

/// Every hand of up to this many cards is tried, time allowing.
const SWEPT_CARDS: usize = 7;
/// The largest hands of which an official test has a hundred.
const MOST_CARDS_OF_A_HUNDRED: usize = 15;

/// The `T` and `n` of valid tests with fewer hands than the official ones. A program may go wrong
/// on one hand alone, or on an odd number of them.
const UNUSUAL_TESTS: [(usize, usize); 5] = [(1, 2), (1, MAX_CARDS), (2, 3), (3, 4), (99, 2)];

/// How many hands each round after the opening takes of a swept size, and of a larger one. The
/// rounds are few and grow fast, since a program that starts slowly has time for few runs. The
/// last one repeats.
const ROUNDS: [(usize, usize); 3] = [(2048, 256), (16_384, 2048), (usize::MAX, 16_384)];

/// Hands of one size, for one run if the program is quick enough.
pub struct Step {
    pub hands: Test,
    /// Whether they are the last of all the hands of their size.
    pub ends_sweep: bool,
}

/// A step whose hands are not dealt yet.
enum Order {
    Given(Hand),
    Sweep { size: usize, count: usize },
    Deal { size: usize, count: usize, deal: fn(usize) -> Deal },
}

/// How to deal a step's hand. A hard one costs as much as two hundred others, so those are few.
fn mixed(place: usize) -> Deal {
    match place {
        _ if place % 256 == 1 => Deal::Hard,
        _ if place.is_multiple_of(8) => Deal::Uniform,
        _ if place.is_multiple_of(2) => Deal::Dense,
        _ => Deal::Chains,
    }
}

fn order(size: usize, swept: usize, dealt: usize) -> Order {
    match size {
        ..=SWEPT_CARDS => Order::Sweep { size, count: swept },
        _ => Order::Deal { size, count: dealt, deal: mixed },
    }
}

/// A test of official size for every size of hand. After one that shows the start-up time come
/// the longest, in each deal that slows some kind of program down, and then the unusual `T`s.
fn opening() -> VecDeque<Order> {
    let official = |size| order(size, official_hands(size), official_hands(size));
    let longest = |size, deal| Order::Deal { size, count: official_hands(size), deal };
    let first = [
        official(1),
        longest(MAX_CARDS, |_| Deal::Hard),
        longest(MAX_CARDS, |_| Deal::Uniform),
        longest(MOST_CARDS_OF_A_HUNDRED, |_| Deal::Hard),
    ];
    let unusual = UNUSUAL_TESTS.map(|(count, size)| Order::Deal { size, count, deal: mixed });
    first.into_iter().chain(unusual).chain((2..=MAX_CARDS).map(official)).collect()
}

pub struct Schedule {
    dealer: Dealer,
    orders: VecDeque<Order>,
    /// The rounds that have been ordered, and how many there will be.
    round: usize,
    rounds: usize,
    /// By size, the hands that the sweep has left, once it has begun. The next one is the last.
    unswept: [Option<Vec<Hand>>; SWEPT_CARDS + 1],
}

impl Schedule {
    /// One that never ends.
    pub fn new(seed: u64, solver: &Solver) -> Schedule {
        let (dealer, unswept) = (Dealer::new(seed, solver.clone()), Default::default());
        Schedule { dealer, orders: opening(), round: 0, rounds: usize::MAX, unswept }
    }

    /// One that starts with `hands`, each by itself, and leaves out the round that repeats.
    pub fn short(seed: u64, solver: &Solver, hands: &[Hand]) -> Schedule {
        let orders = hands.iter().map(|&hand| Order::Given(hand)).chain(opening()).collect();
        Schedule { orders, rounds: ROUNDS.len() - 1, ..Schedule::new(seed, solver) }
    }

    /// Drops every step, but for the rest of the sweep of hands smaller than `size`.
    pub fn only_sweep_below(&mut self, size: usize) {
        let sizes = 1..size.min(SWEPT_CARDS + 1);
        self.orders = sizes.map(|size| Order::Sweep { size, count: usize::MAX }).collect();
        self.rounds = self.round;
    }

    fn next_order(&mut self) -> Option<Order> {
        if self.orders.is_empty() && self.round < self.rounds {
            let (swept, dealt) = ROUNDS[self.round.min(ROUNDS.len() - 1)];
            self.orders.extend((1..=MAX_CARDS).map(|size| order(size, swept, dealt)));
            self.round += 1;
        }
        self.orders.pop_front()
    }

    fn sweep(&mut self, size: usize, count: usize) -> Step {
        let dealer = &mut self.dealer;
        let unswept = self.unswept[size].get_or_insert_with(|| {
            let mut hands: Vec<Hand> = Hand::DECK.subsets(size).collect();
            dealer.shuffle(&mut hands);
            // Hands with few ranks have the most ways to go wrong, so they go first.
            let absent = |hand: &Hand| Rank::ALL.iter().filter(|&&r| hand.count(r) == 0).count();
            hands.sort_by_cached_key(absent);
            hands
        });
        let taken = unswept.split_off(unswept.len().saturating_sub(count));
        let hands = taken.into_iter().rev().map(|hand| dealer.with_suits(hand)).collect();
        Step { hands, ends_sweep: unswept.is_empty() }
    }
}

impl Iterator for Schedule {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let hands = match self.next_order()? {
            Order::Given(hand) => vec![self.dealer.with_suits(hand)],
            Order::Deal { size, count, deal } => {
                (0..count).map(|place| self.dealer.cards(deal(place), size)).collect()
            }
            Order::Sweep { size, count } => match self.sweep(size, count) {
                done if done.hands.is_empty() => return self.next(),
                step => return Some(step),
            },
        };
        Some(Step { hands, ends_sweep: false })
    }
}
