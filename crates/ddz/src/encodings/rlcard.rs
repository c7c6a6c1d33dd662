//! RLCard's numbering of its actions.

use once_cell::race::OnceBox;

use crate::cards::{Hand, RankSet};
use crate::rules::{Kind, Play, Preset, kicker_order};
use crate::words::{Error, ErrorKind, message};

#[rustfmt::skip]
const KINDS_IN_ORDER: [Kind; 14] = {
    use Kind::*;
    [
        Solo, Pair, Trio, TrioSolo, TrioPair, SoloChain, PairChain, TrioChain,
        TrioSoloChain, TrioPairChain, FourTwoSolo, FourTwoPair, Bomb, Rocket,
    ]
};

/// RLCard lists the solo wings of a long airplane in several groups.
fn wing_group(play: &Play) -> usize {
    let wings = play.kickers();
    match (play.kind(), play.length()) {
        // Three ranks, then one, then two by the rank of the pair.
        (Kind::TrioSoloChain, 3) if !wings.at_least(3).is_empty() => 1,
        (Kind::TrioSoloChain, 3) => wings.at_least(2).next().map_or(0, |pair| 2 + pair.index()),
        (Kind::TrioSoloChain, 4..) => usize::from(wings.only(RankSet::JOKERS).is_empty()),
        _ => 0,
    }
}

/// RLCard's actions, and a hash table from cards to their place among them. A `HashMap` takes
/// twice as long, which adds a sixth to a batch of moves with their ids.
struct Actions {
    cards: Vec<Hand>,
    /// One slot for each 16-bit hash, under half of them taken. The commonest plays have the lowest
    /// ids and go in first, so they are found at the first try.
    slots: Vec<u16>,
}

const VACANT: u16 = u16::MAX;

#[inline]
fn actions() -> &'static Actions {
    static ACTIONS: OnceBox<Actions> = OnceBox::new();
    ACTIONS.get_or_init(|| Box::new(list_actions()))
}

#[cold]
fn list_actions() -> Actions {
    let mut plays = Preset::RlCard.rules().plays(Hand::DECK);
    plays.sort_by_cached_key(|play| {
        let kind = KINDS_IN_ORDER.iter().position(|&kind| kind == play.kind());
        (kind, play.length(), play.rank(), wing_group(play), kicker_order(play.kickers()))
    });
    let cards = plays.iter().map(Play::cards).chain([Hand::EMPTY]).collect();
    let mut actions = Actions { cards, slots: vec![VACANT; 1 << u16::BITS] };
    for id in 0..Hand::RLCARD_ACTIONS {
        let slot = actions.slot(actions.cards[id]);
        actions.slots[slot] = id as u16;
    }
    actions
}

impl Actions {
    /// The slot that has the id of these cards, or the vacant one where it would be.
    #[inline]
    fn slot(&self, cards: Hand) -> usize {
        // Fibonacci hashing: every count has a say in the top bits of the product.
        let mut slot = (cards.packed().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16;
        let taken_by = |slot: u16| self.cards.get(usize::from(self.slots[usize::from(slot)]));
        while taken_by(slot).is_some_and(|&other| other != cards) {
            slot = slot.wrapping_add(1);
        }
        slot.into()
    }
}

impl Hand {
    /// How many actions RLCard has. The last is the pass.
    pub const RLCARD_ACTIONS: usize = 27_472;

    /// The id of the RLCard action that plays these cards, if it has one. No cards are its pass.
    #[inline]
    pub fn rlcard_action_id(self) -> Option<u16> {
        let actions = actions();
        Some(actions.slots[actions.slot(self)]).filter(|&id| id != VACANT)
    }

    /// The cards of an RLCard action: the inverse of [`Hand::rlcard_action_id`].
    #[inline]
    pub fn from_rlcard_action_id(id: i64) -> Result<Hand, Error> {
        let cards = usize::try_from(id).ok().and_then(|id| actions().cards.get(id));
        cards.copied().ok_or_else(|| {
            let last = Hand::RLCARD_ACTIONS - 1;
            let cause = message!(
                "{id} is not one of RLCard's action ids (0 to {last})",
                "{id} 不是 RLCard 的动作编号（0 到 {last}）"
            );
            Error::new(ErrorKind::NotAPlay, cause)
        })
    }
}

impl Play {
    /// The id of the RLCard action that this play [stands for](Play::stands_for), if it has one.
    /// RLCard has no wild cards, so a soft bomb of kings has the id of `KKKK`.
    #[inline]
    pub fn rlcard_action_id(&self) -> Option<u16> {
        self.stands_for().rlcard_action_id().filter(|_| self.kind() != Kind::LongBomb)
    }
}
