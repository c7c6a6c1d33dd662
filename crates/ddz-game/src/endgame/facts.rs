//! What the network is told about a position, as the numbers of the facts that are true.

use ddz::Kind;

use super::hands::{ALL_RANKS, Hands, ranks_with, shifts};
use super::node::Node;
use super::plays::{BOMB, Strength};

/// The landlord and the two peasants; and in a game of two, the mover and the other.
const SEATS: usize = 5;
/// One to four cards of a rank: in no chain, in a chain of solos or the rocket, or in a wider chain.
const GROUPS: usize = 12;
/// Larger numbers of plays, cards, wild cards and ranks are told as these.
const MOST_PLAYS: usize = 12;
const MOST_CARDS: usize = 16;
const MOST_WILD: usize = 4;
const MOST_RANKS: usize = 12;
/// The sorts of play to beat that [`sort_of`] tells apart.
const SORTS: usize = 7;

const GROUP: usize = 0;
const PLAYS: usize = GROUP + SEATS * 15 * GROUPS;
const CARDS: usize = PLAYS + SEATS * MOST_PLAYS;
const WILD: usize = CARDS + SEATS * MOST_CARDS;
const TABLE: usize = WILD + SEATS * MOST_WILD;
const IS_LAST: usize = TABLE + SEATS * SORTS * MOST_RANKS;
pub(super) const FACTS: usize = IS_LAST + SEATS;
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
                let group = 4 * (held.chained >> shift & 3).min(2) + (cards >> shift & 7) - 1;
                facts.push(GROUP + (who * 15 + ranks_above(shift)) * GROUPS + group as usize);
            }
            facts.push_count(PLAYS, who, held.fewest_plays.into(), MOST_PLAYS);
            facts.push_count(CARDS, who, held.size.into(), MOST_CARDS);
            facts.push_count(WILD, who, sums(cards & (15 * hands.wild_ranks()), 56), MOST_WILD);
        }
        if let Some(Strength { rank, .. }) = turn.table {
            let higher = match turn.answers.shape {
                BOMB => turn.answers.counts.iter().sum::<u16>().into(),
                _ => ranks_above(4 * u32::from(rank - 1)),
            };
            facts.push_count(
                TABLE,
                mover * SORTS + sort_of(turn.answers.shape),
                higher,
                MOST_RANKS,
            );
            facts.push_count(IS_LAST, mover, turn.is_last.into(), 1);
        }
        facts
    }

    #[inline(always)]
    fn push(&mut self, fact: usize) {
        self.numbers[self.len] = fact as u16;
        self.len += 1;
    }

    /// Tells a count from 1 to `most`, in one of the rows from `first` on. Of 0 it tells nothing.
    #[inline(always)]
    fn push_count(&mut self, first: usize, row: usize, count: usize, most: usize) {
        if count > 0 {
            self.push(first + row * most + count.min(most) - 1);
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
