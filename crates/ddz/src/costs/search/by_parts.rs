//! The best splits of any holding, from the scores of all its parts.
//!
//! Plays of wild cards alone are set apart, since they count as their own ranks. In the others it
//! does not matter which wild card is which, and [`Parts`] has the best score of those.

use super::Scorer;
use super::parts::Parts;
use super::scores::Score;
use crate::cards::{Hand, Holding, Pool};
use crate::rules::Play;
use crate::words::Error;

/// Some of the wild cards, with their best split into plays that have no natural card.
#[derive(Clone, Debug)]
struct Alone {
    cards: Hand,
    score: Score,
    /// One play of that split, and the place in the list of what it leaves.
    first: Option<(Play, usize)>,
}

#[derive(Clone, Debug)]
pub(in crate::costs) struct ByParts {
    whole: Holding,
    /// Each choice of wild cards, the smaller ones first.
    alone: Vec<Alone>,
    parts: Parts,
}

impl ByParts {
    pub fn new(scorer: &Scorer, whole: Holding) -> Result<ByParts, Error> {
        Ok(ByParts { whole, alone: wilds_alone(scorer, whole), parts: Parts::new(scorer, whole)? })
    }

    #[inline]
    pub fn score(&self, part: Hand) -> Score {
        self.best(self.whole.part(part)).0
    }

    pub fn split(&self, scorer: &Scorer) -> Vec<Play> {
        let (_, mut alone) = self.best(self.whole);
        let others = self.whole.minus(alone.cards);
        let mut plays = Vec::with_capacity(self.whole.hand().len());
        while let Some((play, rest)) = alone.first {
            plays.push(play);
            alone = &self.alone[rest];
        }
        plays.reverse();
        let mut wilds = others.wild_cards().cards();
        plays.extend(self.parts.split(others.pool()).map(|Pool { naturals, wilds: count }| {
            let dealt = wilds.by_ref().take(count.into()).map(|rank| Hand::of_rank(rank, 1));
            let cards = others.part(dealt.fold(naturals, Hand::plus));
            best_reading(scorer, cards).expect("the generator made it")
        }));
        plays
    }

    /// The best score of `part`, and the wild cards that are then played alone.
    #[inline]
    fn best(&self, part: Holding) -> (Score, &Alone) {
        let (wilds, with_wilds) = (part.wild_cards(), self.parts.by_wilds(part.pool().naturals));
        let small_enough = |alone: &&Alone| alone.cards.len_below_16() <= wilds.len_below_16();
        let ways = self.alone.iter().take_while(small_enough).filter_map(|alone| {
            Some((alone.score + with_wilds(wilds.without(alone.cards)?.len_below_16()), alone))
        });
        ways.min_by_key(|&(score, _)| score).expect("one way plays no wild card alone")
    }
}

/// The strongest of the cheapest readings of some cards.
fn best_reading(scorer: &Scorer, cards: Holding) -> Option<Play> {
    scorer.rules.readings(cards).into_iter().min_by_key(|play| scorer.score(play))
}

/// There are at most 25 choices of wild cards, so each is solved by trying every play.
fn wilds_alone(scorer: &Scorer, whole: Holding) -> Vec<Alone> {
    let wilds = whole.wild_cards();
    let mut solved = vec![Alone { cards: Hand::EMPTY, score: 0, first: None }];
    let mut plays: Vec<Play> = Vec::new();
    for cards in (1..=wilds.len()).flat_map(|size| wilds.subsets(size)) {
        plays.extend(best_reading(scorer, whole.part(cards)));
        let ways = plays.iter().filter_map(|&play| {
            let others = cards.without(play.cards)?;
            let rest = solved.iter().position(|alone| alone.cards == others)?;
            Some(Alone {
                cards,
                score: solved[rest].score + scorer.score(&play),
                first: Some((play, rest)),
            })
        });
        solved.push(ways.min_by_key(|way| way.score).expect("solos are allowed"));
    }
    solved
}
