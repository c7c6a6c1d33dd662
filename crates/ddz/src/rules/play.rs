use std::{fmt, iter};

use super::{Body, Kind};
use crate::cards::{CardText, Hand, Rank, WildRanks};

/// Cards that are played together, and how they are read: a kind, a body length and a body rank.
///
/// Some cards have several readings, and each is a different `Play`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Play {
    pub(crate) cards: Hand,
    pub(crate) stands_for: Hand,
    pub(crate) body: Body,
    /// Those wild ranks of the deal that are among the cards.
    pub(crate) wild: WildRanks,
}

/// One card in its place in a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedCard {
    /// The card that leaves the hand.
    pub card: Rank,
    /// The same rank, unless the card is wild and stands for another.
    pub stands_for: Rank,
    /// Whether the body carries it.
    pub is_kicker: bool,
}

/// What a play beats outside its own kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    Ordinary,
    Bomb { cards: u8, make: Make },
    Rocket,
}

/// What a bomb is made of, from the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Make {
    Soft,
    Natural,
    BothWildRanks,
    OneWildRank,
}

impl Play {
    #[inline]
    pub(crate) fn natural(body: Body, cards: Hand) -> Play {
        Play { cards, stands_for: cards, body, wild: WildRanks::NONE }
    }

    /// The cards that leave the hand.
    #[inline]
    pub fn cards(&self) -> Hand {
        self.cards
    }

    /// Those of the [`cards`](Play::cards) that are wild, whatever they stand for.
    #[inline]
    pub fn wild_cards(&self) -> Hand {
        self.cards.only(self.wild.set())
    }

    /// The cards with each wild one replaced by the rank that it stands for. A hand holds only four
    /// of a long bomb's: its [`layout`](Play::layout) and [`record`](Play::record) have them all.
    #[inline]
    pub fn stands_for(&self) -> Hand {
        self.stands_for
    }

    /// The cards as they lie on the table: the body and then the kickers, each from its lowest.
    pub fn layout(&self) -> impl Iterator<Item = PlayedCard> + use<> {
        let body = self.body_ranks().map(|rank| (rank, false));
        let kickers = self.kickers().cards().map(|rank| (rank, true));
        let mut substitutes = self.cards.beyond(self.stands_for).cards();
        let mut themselves = self.cards.minus(self.cards.beyond(self.stands_for));
        body.chain(kickers).map(move |(stands_for, is_kicker)| {
            let card = match themselves.without(Hand::of_rank(stands_for, 1)) {
                Some(others) => {
                    themselves = others;
                    stands_for
                }
                None => substitutes.next().expect("each card stands for one"),
            };
            PlayedCard { card, stands_for, is_kicker }
        })
    }

    /// What each card of the body stands for.
    pub(super) fn body_ranks(&self) -> impl Iterator<Item = Rank> + use<> {
        self.body().cards().chain(iter::repeat_n(self.rank(), self.body.cards_past_four().into()))
    }

    /// The kind.
    #[inline]
    pub fn kind(&self) -> Kind {
        self.body.kind
    }

    /// The lowest rank of the body.
    #[inline]
    pub fn rank(&self) -> Rank {
        self.body.lowest
    }

    /// How many ranks a chain runs over, or how many cards a long bomb has. For any other play, 1.
    #[inline]
    pub fn length(&self) -> usize {
        self.body.length.into()
    }

    /// The part of [`stands_for`](Play::stands_for) that ranks the play.
    #[inline]
    pub fn body(&self) -> Hand {
        self.body.cards()
    }

    /// The part of [`stands_for`](Play::stands_for) that the body carries.
    #[inline]
    pub fn kickers(&self) -> Hand {
        self.stands_for.minus(self.body())
    }

    /// Whether this is a bomb of four with both natural and wild cards.
    #[inline]
    pub fn is_soft_bomb(&self) -> bool {
        self.tier() == Tier::Bomb { cards: 4, make: Make::Soft }
    }

    /// Whether this play may follow `other`.
    ///
    /// A play beats a lower one of the same kind and length. A bomb beats any other kind, a longer
    /// bomb beats a shorter one, and the rocket beats them all. With wild cards, bombs of one length
    /// go in this order, from the weakest:
    ///
    /// 1. natural and wild cards together (a soft bomb);
    /// 2. natural cards alone;
    /// 3. wild cards alone, of both wild ranks;
    /// 4. four wild cards of one rank.
    #[inline]
    pub fn beats(&self, other: &Play) -> bool {
        let same_shape = (self.kind(), self.length()) == (other.kind(), other.length());
        self.tier() > other.tier()
            || self.tier() == other.tier() && same_shape && self.rank() > other.rank()
    }

    #[inline]
    fn tier(&self) -> Tier {
        match self.kind() {
            Kind::Rocket => Tier::Rocket,
            Kind::Bomb | Kind::LongBomb => {
                Tier::Bomb { cards: 4 + self.body.cards_past_four(), make: self.make() }
            }
            _ => Tier::Ordinary,
        }
    }

    fn make(&self) -> Make {
        match self.wild_cards() {
            Hand::EMPTY => Make::Natural,
            wilds if wilds != self.cards => Make::Soft,
            _ if self.wild.both().is_some() => Make::BothWildRanks,
            _ => Make::OneWildRank,
        }
    }
}

/// Whether a play or the pass beats another. The pass beats nothing. As what is to be beaten it is
/// a free lead, which any play beats.
#[inline]
pub fn beats(play: Option<Play>, against: Option<Play>) -> bool {
    play.is_some_and(|play| play.follows(against.as_ref()))
}

/// The body, then `+` and the kickers, as in `444555+79`.
impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = CardText::of(self.body_ranks());
        match self.kickers() {
            Hand::EMPTY => body.fmt(f),
            kickers => f.pad(&format!("{body}+{kickers}")),
        }
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Play({} as {} {self})", self.cards, self.kind())
    }
}
