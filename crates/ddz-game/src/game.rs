//! A game's state, and what can be read from it.

use ddz::bindings::message;
use ddz::{Error, ErrorKind, Hand, Holding, Language, Move, Play, Solver, WildRanks};

use crate::position::hand_name;
use crate::{Position, Seat};

/// A game of two or three players, under the rules of a [`Solver`]. It is cheap to clone.
///
/// Players are indexes into its [`hands`](Game::hands). The landlord plays against the others, and
/// the first empty hand wins for its side.
#[derive(Clone, Debug)]
pub struct Game {
    solver: Solver,
    seats: [Seat; 3],
    players: usize,
    landlord: usize,
    turn: usize,
    against: Option<Play>,
    passed: bool,
    unseen: Hand,
    wild: WildRanks,
}

impl Game {
    /// The most cards in a hand that is known.
    pub const MAX_CARDS: usize = 25;

    /// The game from `position` on.
    ///
    /// # Errors
    ///
    /// If one deck cannot give the position, or no game can reach it.
    pub fn new(solver: &Solver, position: &Position) -> Result<Game, Error> {
        position.check_seats()?;
        let Position { ref hands, landlord, turn, passed, wild, .. } = *position;
        let (against, unseen) = (position.play_to_beat(solver.rules())?, position.unseen()?);
        let (mut seats, players) = ([Seat::Hidden(0); 3], hands.len());
        seats[..players].copy_from_slice(hands);
        let solver = solver.clone();
        Ok(Game { solver, seats, players, landlord, turn, against, passed, unseen, wild })
    }

    /// Where the game stands. Until it is over, [`Game::new`] makes the same game of this.
    pub fn position(&self) -> Position {
        let Game { landlord, turn, passed, wild, .. } = *self;
        let (hands, against, played) = (self.hands().to_vec(), self.against.into(), self.played());
        Position { hands, landlord, turn, against, passed, played, wild }
    }

    /// The same game as `player` sees it, with the other hands hidden. An index past the last player
    /// is an onlooker, who sees no hand.
    #[must_use]
    pub fn seen_by(&self, player: usize) -> Game {
        let mut view = self.clone();
        for (index, seat) in view.seats.iter_mut().enumerate() {
            if let Some(hand) = seat.known().filter(|_| index != player) {
                view.unseen = view.unseen.with(hand).expect("the cards are of one deck");
                *seat = Seat::Hidden(hand.len());
            }
        }
        view
    }

    /// The solver whose rules it follows.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// The hands, in playing order.
    pub fn hands(&self) -> &[Seat] {
        &self.seats[..self.players]
    }

    /// The landlord.
    pub fn landlord(&self) -> usize {
        self.landlord
    }

    /// The player to move.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The player who has gone out, if one has. A peasant wins for both peasants.
    pub fn winner(&self) -> Option<usize> {
        self.hands().iter().position(|seat| seat.cards_left() == 0)
    }

    /// Whether two players are on the same side.
    pub fn same_side(&self, one: usize, other: usize) -> bool {
        (one == self.landlord) == (other == self.landlord)
    }

    /// The play to beat, or `None` if the player to move leads.
    pub fn against(&self) -> Option<Play> {
        self.against
    }

    /// The player who made the play to beat.
    pub fn played_by(&self) -> Option<usize> {
        let turns_ago = 1 + usize::from(self.passed);
        self.against.map(|_| (self.turn + self.players - turns_ago) % self.players)
    }

    /// Whether the last player passed on the play to beat.
    pub fn passed(&self) -> bool {
        self.passed
    }

    /// The cards that are gone, other than the play to beat.
    pub fn played(&self) -> Hand {
        let known = self.hands().iter().filter_map(|seat| seat.known());
        let mut elsewhere = known.chain(self.against.map(|play| play.cards())).chain([self.unseen]);
        elsewhere.try_fold(Hand::DECK, Hand::without).expect("the cards are of one deck")
    }

    /// The cards that may be in a hidden hand.
    pub fn unseen(&self) -> Hand {
        self.unseen
    }

    /// The deal's wild ranks.
    pub fn wild(&self) -> WildRanks {
        self.wild
    }

    /// The legal moves, as [`Solver::moves`] lists them. A game that is over has none.
    ///
    /// # Errors
    ///
    /// If the hand to move is hidden.
    pub fn moves(&self) -> Result<Vec<Move>, Error> {
        match self.winner() {
            Some(_) => Ok(Vec::new()),
            None => Ok(self.solver.moves(self.hand_to_move()?, self.against)),
        }
    }

    /// The cards of the player to move, for a question that needs them.
    pub(crate) fn hand_to_move(&self) -> Result<Holding, Error> {
        self.check_not_over()?;
        self.known_hand(self.turn)?.with_wilds(self.wild)
    }

    /// The cards of `player`, for a question that needs them.
    pub(crate) fn known_hand(&self, player: usize) -> Result<Hand, Error> {
        self.seats[player].known().ok_or_else(|| {
            let [english, chinese] = Language::ALL.map(|language| hand_name(player, language));
            let cause = message!(
                "{english} is hidden, but its cards are needed for this",
                "{chinese}是暗牌，但这里需要知道具体是哪些牌"
            );
            Error::new(ErrorKind::HiddenCards, cause)
        })
    }

    pub(crate) fn check_not_over(&self) -> Result<(), Error> {
        let over = || message!("the game is over", "这一局已经结束了");
        self.winner().map_or(Ok(()), |_| Err(Error::new(ErrorKind::IllegalMove, over())))
    }

    /// The cards that `player` holds or, if they are hidden, may hold.
    pub(crate) fn possible_cards(&self, player: usize) -> Hand {
        self.seats[player].known().unwrap_or(self.unseen)
    }

    /// Makes a move that is known to be legal.
    pub(crate) fn advance(&mut self, play: Option<Play>) {
        let cards = play.map_or(Hand::EMPTY, |play| play.cards());
        let rest = self.possible_cards(self.turn).without(cards).expect("the move is legal");
        match &mut self.seats[self.turn] {
            Seat::Known(hand) => *hand = rest,
            Seat::Hidden(count) => (*count, self.unseen) = (*count - cards.len(), rest),
        }
        let next = (self.turn + 1) % self.players;
        (self.against, self.passed) = match play {
            Some(_) => (play, false),
            None if self.played_by() == Some(next) => (None, false),
            None => (self.against, true),
        };
        self.turn = next;
    }
}
