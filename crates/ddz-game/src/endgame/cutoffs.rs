//! What the search need not look at. Each cut-off is exact, and has its reason here.

use ddz::Hand;

use super::node::{LANDLORD, Node};
use super::plays::{Move, Plays, Strength};
use crate::ranks::{JOKERS, ranks_with};

/// Whether the player on lead wins alone, by a plan that never gives up the lead.
///
/// The plan splits the hand. One play goes last, so anyone may be able to beat it. Each other play
/// cannot be beaten, or has a *cover*: a play that beats every answer to it, and so takes the lead
/// back. A partner just passes. The opponents only lose cards meanwhile, so what they cannot beat
/// now they never can. Each of them answers a covered play at most once, so they do not go out if
/// they need more plays than that.
///
/// `3 5 99 2` against `4 66 K`: the 3 is covered by the 2, the pair is unbeatable, the 5 goes last.
pub(super) fn runs_out(node: &Node, plays: [&Plays; 3]) -> bool {
    let mover = node.mover();
    let foes = if mover == LANDLORD { [1, node.players() - 1] } else { [LANDLORD; 2] };
    let [one, other] = foes.map(|foe| node.hands[foe].fewest_plays);
    let foes = foes.map(|foe| plays[foe]);
    let mut plan = Plan { moves: plays[mover].all(), foes, tries_left: MOST_TRIES };
    plan.splits(node.hands[mover].cards, true, one.min(other) - 1)
}

/// A large hand has too many splits to try them all, and a plan that is missed only costs a search.
const MOST_TRIES: u32 = 32;

struct Plan<'a> {
    moves: &'a [Move],
    foes: [&'a Plays; 2],
    tries_left: u32,
}

impl Plan<'_> {
    /// Whether `cards` split so, with at most `covers` covered plays.
    fn splits(&mut self, cards: Hand, may_go_last: bool, covers: u8) -> bool {
        if cards.is_empty() {
            return true;
        }
        // Some play has the lowest card, so only those plays need be tried.
        let lowest = 15 << (cards.packed().trailing_zeros() & !3);
        for play in self.moves.iter().rev().filter(|play| play.cards.packed() & lowest != 0) {
            let Some(rest) = cards.without(play.cards) else { continue };
            let Some(tries_left) = self.tries_left.checked_sub(1) else { break };
            self.tries_left = tries_left;
            let splits = match self.can_be_beaten(play.strength) {
                false => self.splits(rest, may_go_last, covers),
                true if may_go_last && self.splits(rest, false, covers) => true,
                true => {
                    covers > 0
                        && self
                            .without_cover(rest, play.strength)
                            .is_some_and(|rest| self.splits(rest, may_go_last, covers - 1))
                }
            };
            if splits {
                return true;
            }
        }
        false
    }

    fn can_be_beaten(&self, play: Strength) -> bool {
        self.foes.iter().any(|foe| foe.can_beat(play))
    }

    /// What is left of `cards` after their lowest cover for `play`. A cover beats every answer, so
    /// nobody can beat even the strength below it.
    fn without_cover(&self, cards: Hand, play: Strength) -> Option<Hand> {
        let is_cover = |cover: &&Move| {
            let Strength { shape, rank } = cover.strength;
            cover.strength.beats(play) && !self.can_be_beaten(Strength { shape, rank: rank - 1 })
        };
        self.moves.iter().filter(is_cover).find_map(|cover| cards.without(cover.cards))
    }
}

/// Whether a move by `mover` that leads to `worse` can win only if the one to `better` wins too.
///
/// That is so when they leave the same turn, and the hands differ only in that a solo or a pair,
/// which is in no chain, is of a higher rank in `better`. It can then be played wherever the lower
/// could, and leaves the opponents no more answers. A partner must lose no answer by it, so must
/// hold no card that beats only the lower. Neither rank may be among the `fixed` ones.
///
/// From `333 5 9`, the trio need never carry the 9.
#[inline(always)]
pub(super) fn dominates(better: &Node, worse: &Node, mover: usize, fixed: u64) -> bool {
    let (kept, other) = (better.hands[mover], worse.hands[mover]);
    let (high_cards, low_cards) = (kept.cards.packed(), other.cards.packed());
    let (high_ranks, low_ranks) = (ranks_with(high_cards, 1), ranks_with(low_cards, 1));
    let (high, low) = (high_ranks & !low_ranks, low_ranks & !high_ranks);
    if !(low.is_power_of_two() && high.is_power_of_two() && low < high) {
        return false;
    }
    let count = low_cards >> low.trailing_zeros() & 7;
    let partner = if mover == LANDLORD { 0 } else { worse.hands[3 - mover].cards.packed() };
    let between = (high << 4) - (low << 4);
    // The rocket is linked too, and the rules may keep both jokers from being kickers at once.
    let is_linked = |links: u64, rank: u64| (links | links << 4) & rank != 0;
    count <= 2
        && low_cards - count * low == high_cards.wrapping_sub(count * high)
        && better.turn.is_same_as(&worse.turn)
        && partner & between == 0
        && (low | high) & fixed == 0
        && !is_linked(other.links, low)
        && !is_linked(kept.links & JOKERS, high)
}
