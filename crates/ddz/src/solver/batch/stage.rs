//! Moves on their way into a batch.
//!
//! A turn's moves come in short series of unpredictable length, and a mispredicted loop costs as
//! much as several moves. So each series is only noted. Once there are a few hundred moves, vector
//! code spells them out, eight ranks at a time, and the table looks them up together.

use std::array::from_fn;

use multiversion::multiversion;

use crate::cards::{Hand, Rank, RankSet};
use crate::rules::{Label, Series};

/// Room for the moves that are spelt out together. Each series has one, so there are no more of those.
const ROOM: usize = 256;
/// A series has a move for each of up to 15 ranks, and is spelt out in two writes of eight.
const OVERSHOOT: usize = 16;

/// Some of eight ranks, padded with threes.
#[derive(Clone, Copy)]
struct Members {
    ranks: [Rank; 8],
    count: u8,
}

/// Each set of the ranks from three to ten, and each of those from the jack up.
static MEMBERS: [[Members; 256]; 2] = {
    let mut sets = [[Members { ranks: [Rank::Three; 8], count: 0 }; 256]; 2];
    let mut cell = 0;
    while cell < 2 * 256 * 8 {
        let (half, set, bit) = (cell / 2048, cell / 8 % 256, cell % 8);
        if let Some(rank) = Rank::from_index(8 * half + bit)
            && set >> bit & 1 == 1
        {
            let members = &mut sets[half][set];
            members.ranks[members.count as usize] = rank;
            members.count += 1;
        }
        cell += 1;
    }
    sets
};

#[derive(Clone, Copy)]
struct Note {
    series: Series,
    ranks: RankSet,
    /// The cards that its moves are played from.
    hand: Hand,
}

/// Moves, spelt out.
#[derive(Clone)]
pub(super) struct Spelt {
    pub cards: [Hand; ROOM + OVERSHOOT],
    pub rests: [Hand; ROOM + OVERSHOOT],
    pub labels: [Label; ROOM + OVERSHOOT],
}

#[derive(Clone)]
pub(super) struct Stage {
    notes: [Note; ROOM],
    noted: usize,
    moves: usize,
    spelt: Spelt,
}

impl Default for Stage {
    fn default() -> Stage {
        let (cards, rests) = ([Hand::EMPTY; _], [Hand::EMPTY; _]);
        Stage {
            notes: [Note { series: Series::PASS, ranks: RankSet::EMPTY, hand: Hand::EMPTY }; _],
            noted: 0,
            moves: 0,
            spelt: Spelt { cards, rests, labels: [Label::PASS; _] },
        }
    }
}

impl Stage {
    #[inline]
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Whether another series might not fit.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.moves > ROOM - OVERSHOOT
    }

    /// Notes the moves of `series` at `ranks`. If there are none, the next note overwrites it.
    #[inline(always)]
    pub fn note(&mut self, series: Series, ranks: RankSet, hand: Hand) {
        self.notes[self.noted % ROOM] = Note { series, ranks, hand };
        self.noted += usize::from(!ranks.is_empty());
        self.moves += usize::from(ranks.size());
    }

    /// Empties the stage, and returns its moves and their number.
    pub fn take(&mut self) -> (&Spelt, usize) {
        spell_out(&self.notes[..std::mem::take(&mut self.noted)], &mut self.spelt);
        (&self.spelt, std::mem::take(&mut self.moves))
    }
}

/// Writes eight moves at a time, whatever their real number. The next write covers the excess.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn spell_out(notes: &[Note], spelt: &mut Spelt) {
    let mut next = 0;
    for &Note { series, ranks, hand } in notes {
        for (sets, set) in MEMBERS.iter().zip(ranks.bits().to_le_bytes()) {
            let (Members { ranks, count }, at) = (&sets[usize::from(set)], next % ROOM);
            let cards: [Hand; 8] = from_fn(|lane| series.cards_at(ranks[lane]));
            spelt.cards[at..][..8].copy_from_slice(&cards);
            spelt.rests[at..][..8].copy_from_slice(&cards.map(|cards| hand.wrapping_minus(cards)));
            let labels: [Label; 8] = from_fn(|lane| series.label_at(ranks[lane]));
            spelt.labels[at..][..8].copy_from_slice(&labels);
            next += usize::from(*count);
        }
    }
}
