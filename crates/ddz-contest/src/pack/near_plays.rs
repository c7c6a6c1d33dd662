//! Groups of cards that are nearly plays. A program that takes one for a play answers too few.

use std::iter::zip;

use ddz::{Hand, Rank, Rules, Solver};

use super::demands::{Demand, Need};
use crate::deal::{SUITED_RANKS, with_cards};
use crate::format::MAX_CARDS;

/// Near plays beside the runs, which are listed by rule. Those that the rules allow are dropped.
const NEAR_PLAYS: [&str; 6] = [
    // Runs that go on from the two to the three, or that start at the ace as the input does.
    "23456 234567 A2345 KA234 223344 AA2233 222333 AAA222333 23456789TJQK",
    // Runs that take in a joker.
    "QKA2B KA2BR JQKAB QKABR B3456 R3456 AA22BR KKAABR BR3344",
    // Runs with a gap.
    "34568 34678 35678 345689 9JQKA 9TJQA TJQK2 334466 335566 QQKK22 333555 KKK222",
    // Runs that lack a card at one end, or inside.
    "56677 55667 55677 5566778 4556677 55667788T 6667778 5666777 66677788 55666777 55566777",
    // Odd pairs, and high cards that are taken for a pair.
    "2B 2R AB 3B 3R A2 23 778 7772B 777AR",
    // Plays of the table game that the contest lacks.
    "777888J 777888JK 777888JJ 777888JJKK 777888BR 666777888TQA 666777888TTQQAA 77778888 666677778888",
];

/// Groups that carry too little or too much. `x` is the body's rank, and `a` to `c` are the kickers'.
const WRONG_KICKERS: [&str; 2] = [
    "xxBR xxxab xxxBR xxxabb xxxaabb xxxbbb xxxbBR",
    "xxxxa xxxxB xxxxabb xxxxaab xxxxaaa xxxxabc xxxxaBR xxxxaaBR xxxxaaB xxxxabbb xxxxaabc xxxxaabbcc",
];

/// The ranks of `x`, `a`, `b` and `c`. A loop over kickers goes wrong at its ends more than elsewhere.
const PLACES: [&str; 5] = ["79JK", "3A2K", "42AK", "2345", "A435"];

pub struct NearPlay {
    pub cards: Hand,
    demand: Demand,
}

impl NearPlay {
    /// The demand not to play it, if the hand holds it and would take fewer plays with it.
    pub fn demand(&self, hand: Hand, plays: usize, solver: &Solver) -> Option<Demand> {
        let rest = hand.without(self.cards)?;
        (usize::from(solver.min_plays(rest)) + 1 < plays).then_some(self.demand)
    }
}

/// Runs of equal groups from three to two. The illegal ones are too short, or take in the twos.
fn runs() -> impl Iterator<Item = Hand> {
    let spans =
        (0..SUITED_RANKS).flat_map(|low| (low + 1..SUITED_RANKS).map(move |high| low..=high));
    spans.flat_map(|span| {
        let ranks = &Rank::ALL[span];
        let widths = (1..=3).filter(|width| width * ranks.len() <= MAX_CARDS);
        widths.map(|width| {
            let add = |run, &rank| with_cards(run, rank, width, MAX_CARDS);
            ranks.iter().fold(Hand::EMPTY, add)
        })
    })
}

/// Every near play under these rules.
pub fn all(rules: &Rules) -> Vec<NearPlay> {
    let placed = WRONG_KICKERS.iter().flat_map(|line| {
        let put = |text: String, (name, rank): (char, char)| text.replace(name, &rank.to_string());
        PLACES.map(|ranks| zip("xabc".chars(), ranks.chars()).fold(line.to_string(), put))
    });
    let text = NEAR_PLAYS.map(String::from).into_iter().chain(placed).collect::<Vec<_>>().join(" ");
    let groups = text.split(' ').map(|cards| cards.parse().expect("a hand")).chain(runs());
    let illegal = groups.filter(|&cards: &Hand| rules.readings(cards).is_empty());
    illegal
        .map(|cards| NearPlay { cards, demand: Demand::new(Need::Basic, "near play", cards) })
        .collect()
}
