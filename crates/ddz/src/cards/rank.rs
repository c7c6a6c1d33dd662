use std::fmt;

/// A card's rank, in the order of play: the three is lowest and the red joker highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
#[allow(missing_docs)]
pub enum Rank {
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
    Two,
    BlackJoker,
    RedJoker,
}

impl Rank {
    /// Every rank, lowest first.
    pub const ALL: [Rank; 15] = {
        use Rank::*;
        [
            Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace, Two,
            BlackJoker, RedJoker,
        ]
    };

    /// How many ranks can be part of a chain: three to ace.
    pub(crate) const IN_CHAINS: u8 = 12;

    /// The position in [`Rank::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The inverse of [`Rank::index`].
    #[inline]
    pub const fn from_index(index: usize) -> Option<Rank> {
        if index < Rank::ALL.len() { Some(Rank::ALL[index]) } else { None }
    }

    /// The rank's character in `3456789TJQKA2BR`.
    pub const fn symbol(self) -> char {
        b"3456789TJQKA2BR"[self.index()] as char
    }

    /// As it is printed on the card, which for the ten is not its symbol.
    pub(crate) fn face(self) -> String {
        if self == Rank::Ten { "10".to_owned() } else { self.to_string() }
    }

    /// Whether this is the black or the red joker.
    pub const fn is_joker(self) -> bool {
        matches!(self, Rank::BlackJoker | Rank::RedJoker)
    }

    /// How many cards of this rank one deck has.
    pub const fn copies(self) -> u8 {
        if self.is_joker() { 1 } else { 4 }
    }

    /// Where the rank's four bits start in a packed hand.
    pub(crate) const fn shift(self) -> u32 {
        4 * self as u32
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}
