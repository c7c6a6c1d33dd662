//! A point in a game as a caller describes it, and the checks that it could be one.

use ddz::bindings::{Argument, Message, message};
use ddz::{Against, Error, ErrorKind, Hand, Language, Play, Rules, WildRanks};

use crate::Game;

/// What is known of one player's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The cards.
    Known(Hand),
    /// Only how many cards there are.
    Hidden(usize),
}

impl Seat {
    /// How many cards the player holds.
    pub fn cards_left(self) -> usize {
        match self {
            Seat::Known(hand) => hand.len(),
            Seat::Hidden(count) => count,
        }
    }

    /// The cards, if they are known.
    pub fn known(self) -> Option<Hand> {
        match self {
            Seat::Known(hand) => Some(hand),
            Seat::Hidden(_) => None,
        }
    }
}

impl From<Hand> for Seat {
    fn from(hand: Hand) -> Seat {
        Seat::Known(hand)
    }
}

impl From<usize> for Seat {
    fn from(count: usize) -> Seat {
        Seat::Hidden(count)
    }
}

/// Any point of a game, from which a [`Game`] can start.
///
/// ```
/// # use ddz::Hand;
/// # use ddz_game::{Position, Seat};
/// let hands = [Seat::Known("7JJ22".parse()?), Seat::Hidden(8), Seat::Hidden(1)];
/// let position = Position { landlord: 1, against: "10".parse()?, ..Position::new(hands) };
/// # Ok::<(), ddz::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Two or three hands, in playing order.
    pub hands: Vec<Seat>,
    /// The landlord's index in `hands`. The others play together.
    pub landlord: usize,
    /// The index of the player to move.
    pub turn: usize,
    /// The play to beat. The last player made it or, if `passed`, the one before.
    pub against: Against,
    /// Whether the last player passed on that play.
    pub passed: bool,
    /// Other cards known to be gone. Any card that is not placed may be in a hidden hand.
    pub played: Hand,
    /// The deal's wild ranks.
    pub wild: WildRanks,
}

impl Position {
    /// These hands, with the first as the landlord and on lead.
    pub fn new<S: Into<Seat>>(hands: impl IntoIterator<Item = S>) -> Position {
        Position { hands: hands.into_iter().map(Into::into).collect(), ..Position::default() }
    }

    /// Checks the hands' number and sizes, and the indexes into them.
    pub(crate) fn check_seats(&self) -> Result<(), Error> {
        let players = self.hands.len();
        if !(2..=3).contains(&players) {
            return Err(impossible(message!(
                "a game has two or three hands, not {players}",
                "一局只能有两家或三家，不能是 {players} 家"
            )));
        }
        let last = players - 1;
        for (name, index) in [("landlord", self.landlord), ("turn", self.turn)] {
            if index > last {
                return Err(impossible(message!(
                    "{name} is {index}, but the hands are numbered from 0 to {last}",
                    "{name} 是 {index}，但座位号只能是 0 到 {last}"
                )));
            }
        }
        for (index, &seat) in self.hands.iter().enumerate() {
            let (cards, most) = (seat.cards_left(), Game::MAX_CARDS);
            let [english, chinese] = Language::ALL.map(|language| hand_name(index, language));
            if cards == 0 {
                return Err(impossible(message!(
                    "{english} is empty, so the game is already over",
                    "{chinese}是空的，这一局已经结束了"
                )));
            }
            if cards > most && seat.known().is_some() {
                let cause = message!(
                    "{english} has {cards} cards, but in a game the limit is {most}",
                    "{chinese}有 {cards} 张，但对局中最多 {most} 张"
                );
                return Err(Error::new(ErrorKind::OverLimit, cause));
            }
        }
        Ok(())
    }

    /// The play to beat, if another player could have made it.
    pub(crate) fn play_to_beat(&self, rules: &Rules) -> Result<Option<Play>, Error> {
        let meanings = rules.meanings(self.against, self.wild);
        let play = meanings.map_err(|error| error.in_argument(Argument::Against))?.first().copied();
        match (self.passed, play, self.hands.len()) {
            (true, None, _) => Err(impossible(message!(
                "the last player passed, but there is no play to beat, and nobody passes on a lead",
                "上家不出，却没有要压的牌；轮到先出牌的人不能不出"
            ))),
            (true, _, 2) => Err(impossible(message!(
                "with two players a pass ends the round, so the play to beat would be your own",
                "只有两家时，对方不出，这一轮就结束了；要压的牌不能是自己出的"
            ))),
            _ => Ok(play),
        }
    }

    /// The cards that are placed nowhere, if one deck has enough for all.
    pub(crate) fn unseen(&self) -> Result<Hand, Error> {
        let known = self.hands.iter().filter_map(|seat| seat.known());
        let placed = || known.clone().chain([self.against.cards(), self.played]);
        let unseen = placed().try_fold(Hand::DECK, Hand::without).ok_or_else(|| {
            let count = |rank| placed().map(|cards| cards.count(rank)).sum::<u8>();
            let rank = Hand::DECK.cards().find(|&rank| count(rank) > rank.copies());
            let rank = rank.expect("the deck ran out of some rank");
            let (count, copies) = (count(rank), rank.copies());
            let cause = message!(
                "the hands and the cards played have {count} of {rank} between them, \
                 but a deck has only {copies}",
                "各家手牌和出过的牌里一共有 {count} 张 {rank}，但一副牌只有 {copies} 张"
            );
            Error::new(ErrorKind::TooManyCards, cause)
        })?;
        let hidden = self.hands.iter().filter(|seat| seat.known().is_none());
        let wanted = hidden.map(|seat| seat.cards_left()).fold(0, usize::saturating_add);
        let left = unseen.len();
        if wanted > left {
            return Err(impossible(message!(
                "the hidden hands have {wanted} cards, but only {left} are left in the deck",
                "暗牌一共 {wanted} 张，但这副牌只剩 {left} 张没露面"
            )));
        }
        Ok(unseen)
    }
}

/// Names a hand by its place, which is right whether the caller counts from 0 or from 1.
pub(crate) fn hand_name(index: usize, language: Language) -> &'static str {
    language.pick(
        ["the first hand", "the second hand", "the third hand"][index],
        ["第一家的手牌", "第二家的手牌", "第三家的手牌"][index],
    )
}

fn impossible(cause: Message) -> Error {
    Error::new(ErrorKind::BadPosition, cause)
}
