//! How cards stand against the others that are still in the game.

use ddz::{Hand, Play, WildRanks};

use crate::ranks::{JOKERS, ranks_with, row_starts, shifts};

/// A hand's natural cards, and its wild ones as a number.
#[derive(Clone, Copy)]
pub struct Groups {
    /// As a packed hand.
    naturals: u64,
    pub wilds: usize,
}

impl Groups {
    pub fn new(cards: Hand, wild: WildRanks) -> Groups {
        let wild_counts: u64 = wild.ranks().map(|rank| 15 << (4 * rank.index())).sum();
        let wilds = wild.ranks().map(|rank| usize::from(cards.count(rank))).sum();
        Groups { naturals: cards.packed() & !wild_counts, wilds }
    }

    /// The index of each rank that is held, with its count.
    pub fn iter(self) -> impl Iterator<Item = (usize, usize)> {
        let group = move |shift| (shift as usize / 4, (self.naturals >> shift & 15u64) as usize);
        shifts(ranks_with(self.naturals, 1)).map(group)
    }

    /// The ranks at which `width` cards each of `length` ranks in a row can start.
    pub fn starts(self, width: usize, length: usize) -> u64 {
        row_starts(ranks_with(self.naturals, width as u64), length)
    }

    pub fn has_rocket(self) -> bool {
        self.naturals & JOKERS == JOKERS
    }
}

/// The cards that others may hold.
pub struct Rivals {
    pub groups: Groups,
    /// The most cards that one opponent holds.
    pub longest_hand: usize,
    /// For each rank, how many cards are higher: 0 to 3, and then 4 to 11 by their share of all.
    pub higher_solos: [usize; 15],
}

impl Rivals {
    pub fn new(cards: Hand, wild: WildRanks, longest_hand: usize) -> Rivals {
        let (mut higher, mut higher_solos) = (0, [0; 15]);
        for (rank, count) in cards.counts().into_iter().enumerate().rev() {
            higher_solos[rank] =
                if higher < 4 { higher } else { 4 + 8 * higher / (cards.len() + 1) };
            higher += usize::from(count);
        }
        Rivals { groups: Groups::new(cards, wild), longest_hand, higher_solos }
    }

    /// In how many ways an opponent may top `width` cards each of `length` ranks from `rank` up.
    pub fn higher(&self, rank: usize, width: usize, length: usize) -> usize {
        let ways = (self.groups.starts(width, length) >> (4 * rank + 4)).count_ones() as usize;
        if width * length <= self.longest_hand { ways } else { 0 }
    }

    /// The same for a play, leaving its kickers aside.
    pub fn higher_than(&self, play: &Play) -> usize {
        let (rank, body) = (play.rank(), play.body());
        let width = usize::from(body.count(rank));
        self.higher(rank.index(), width, body.len() / width)
    }
}
