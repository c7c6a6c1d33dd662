//! Checking a move.

use ddz::bindings::{Message, message};
use ddz::{Against, Error, ErrorKind, Hand, Play};

use crate::{Game, Seat};

impl Game {
    /// Checks a move and makes it. It returns the play, or `None` for a pass. A move that is refused
    /// changes nothing.
    ///
    /// A move is a [`Play`], `None` to pass, cards, or an [`Against`], which is read from text and
    /// can name a reading. Cards with no reading are the first of their
    /// [readings](ddz::Rules::readings) that may be played. But where wild cards could make plays of
    /// two kinds, the player has to say which.
    ///
    /// ```
    /// use ddz::{Against, Hand, Kind, Preset, Solver};
    /// use ddz_game::{Game, Position, Seat};
    ///
    /// let hands = [Seat::Known("49KKK".parse()?), Seat::Hidden(9)];
    /// let position = Position { against: "5553".parse()?, wild: "9".parse()?, ..Position::new(hands) };
    /// let mut game = Game::new(&Solver::preset(Preset::RlCard), &position)?;
    ///
    /// assert!(game.play("KKK9".parse::<Hand>()?).is_err()); // A bomb, or a trio with a solo?
    /// assert_eq!(game.play("KKK+9".parse::<Against>()?)?.unwrap().kind(), Kind::TrioSolo);
    /// # Ok::<(), ddz::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The same as [`Game::check`].
    pub fn play(&mut self, given: impl Into<Against>) -> Result<Option<Play>, Error> {
        let play = self.check(given)?;
        self.advance(play);
        Ok(play)
    }

    /// What [`Game::play`] would return, without making the move.
    ///
    /// # Errors
    ///
    /// If the game is over, the player lacks the cards or passes on a lead, or the cards are no play,
    /// do not beat the last one, or need a reading.
    pub fn check(&self, given: impl Into<Against>) -> Result<Option<Play>, Error> {
        let given = given.into();
        let plays = self.meanings(given)?;
        let Some(&first) = plays.first() else { return Ok(None) };
        if !first.wild_cards().is_empty() && plays.iter().any(|play| play.kind() != first.kind()) {
            let readings: Vec<_> = plays.iter().map(|play| play.reading().to_string()).collect();
            let (cards, english, chinese) =
                (given.cards(), readings.join(" or "), readings.join(" 或 "));
            let cause = message!(
                "{cards} could be played as {english}: say which",
                "{cards} 可以当作 {chinese} 来出，请指明牌型"
            );
            return Err(Error::new(ErrorKind::Ambiguous, cause));
        }
        Ok(Some(first))
    }

    /// Every way in which the player to move may play `given` now, so that a game can let them choose.
    /// The list is empty for a legal pass.
    ///
    /// # Errors
    ///
    /// If the move is not legal in any way.
    pub fn meanings(&self, given: impl Into<Against>) -> Result<Vec<Play>, Error> {
        let given = given.into();
        let cards = given.cards();
        self.check_not_over()?;
        self.check_held(cards)?;
        let mut plays = self.solver().rules().meanings(given, self.wild())?;
        match self.against() {
            None if cards.is_empty() => Err(illegal(message!(
                "there is no play to beat, so you have to lead and cannot pass",
                "轮到你先出牌，不能不出"
            ))),
            Some(against) if !cards.is_empty() => {
                plays.retain(|play| play.beats(&against));
                if plays.is_empty() {
                    let cause =
                        message!("{cards} does not beat {against}", "{cards} 压不住 {against}");
                    return Err(illegal(cause));
                }
                Ok(plays)
            }
            _ => Ok(plays),
        }
    }

    fn check_held(&self, cards: Hand) -> Result<(), Error> {
        let (seat, possible) = (self.hands()[self.turn()], self.possible_cards(self.turn()));
        let lacking = cards.cards().find(|&rank| cards.count(rank) > possible.count(rank));
        let (size, held) = (cards.len(), seat.cards_left());
        Err(illegal(match (lacking, seat) {
            (Some(_), Seat::Known(hand)) => message!(
                "{cards} is not in the hand to move, which is {hand}",
                "手牌是 {hand}，凑不出 {cards}"
            ),
            (Some(rank), Seat::Hidden(_)) => message!(
                "{cards} cannot be in the hand to move: too many of {rank} have been seen elsewhere",
                "手牌里不可能有 {cards}：剩下的 {rank} 不够了"
            ),
            _ if size > held => message!(
                "{cards} is {size} cards, but the hand to move has {held}",
                "{cards} 有 {size} 张，但手牌只剩 {held} 张"
            ),
            _ => return Ok(()),
        }))
    }
}

fn illegal(cause: Message) -> Error {
    Error::new(ErrorKind::IllegalMove, cause)
}
