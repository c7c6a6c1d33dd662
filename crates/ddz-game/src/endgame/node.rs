//! A position as the search holds it, and where each move leads.

use super::hands::Held;
use super::plays::{BOMB, Plays, Strength};
use crate::ranks::ranks_with;

/// The landlord's seat. The others follow in playing order.
pub(super) const LANDLORD: usize = 0;

/// Whether two seats play together.
pub(super) fn same_side(one: usize, other: usize) -> bool {
    (one == LANDLORD) == (other == LANDLORD)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// With two players the third is empty.
    pub hands: [Held; 3],
    pub turn: Turn,
}

/// Who is to move, and against what.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub seat: u8,
    /// The play to beat, or `None` on a lead.
    pub table: Option<Strength>,
    /// Whether a pass would end the round.
    pub is_last: bool,
    /// All that the future depends on: see [`Answers`].
    pub answers: Answers,
}

/// The play to beat, told by what can beat it. The plays that do are the highest of a shape, so
/// given the hands their number says which they are. A 5 and a 9 that leave the same answers are
/// then one position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Answers {
    pub shape: u8,
    /// For the landlord and for the peasants: the ranks of that shape that beat it or, if only
    /// bombs do, the bombs.
    pub counts: [u16; 2],
}

impl Node {
    pub fn mover(&self) -> usize {
        self.turn.seat.into()
    }

    pub fn players(&self) -> usize {
        2 + usize::from(self.hands[2].size > 0)
    }

    pub fn after(&self, seat: usize) -> usize {
        if seat + 1 == self.players() { 0 } else { seat + 1 }
    }

    /// The ranks that anyone holds.
    pub fn ranks(&self) -> u64 {
        ranks_with(self.hands.iter().map(|held| held.cards.packed()).sum(), 1)
    }

    /// The turn after the mover makes a play of this strength, or passes. It skips the players
    /// who can only pass.
    #[inline(always)]
    pub fn turn_after(&self, play: Option<Strength>, plays: [&Plays; 3]) -> Turn {
        let (next, third) = (self.after(self.mover()), self.after(self.after(self.mover())));
        match (play, self.turn.table) {
            (Some(table), _) if self.players() == 2 => Turn::last(next, table, third, plays),
            (Some(table), _) if plays[next].can_beat(table) => {
                let answers = Answers::to(table, &[next, third], plays);
                Turn { seat: next as u8, table: Some(table), is_last: false, answers }
            }
            (Some(table), _) => Turn::last(third, table, self.mover(), plays),
            (None, Some(table)) if !self.turn.is_last => Turn::last(next, table, third, plays),
            (None, _) => Turn::lead(next),
        }
    }
}

impl Turn {
    pub fn lead(seat: usize) -> Turn {
        Turn { seat: seat as u8, table: None, is_last: false, answers: Answers::default() }
    }

    /// The turn when only `seat` is still to answer the play that `owner` made.
    #[inline(always)]
    fn last(seat: usize, table: Strength, owner: usize, plays: [&Plays; 3]) -> Turn {
        let answers = Answers::to(table, &[seat], plays);
        match answers.counts {
            [0, 0] => Turn::lead(owner),
            _ => Turn { seat: seat as u8, table: Some(table), is_last: true, answers },
        }
    }

    pub fn is_same_as(&self, other: &Turn) -> bool {
        (self.seat, self.is_last, self.answers) == (other.seat, other.is_last, other.answers)
    }
}

impl Answers {
    /// What `seats` can play on `table`.
    #[inline(always)]
    fn to(table: Strength, seats: &[usize], plays: [&Plays; 3]) -> Answers {
        let (mut ranks, mut bombs) = ([0, 0], [0, 0]);
        for &seat in seats {
            let side = usize::from(seat != LANDLORD);
            ranks[side] |= plays[seat].ranks_over(table);
            bombs[side] += plays[seat].bombs_over(table) as u16;
        }
        match ranks {
            [0, 0] => Answers { shape: BOMB, counts: bombs },
            _ => {
                Answers { shape: table.shape, counts: ranks.map(|ranks| ranks.count_ones() as u16) }
            }
        }
    }
}
