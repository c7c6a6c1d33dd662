//! Whether some cards can beat a play, without listing their replies.

use std::ops::ControlFlow;

use super::{Kind, Play, Rules};
use crate::cards::{Hand, Holding, Pool, RankSet, Supply, WildRanks};

impl Rules {
    /// Whether a player who holds any `count` of `cards` may be able to beat `play`. There is no
    /// limit on the cards, so they can be all that one has not seen.
    ///
    /// ```
    /// use ddz::{Hand, Preset, WildRanks};
    ///
    /// let rules = Preset::RlCard.rules();
    /// let (unseen, aces) = ("3333K2".parse::<Hand>()?, rules.read("AA".parse::<Hand>()?, None)?);
    /// assert!(rules.can_beat(unseen, 4, WildRanks::NONE, &aces));
    /// assert!(!rules.can_beat(unseen, 3, WildRanks::NONE, &aces));
    /// assert!(rules.can_beat(unseen, 2, "K".parse()?, &aces));
    /// # Ok::<(), ddz::Error>(())
    /// ```
    #[inline]
    pub fn can_beat(&self, cards: Hand, count: usize, wild: WildRanks, play: &Play) -> bool {
        let deal: Holding = Hand::EMPTY.with_wilds(wild).expect("no cards are within any limit");
        let holding = deal.part(cards);
        let has_reply_among = |cards: Hand| {
            let replies = self.legal_plays(holding.part(cards), Some(*play));
            replies.iter().any(|reply| reply.cards.len() <= count)
        };
        // Only bombs beat a bomb, and even a whole deck has few of them.
        if play.kind().is_bomb() {
            return has_reply_among(cards);
        }
        let (pool, wilds) = (holding.pool(), holding.wild_cards());
        (count >= 2 && self.allows(Kind::Rocket) && cards.contains(Hand::ROCKET))
            || (count >= 4 && !pool.offers(4).is_empty())
            || (count >= play.cards.len()
                && (self.can_follow(pool, play) || !wilds.is_empty() && has_reply_among(wilds)))
    }

    /// Whether `pool` makes a higher play of the same kind that has a natural card in it. Wild cards
    /// alone count only as themselves, so they are asked apart.
    #[inline]
    fn can_follow(&self, pool: Pool, play: &Play) -> bool {
        let (Some(shape), length) = (self.shape(play.kind()), play.body.length) else {
            return false;
        };
        let mut higher = shape.starts(length, pool) & RankSet::above(play.rank());
        let until_natural = |_, rest: Pool| match rest.naturals == pool.naturals {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        shape.lengths().contains(&length)
            && higher.any(|lowest| {
                self.for_each_play(shape.body(lowest, length), pool, until_natural).is_break()
            })
    }
}
