//! What the search asks of a hand again and again, worked out once.

use ddz::{Hand, Rank, Rules, Setting, Solver, Value, WildRanks};

use crate::ranks::{
    ALL_RANKS, BLACK_JOKER, CHAIN_RANKS, JOKERS, ranks_with, row_starts, rows_from,
};

/// A hand and its facts.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Held {
    pub cards: Hand,
    /// Each rank that is in a chain or the rocket with the rank above it.
    pub links: u64,
    /// For each rank: 1 if it is in a chain of solos or the rocket, plus 2 if in a wider chain.
    pub chained: u64,
    pub size: u8,
    pub fewest_plays: u8,
}

/// Makes each [`Held`] of one game, and remembers the latest.
pub(super) struct Hands {
    solver: Solver,
    wild: WildRanks,
    wild_ranks: u64,
    /// The ranks that the rules keep from being some play's kickers.
    no_kickers: u64,
    /// The shortest chain of solos, pairs, trios and fours.
    shortest: [usize; 4],
    latest: Vec<Held>,
}

impl Hands {
    const REMEMBERED: usize = 1 << 12;

    pub fn new(solver: &Solver, wild: WildRanks) -> Hands {
        let rules = solver.rules();
        let kickers =
            [Setting::TwosAsKickers, Setting::TrioCarriesJokers, Setting::FourCarriesJokers];
        let all_are_kickers = kickers.iter().all(|&flag| number(rules, flag) == 1);
        let chains = [
            Setting::ShortestSoloChain,
            Setting::ShortestPairChain,
            Setting::ShortestTrioChain,
            Setting::ShortestFourChain,
        ];
        Hands {
            solver: solver.clone(),
            wild,
            wild_ranks: wild.ranks().map(|rank: Rank| 1 << (4 * rank.index())).sum(),
            no_kickers: if all_are_kickers { 0 } else { ALL_RANKS & !CHAIN_RANKS },
            shortest: chains.map(|setting| number(rules, setting)),
            latest: vec![Held::default(); Hands::REMEMBERED],
        }
    }

    /// Whether these serve a game with this solver and these wild ranks.
    pub fn are_for(&self, solver: &Solver, wild: WildRanks) -> bool {
        self.wild == wild && self.solver.rules() == solver.rules()
    }

    #[inline(always)]
    pub fn held(&mut self, cards: Hand) -> Held {
        let hash = cards.packed().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (hash >> (64 - Hands::REMEMBERED.ilog2())) as usize;
        if self.latest[slot].cards != cards {
            self.latest[slot] = self.work_out(cards);
        }
        self.latest[slot]
    }

    fn work_out(&self, cards: Hand) -> Held {
        let holding = cards.with_wilds(self.wild).expect("a game's hands are within the limit");
        let mut links = if cards.packed() & JOKERS == JOKERS { BLACK_JOKER } else { 0 };
        let mut chained = links | links << 4;
        for (width, length) in (1..).zip(self.shortest) {
            let new = rows_from(row_starts(ranks_with(cards.packed(), width), length), length - 1);
            links |= new;
            chained |= (new | new << 4) << u32::from(width > 1);
        }
        Held {
            cards,
            links,
            chained,
            size: cards.len() as u8,
            fewest_plays: self.solver.min_plays(holding),
        }
    }

    pub fn wild_ranks(&self) -> u64 {
        self.wild_ranks
    }

    /// The ranks that mean more than their place in the order, while these `ranks` are held.
    /// A wild card may stand for a rank that nobody holds, so then all do.
    pub fn fixed_ranks(&self, ranks: u64) -> u64 {
        if ranks & self.wild_ranks == 0 { self.no_kickers } else { ALL_RANKS }
    }
}

fn number(rules: &Rules, setting: Setting) -> usize {
    match rules.get(setting) {
        Value::Flag(flag) => flag.into(),
        Value::Number(number) => number as usize,
    }
}
