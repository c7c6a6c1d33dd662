//! The proof numbers that steer the search.

/// About how much work is left to prove that one side wins, and to prove that it loses.
///
/// Only a proof makes either 0. All else is an estimate, which decides where the search looks next
/// and never what it answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Effort {
    pub win: f32,
    pub lose: f32,
}

impl Effort {
    pub const WON: Effort = Effort { win: 0.0, lose: f32::INFINITY };
    pub const LOST: Effort = Effort { win: f32::INFINITY, lose: 0.0 };
    pub const UNLIMITED: Effort = Effort { win: f32::INFINITY, lose: f32::INFINITY };

    pub fn is_won(self) -> bool {
        self.win == 0.0
    }

    pub fn is_proved(self) -> bool {
        self.win == 0.0 || self.lose == 0.0
    }

    /// The same, as the same side sees it or as the other does.
    pub fn seen_by(self, same_side: bool) -> Effort {
        if same_side { self } else { Effort { win: self.lose, lose: self.win } }
    }

    /// The upper half of each number's bits, which keeps two digits, 0 and infinity.
    pub fn pack(self) -> [u16; 2] {
        [self.win, self.lose].map(|number| (number.to_bits() >> 16) as u16)
    }

    pub fn unpack(halves: [u16; 2]) -> Effort {
        let [win, lose] = halves.map(|half| f32::from_bits(u32::from(half) << 16));
        Effort { win, lose }
    }
}
