//! What the network is told about a position, as the numbers of the facts that are true.

use ddz::Kind;

use super::hands::Hands;
use super::node::Node;
use super::plays::{BOMB, Strength};
use crate::network::Block;
use crate::ranks::{ALL_RANKS, ranks_with, shifts};

/// The landlord and the two peasants; and in a game of two, the mover and the other.
const SEATS: usize = 5;
/// The sorts of play to beat that [`sort_of`] tells apart.
const SORTS: usize = 7;

/// The seat; the ranks above a group; whether it is in no chain, a chain of solos or the rocket, or a
/// wider chain; its cards.
const GROUP: Block<4> = Block::starting_at(0, [SEATS, 15, 3, 4]);
/// The seat; its fewest plays, its cards, or its wild cards.
const PLAYS: Block<2> = GROUP.then([SEATS, 12]);
const CARDS: Block<2> = PLAYS.then([SEATS, 16]);
const WILD: Block<2> = CARDS.then([SEATS, 4]);
/// The mover and the sort of play to beat; the ranks above it.
const TABLE: Block<2> = WILD.then([SEATS * SORTS, 12]);
/// The mover, if it is the last who may beat that play.
const IS_LAST: Block<2> = TABLE.then([SEATS, 1]);
pub(super) const FACTS: usize = IS_LAST.end();
/// Each seat that can be the mover, on a lead or not.
pub(super) const ROLES: usize = 2 * (SEATS - 1);

pub(super) struct Facts {
    numbers: [u16; 64],
    len: usize,
    pub role: usize,
}

impl Facts {
    /// Ranks count down from the highest that is held, since only their order matters.
    #[inline(always)]
    pub fn of(node: &Node, hands: &Hands) -> Facts {
        let Node { turn, hands: held } = node;
        let who = |seat| if node.players() == 2 { 3 + (seat ^ node.mover()) } else { seat };
        let mover = who(node.mover());
        let role = 2 * mover + usize::from(turn.table.is_some());
        let mut facts = Facts { numbers: [0; 64], len: 0, role };

        let ranks = node.ranks() & !hands.wild_ranks();
        // The product sums the ranks up to each, so the highest has their total.
        let sums =
            |counts: u64, shift: u32| (counts.wrapping_mul(ALL_RANKS) >> shift & 15) as usize;
        let ranks_above = |shift| sums(ranks, 56) - sums(ranks, shift);
        for (seat, held) in held[..node.players()].iter().enumerate() {
            let (who, cards) = (who(seat), held.cards.packed());
            for shift in shifts(ranks_with(cards, 1) & ranks) {
                let (chained, count) = (held.chained >> shift & 3, cards >> shift & 7);
                facts.push(GROUP.at([
                    who,
                    ranks_above(shift),
                    chained as usize,
                    count as usize - 1,
                ]));
            }
            facts.push_count(PLAYS, who, held.fewest_plays.into());
            facts.push_count(CARDS, who, held.size.into());
            facts.push_count(WILD, who, sums(cards & (15 * hands.wild_ranks()), 56));
        }
        if let Some(Strength { rank, .. }) = turn.table {
            let higher = match turn.answers.shape {
                BOMB => turn.answers.counts.iter().sum::<u16>().into(),
                _ => ranks_above(4 * u32::from(rank - 1)),
            };
            facts.push_count(TABLE, mover * SORTS + sort_of(turn.answers.shape), higher);
            facts.push_count(IS_LAST, mover, turn.is_last.into());
        }
        facts
    }

    #[inline(always)]
    fn push(&mut self, fact: u16) {
        self.numbers[self.len] = fact;
        self.len += 1;
    }

    /// Tells a count from 1 up, in one row of a block. Of 0 it tells nothing.
    #[inline(always)]
    fn push_count(&mut self, block: Block<2>, row: usize, count: usize) {
        if count > 0 {
            self.push(block.at([row, count - 1]));
        }
    }

    pub fn numbers(&self) -> &[u16] {
        &self.numbers[..self.len]
    }
}

fn sort_of(shape: u8) -> usize {
    const TRIO: u8 = Kind::Trio as u8;
    const TRIO_SOLO: u8 = Kind::TrioSolo as u8;
    const TRIO_PAIR: u8 = Kind::TrioPair as u8;
    match shape {
        ..=TRIO => shape.into(),
        TRIO_SOLO => 3,
        TRIO_PAIR => 4,
        BOMB => 5,
        _ => 6,
    }
}
