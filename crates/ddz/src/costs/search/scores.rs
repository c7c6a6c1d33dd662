//! One number for each play, so that the best split is the one with the least sum.

use crate::cards::Hand;
use crate::costs::Costs;
use crate::rules::Body;

/// From its high bits down: the cost, the number of plays, and what breaks ties.
pub(in crate::costs) type Score = i64;

/// Above any real score, and far enough from overflow to add up a few dozen.
pub(super) const NEVER: Score = 1 << 56;

/// More than the cards of a hand's bodies can weigh: 25 cards of at most 15 each.
const BOMB: Score = 1 << 9;
/// More than all of a hand's bombs and cards weigh.
const PLAY: Score = 1 << 13;
/// More than the plays of a hand weigh.
const COST: Score = 1 << 18;

/// The total cost within a score.
pub(in crate::costs) fn cost_of(score: Score) -> i64 {
    score.div_euclid(COST)
}

/// A score without what breaks ties. Splits of the same grade are equally cheap and equally short.
pub(in crate::costs) fn grade(score: Score) -> Score {
    (score + PLAY - 1).div_euclid(PLAY)
}

/// The number of plays within a score.
pub(in crate::costs) fn plays_of(score: Score) -> u8 {
    grade(score).rem_euclid(COST / PLAY) as u8
}

/// The kickers that some bodies have yet to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Owed {
    pub solos: u8,
    pub pairs: u8,
}

impl Owed {
    pub const NONE: Owed = Owed { solos: 0, pairs: 0 };

    #[inline]
    pub fn by(body: Body) -> Owed {
        match body.kind.kicker_width() {
            2 => Owed { solos: 0, pairs: body.kickers },
            _ => Owed { solos: body.kickers, pairs: 0 },
        }
    }

    pub fn plus(self, other: Owed) -> Owed {
        Owed { solos: self.solos + other.solos, pairs: self.pairs + other.pairs }
    }

    pub fn minus(self, other: Owed) -> Owed {
        Owed { solos: self.solos - other.solos, pairs: self.pairs - other.pairs }
    }

    pub fn cards(self) -> usize {
        usize::from(self.solos + 2 * self.pairs)
    }
}

/// A body with no wild cards, and what the search needs to know of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct ScoredBody {
    pub body: Body,
    pub cards: Hand,
    pub score: Score,
    pub owed: Owed,
}

impl Costs {
    #[inline]
    pub(super) fn scored(&self, body: Body) -> ScoredBody {
        ScoredBody {
            body,
            cards: body.cards(),
            score: self.score(body, false),
            owed: Owed::by(body),
        }
    }

    /// Ties go to bombs, and then to the most and highest cards in bodies. That leaves the lowest
    /// cards as kickers, and makes wild cards stand for the highest ranks.
    #[inline]
    pub(super) fn score(&self, body: Body, is_soft: bool) -> Score {
        let (kind, ranks) = (body.kind, body.kind.ranks_in(body.length));
        // A three weighs 1, and each rank one more than the last.
        let one_of_each = i64::from(ranks * (2 * body.lowest as u8 + ranks + 1) / 2);
        let weight = one_of_each * i64::from(kind.width() + body.cards_past_four());
        let bomb = if kind.is_bomb() { BOMB } else { 0 };
        self.of_body(body, is_soft) * COST + PLAY - bomb - weight
    }
}
