//! The generator's plays, in the small form that the search reads.

use ddz::{Hand, Kind, Play};

use crate::sorted::sorted_by;

/// One number for each kind and length.
const SHAPES: usize = 128;
/// The shape of all bombs and the rocket, which are the only plays to beat other shapes.
pub(super) const BOMB: u8 = SHAPES as u8 - 1;

/// All that decides what a play beats. Within a shape the higher rank wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Strength {
    pub shape: u8,
    /// From 1. A bomb's is its step on the [`Ladder`].
    pub rank: u8,
}

impl Strength {
    /// As [`Play::beats`].
    pub fn beats(self, other: Strength) -> bool {
        (self > other) & ((self.shape == other.shape) | (self.shape == BOMB))
    }
}

/// One bomb of each strength that a game has, from the weakest.
pub(super) struct Ladder(Vec<Play>);

impl Ladder {
    pub fn new(plays: impl Iterator<Item = Play>) -> Ladder {
        let order = |one: &Play, other: &Play| one.beats(other).cmp(&other.beats(one));
        let mut bombs = Vec::new();
        for bomb in plays.filter(|play| play.kind().is_bomb()) {
            if let Err(step) = bombs.binary_search_by(|known| order(known, &bomb)) {
                bombs.insert(step, bomb);
            }
        }
        Ladder(bombs)
    }

    pub fn shrink(&self, play: &Play) -> Move {
        Move { cards: play.cards(), strength: self.strength(play) }
    }

    pub fn strength(&self, play: &Play) -> Strength {
        let (kind, rank) = (play.kind(), play.rank().index() as u8 + 1);
        if kind.is_bomb() {
            let steps_below = self.0.partition_point(|bomb| play.beats(bomb));
            return Strength { shape: BOMB, rank: steps_below as u8 + 1 };
        }
        // The chains come last among the kinds, and each has up to twelve lengths.
        let chains_before = (kind as u8).saturating_sub(Kind::SoloChain as u8);
        Strength { shape: kind as u8 + 11 * chains_before + play.length() as u8 - 1, rank }
    }
}

/// A play without its reading.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub cards: Hand,
    pub strength: Strength,
}

/// Every play that one hand holds.
#[derive(Clone)]
pub(super) struct Plays {
    hand: Hand,
    /// By strength, so the bombs are last.
    moves: Vec<Move>,
    /// For each shape but the bombs', a bit for each rank that is held.
    ranks: [u16; SHAPES],
    bombs: usize,
}

impl Plays {
    pub const NONE: Plays =
        Plays { hand: Hand::EMPTY, moves: Vec::new(), ranks: [0; SHAPES], bombs: 0 };

    pub fn new(hand: Hand, plays: &[Play], ladder: &Ladder) -> Plays {
        let moves: Vec<Move> = plays.iter().map(|play| ladder.shrink(play)).collect();
        let by_strength = |&Move { strength, .. }: &Move| {
            u32::from(strength.shape) << 8 | u32::from(strength.rank)
        };
        let mut all = Plays::NONE;
        all.fill(hand, &sorted_by(&moves, by_strength));
        all
    }

    /// Becomes the plays of `hand`, which is a part of the hand of `whole`.
    #[inline(always)]
    pub fn narrow(&mut self, hand: Hand, whole: &Plays) {
        if self.hand != hand {
            self.fill(hand, &whole.moves);
        }
    }

    #[inline(always)]
    fn fill(&mut self, hand: Hand, candidates: &[Move]) {
        (self.hand, self.ranks) = (hand, [0; SHAPES]);
        self.moves.clear();
        self.moves.extend_from_slice(candidates);
        let moves = self.moves.as_mut_slice();
        // No branch here depends on the cards, for it would be wrong half the time.
        let (mut kept, mut bombs) = (0, 0);
        for &candidate in candidates {
            let (is_held, Strength { shape, rank }) =
                (hand.contains(candidate.cards), candidate.strength);
            moves[kept] = candidate;
            kept += usize::from(is_held);
            self.ranks[usize::from(shape)] |= u16::from(is_held & (shape != BOMB)) << (rank % 16);
            bombs += usize::from(is_held & (shape == BOMB));
        }
        self.moves.truncate(kept);
        self.bombs = bombs;
    }

    pub fn all(&self) -> &[Move] {
        &self.moves
    }

    pub fn bombs(&self) -> &[Move] {
        &self.moves[self.moves.len() - self.bombs..]
    }

    /// The plays of its own shape that beat `table`, as a bit for each rank. A bomb has none.
    pub fn ranks_over(&self, table: Strength) -> u16 {
        self.ranks[usize::from(table.shape)] >> (table.rank % 16) >> 1
    }

    /// How many of the bombs beat `table`.
    pub fn bombs_over(&self, table: Strength) -> usize {
        self.bombs().iter().filter(|bomb| bomb.strength > table).count()
    }

    pub fn can_beat(&self, table: Strength) -> bool {
        self.ranks_over(table) != 0 || self.bombs().last().is_some_and(|top| top.strength > table)
    }
}
