//! What a game's buttons ask of one hand: the hint button, and sliding a finger over the cards.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use foldhash::fast::FixedState;

use crate::cards::{Hand, Holding};
use crate::costs::Adviser;
use crate::rules::Play;
use crate::solver::Move;
use crate::words::{Argument, Error, ErrorKind, message};

impl Adviser {
    /// The plays for a hint button (提示) to cycle through, best first, with the bombs last.
    ///
    /// Of the [`moves`](Adviser::moves) that differ only in their kickers, or in how many wild cards
    /// they spend, it has the best one. It never has the pass, so it is empty if nothing beats
    /// `against`.
    ///
    /// ```
    /// use ddz::{Adviser, Hand, Preset, Solver};
    ///
    /// let adviser = Adviser::new(Solver::preset(Preset::RlCard), None);
    /// let against = adviser.solver().rules().read("6663".parse::<Hand>()?, None)?;
    /// let hand: Hand = "3457999JQQQKA2".parse()?;
    /// let suggestions = adviser.suggestions(hand, Some(against))?;
    /// assert_eq!(Vec::from_iter(suggestions.iter().map(|s| s.cards().to_string())), ["3999", "3QQQ"]);
    /// # Ok::<(), ddz::Error>(())
    /// ```
    pub fn suggestions(
        &self,
        hand: impl Into<Holding>,
        against: Option<Play>,
    ) -> Result<Vec<Move>, Error> {
        let mut moves = self.plays_at_their_highest(hand.into(), against)?;
        let mut bodies = HashSet::with_hasher(FixedState::default());
        moves.retain(|choice| bodies.insert(choice.play.map(|play| play.body)));
        moves.sort_by_key(|choice| choice.play.is_some_and(|play| play.kind().is_bomb()));
        Ok(moves)
    }

    /// The legal play with the most cards among `cards`, such as those that a finger slid over.
    /// Of several as large, it is the best for the whole hand.
    ///
    /// ```
    /// use ddz::{Adviser, Hand, Preset, Solver};
    ///
    /// let adviser = Adviser::new(Solver::preset(Preset::RlCard), None);
    /// let hand: Hand = "34456678KK".parse()?;
    /// let chain = adviser.largest_within(hand, "3445667".parse()?, None)?.unwrap();
    /// assert_eq!(chain.cards().to_string(), "34567");
    /// # Ok::<(), ddz::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the hand does not have `cards`.
    pub fn largest_within(
        &self,
        hand: impl Into<Holding>,
        cards: Hand,
        against: Option<Play>,
    ) -> Result<Option<Move>, Error> {
        let moves = self.plays_at_their_highest(having(hand.into(), cards)?, against)?;
        let within = moves.into_iter().filter(|choice| cards.contains(choice.cards()));
        Ok(within.min_by_key(|choice| Reverse(choice.cards().len())))
    }

    /// The best legal play that has all of `cards`, to complete what a player has tapped.
    ///
    /// ```
    /// use ddz::{Adviser, Hand, Preset, Solver};
    ///
    /// let adviser = Adviser::new(Solver::preset(Preset::RlCard), None);
    /// let hand: Hand = "345678KK".parse()?;
    /// let chain = adviser.best_containing(hand, "45".parse()?, None)?.unwrap();
    /// assert_eq!(chain.cards().to_string(), "345678");
    /// # Ok::<(), ddz::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the hand does not have `cards`.
    pub fn best_containing(
        &self,
        hand: impl Into<Holding>,
        cards: Hand,
        against: Option<Play>,
    ) -> Result<Option<Move>, Error> {
        let moves = self.plays_at_their_highest(having(hand.into(), cards)?, against)?;
        Ok(moves.into_iter().find(|choice| choice.cards().contains(cards)))
    }

    /// The moves without the pass, best first. Wild cards can make the same cards a higher or a
    /// lower play of one kind. Nobody wants the lower, so the highest takes its place.
    fn plays_at_their_highest(
        &self,
        holding: Holding,
        against: Option<Play>,
    ) -> Result<Vec<Move>, Error> {
        let mut moves: Vec<Move> = Vec::new();
        let mut places = HashMap::with_hasher(FixedState::default());
        for choice in self.moves(holding, against)? {
            let Some(play) = choice.play else { continue };
            let place = *places.entry((play.cards, play.kind())).or_insert(moves.len());
            match moves.get_mut(place) {
                None => moves.push(choice),
                Some(kept) if play.follows(kept.play.as_ref()) => *kept = choice,
                Some(_) => {}
            }
        }
        Ok(moves)
    }
}

fn having(holding: Holding, cards: Hand) -> Result<Holding, Error> {
    match cards.beyond(holding.hand()) {
        Hand::EMPTY => Ok(holding),
        missing => {
            let cause = message!("the hand lacks {missing}", "手牌里缺 {missing}");
            Err(Error::new(ErrorKind::BadInput, cause).in_argument(Argument::Cards))
        }
    }
}
