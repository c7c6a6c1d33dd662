use crate::words::text_is_name;

/// The shape of a play. An airplane is a trio chain, and a space shuttle is a chain of fours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Kind {
    Solo,
    Pair,
    Trio,
    Bomb,
    Rocket,
    TrioSolo,
    TrioPair,
    FourTwoSolo,
    FourTwoPair,
    SoloChain,
    PairChain,
    TrioChain,
    TrioSoloChain,
    TrioPairChain,
    FourChain,
    FourSoloChain,
    FourPairChain,
    /// Five or more cards of one rank, which takes wild cards.
    LongBomb,
}

struct KindFacts {
    kind: Kind,
    name: &'static str,
    english: &'static str,
    chinese: &'static str,
    width: u8,
    kicker_width: u8,
}

#[rustfmt::skip]
const FACTS: [KindFacts; 18] = {
    use Kind::*;
    const fn row(
        kind: Kind, name: &'static str, width: u8, kicker_width: u8,
        english: &'static str, chinese: &'static str,
    ) -> KindFacts {
        KindFacts { kind, name, english, chinese, width, kicker_width }
    }
    [
        row(Solo,          "solo",            1, 0, "solo",                "单张"),
        row(Pair,          "pair",            2, 0, "pair",                "对子"),
        row(Trio,          "trio",            3, 0, "trio",                "三张"),
        row(Bomb,          "bomb",            4, 0, "bomb",                "炸弹"),
        row(Rocket,        "rocket",          1, 0, "rocket",              "王炸"),
        row(TrioSolo,      "trio_solo",       3, 1, "trio with solo",      "三带一"),
        row(TrioPair,      "trio_pair",       3, 2, "trio with pair",      "三带一对"),
        row(FourTwoSolo,   "four_two_solo",   4, 1, "four with two solos", "四带二"),
        row(FourTwoPair,   "four_two_pair",   4, 2, "four with two pairs", "四带两对"),
        row(SoloChain,     "solo_chain",      1, 0, "solo chain",          "顺子"),
        row(PairChain,     "pair_chain",      2, 0, "pair chain",          "连对"),
        row(TrioChain,     "trio_chain",      3, 0, "airplane",            "飞机"),
        row(TrioSoloChain, "trio_solo_chain", 3, 1, "airplane with solos", "飞机带单"),
        row(TrioPairChain, "trio_pair_chain", 3, 2, "airplane with pairs", "飞机带对"),
        row(FourChain,     "four_chain",      4, 0, "shuttle",             "航天飞机"),
        row(FourSoloChain, "four_solo_chain", 4, 1, "shuttle with solos",  "航天飞机带单"),
        row(FourPairChain, "four_pair_chain", 4, 2, "shuttle with pairs",  "航天飞机带对"),
        row(LongBomb,      "long_bomb",       4, 0, "long bomb",           "长炸弹"),
    ]
};

impl Kind {
    /// Every kind.
    pub const ALL: [Kind; 18] = {
        let mut kinds = [Kind::Solo; 18];
        let mut index = 0;
        while index < kinds.len() {
            kinds[index] = FACTS[index].kind;
            assert!(kinds[index] as usize == index);
            index += 1;
        }
        kinds
    };

    /// The name in rule files and JSON, such as `trio_solo_chain`.
    pub const fn name(self) -> &'static str {
        FACTS[self as usize].name
    }

    /// What English-speaking players call it.
    pub const fn english(self) -> &'static str {
        FACTS[self as usize].english
    }

    /// What Chinese players call it.
    pub const fn chinese(self) -> &'static str {
        FACTS[self as usize].chinese
    }

    /// Whether the body runs over several ranks from three to ace.
    #[inline]
    pub const fn is_chain(self) -> bool {
        Kind::SoloChain as u8 <= self as u8 && self as u8 <= Kind::FourPairChain as u8
    }

    /// Whether this is a bomb or the rocket, which beat plays of other kinds.
    #[inline]
    pub const fn is_bomb(self) -> bool {
        matches!(self, Kind::Bomb | Kind::Rocket | Kind::LongBomb)
    }

    /// Cards of each body rank.
    #[inline]
    pub(crate) const fn width(self) -> u8 {
        FACTS[self as usize].width
    }

    /// Cards in each kicker, or 0 for a bare body.
    #[inline]
    pub(crate) const fn kicker_width(self) -> u8 {
        FACTS[self as usize].kicker_width
    }

    /// Kickers for each rank of the body. Only a shuttle's depend on the rules.
    #[inline]
    pub(crate) const fn kickers_per_rank(self, per_shuttle_four: u8) -> u8 {
        match (self.kicker_width(), self.width()) {
            (0, _) => 0,
            (_, 3) => 1,
            _ if self.is_chain() => per_shuttle_four,
            _ => 2,
        }
    }

    /// How many ranks a body of this kind and `length` runs over.
    #[inline]
    pub(crate) const fn ranks_in(self, length: u8) -> u8 {
        // A rocket's length is 1, and a long bomb's is its cards.
        if matches!(self, Kind::LongBomb) { 1 } else { length + matches!(self, Kind::Rocket) as u8 }
    }
}

text_is_name!(Kind, ("kind of play", "牌型"), Kind::ALL, Kind::name);
