//! How cards stand against the others that are still in the game.

use ddz::{Hand, Play, WildRanks};

/// Three to ace, as bits.
const IN_CHAINS: u16 = 0x0fff;

/// A hand's natural cards by rank, and its wild ones as a number.
#[derive(Clone, Copy)]
pub struct Groups {
    pub counts: [u8; 15],
    pub wilds: usize,
    /// For one to four cards, a bit for each rank that has at least so many.
    at_least: [u16; 4],
}

impl Groups {
    pub fn new(cards: Hand, wild: WildRanks) -> Groups {
        let mut counts = cards.counts();
        let wilds = wild.ranks().map(|rank| std::mem::take(&mut counts[rank.index()])).sum::<u8>();
        let ranks_with = |least| {
            let bit = |(rank, &count): (usize, &u8)| u16::from(count >= least) << rank;
            counts.iter().enumerate().map(bit).sum()
        };
        Groups { counts, wilds: wilds.into(), at_least: [1, 2, 3, 4].map(ranks_with) }
    }

    /// Each rank that is held, with its count.
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> {
        ranks_in(self.at_least[0]).map(|rank| (rank, self.counts[rank].into()))
    }

    /// The ranks at which `width` cards each of `length` ranks in a row can start.
    pub fn starts(&self, width: usize, length: usize) -> u16 {
        let ranks = self.at_least[width - 1];
        (1..length).fold(ranks, |starts, step| starts & (ranks & IN_CHAINS) >> step)
    }

    /// The ranks that lie in some such row.
    pub fn in_rows(&self, width: usize, length: usize) -> u16 {
        let starts = self.starts(width, length);
        (0..length).fold(0, |ranks, step| ranks | starts << step)
    }

    pub fn has_rocket(&self) -> bool {
        self.counts[13..] == [1, 1]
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
        let ways = (self.groups.starts(width, length) >> rank >> 1).count_ones() as usize;
        if width * length <= self.longest_hand { ways } else { 0 }
    }

    /// The same for a play, leaving its kickers aside.
    pub fn higher_than(&self, play: &Play) -> usize {
        let (rank, body) = (play.rank(), play.body());
        let width = usize::from(body.count(rank));
        self.higher(rank.index(), width, body.len() / width)
    }
}

/// The places of the bits that are set, lowest first.
pub fn ranks_in(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let rank = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(rank)
    })
}
