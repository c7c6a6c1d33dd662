//! The readings of the plays that make up nearly all of a game, kept ready.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use once_cell::race::OnceBox;

use super::reading::first_reading;
use super::{Body, Rules};
use crate::cards::Hand;

const SLOT_BITS: u32 = 11;

/// The first reading of some 500 groups of cards: those with at most one kicker. A group whose slot
/// is taken is left out, and is read the long way like any other. A `HashMap` here makes a batch of
/// turns over a tenth slower, since each turn waits for its look-up.
#[derive(Clone, Default)]
pub(super) struct CommonPlays(Arc<OnceBox<Slots>>);

type Slots = [(Hand, Body); 1 << SLOT_BITS];

#[inline]
fn slot(cards: Hand) -> usize {
    // The top bits of a product with a large odd number depend on all the counts.
    (cards.packed().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOT_BITS)) as usize
}

impl Rules {
    /// The first reading of `cards`, if they are a common play.
    #[inline]
    pub(super) fn common_reading(&self, cards: Hand) -> Option<Body> {
        let (known, body) =
            self.common_plays.0.get_or_init(|| self.list_common_plays())[slot(cards)];
        (known == cards && !cards.is_empty()).then_some(body)
    }

    #[cold]
    fn list_common_plays(&self) -> Box<Slots> {
        let mut slots = Box::new([(Hand::EMPTY, Body::ROCKET); _]);
        self.for_each_body(Hand::DECK, |body| {
            if body.kickers > 1 {
                return;
            }
            let _ = self.for_each_play(body, Hand::DECK, |kickers, _| {
                let cards = body.cards().plus(kickers);
                if slots[slot(cards)].0.is_empty()
                    && let Some(first) = first_reading(self.shapes(), cards, |_| true)
                {
                    slots[slot(cards)] = (cards, first);
                }
                ControlFlow::<()>::Continue(())
            });
        });
        slots
    }
}

/// It follows from the rest of the rules, so it has no say in whether they are equal.
impl PartialEq for CommonPlays {
    fn eq(&self, _: &CommonPlays) -> bool {
        true
    }
}

impl Eq for CommonPlays {}

impl fmt::Debug for CommonPlays {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
