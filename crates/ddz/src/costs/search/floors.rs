//! When to give up a branch of the search for a hand with no wild cards. A *floor* is a score that no
//! split of the branch is below. The search is exact only if that is true, so each floor has its
//! reason, a worked hand, and a property test.

use std::array;

use super::scores::{NEVER, Owed, Score, ScoredBody};
use crate::cards::{Hand, Rank, RankSet};
use crate::costs::Costs;
use crate::rules::{Body, Play, Rules};

/// Scores are looked up for three ranks at a time, by their twelve bits in a packed hand.
const GROUP: usize = 3;
const GROUP_VALUES: usize = 0x444 + 1;
const GROUPS: usize = Rank::ALL.len() / GROUP;

/// What some cards score with each rank played by itself, and the most that one kicker can save.
#[derive(Clone, Copy)]
pub(super) struct Unjoined {
    score: Score,
    solo_saves: Score,
    pair_saves: Score,
}

impl Unjoined {
    const NO_CARDS: Unjoined = Unjoined { score: 0, solo_saves: -NEVER, pair_saves: -NEVER };

    #[inline]
    fn and(self, other: Unjoined) -> Unjoined {
        Unjoined {
            score: self.score + other.score,
            solo_saves: self.solo_saves.max(other.solo_saves),
            pair_saves: self.pair_saves.max(other.pair_saves),
        }
    }

    /// The least that these cards can score rank by rank, once they have given up `owed`. A kicker
    /// saves what its cards would have scored, and none saves more than the best one.
    ///
    /// Take `355K` under `player`, which costs 100 + 80 + 23. As a solo kicker the three saves the
    /// most, 100. So with two owed the floor is 3, where the truth is 80, for the fives.
    #[inline]
    pub fn floor(self, owed: Owed) -> Score {
        let [solos, pairs] = [owed.solos, owed.pairs].map(Score::from);
        self.score - solos * self.solo_saves - pairs * self.pair_saves
    }
}

/// A *carrier* is a trio or a four that takes kickers. This is what it adds to the score of its rank
/// played by itself, by the number of its kickers: one for a trio and two for a four.
#[derive(Clone, Copy)]
struct Extras {
    with_solos: [Score; 2],
    with_pairs: [Score; 2],
}

impl Extras {
    fn of(carriers: &[ScoredBody], count: usize, bare: &[Bare; 5]) -> Extras {
        let mut extras = Extras { with_solos: [NEVER; 2], with_pairs: [NEVER; 2] };
        for &ScoredBody { body, cards, score, owed } in carriers {
            let by_kickers =
                if owed.solos > 0 { &mut extras.with_solos } else { &mut extras.with_pairs };
            by_kickers[usize::from(body.kickers) - 1] =
                score + bare[count - cards.len()].score - bare[count].score;
        }
        extras
    }

    /// The most that taking kickers can gain, as a change to the score.
    #[inline]
    fn best_change(&self, unjoined: Unjoined) -> Score {
        let change = |[trio, four]: [Score; 2], saves| Score::min(trio - saves, four - 2 * saves);
        change(self.with_solos, unjoined.solo_saves)
            .min(change(self.with_pairs, unjoined.pair_saves))
            .min(0)
    }
}

/// The cheapest way to play some cards of one rank as solos, pairs, trios and bombs.
#[derive(Clone, Copy, Default)]
struct Bare {
    score: Score,
    /// How many of the cards go first.
    first: u8,
}

pub(super) struct Floors {
    /// By rank and count.
    bare: [[Bare; 5]; 15],
    carriers: [[Vec<ScoredBody>; 5]; 15],
    extras: [[Extras; 5]; 15],
    /// By group, and then by the value of its bits.
    by_group: Box<[[Unjoined; GROUP_VALUES]; GROUPS]>,
}

impl Floors {
    pub fn new(rules: &Rules, costs: &Costs) -> Floors {
        let bare = Rank::ALL.map(|rank| bare_by_count(rules, costs, rank));
        let carriers: [[_; 5]; 15] =
            Rank::ALL.map(|rank| array::from_fn(|count| carriers(rules, costs, rank, count)));
        let extras = array::from_fn(|rank| {
            array::from_fn(|count| Extras::of(&carriers[rank][count], count, &bare[rank]))
        });
        let alone =
            Rank::ALL.map(|rank| [0, 1, 2, 3, 4].map(|count| unjoined(rules, rank, count, &bare)));
        let mut by_group = vec![[Unjoined::NO_CARDS; GROUP_VALUES]; GROUPS];
        for (by_value, [low, middle, high]) in by_group.iter_mut().zip(alone.as_chunks::<GROUP>().0)
        {
            for counts in 0..5 * 5 * 5 {
                let (l, m, h) = (counts % 5, counts / 5 % 5, counts / 25);
                by_value[h << 8 | m << 4 | l] = low[l].and(middle[m]).and(high[h]);
            }
        }
        let by_group = by_group.try_into().ok().expect("there is one for each group");
        Floors { bare, carriers, extras, by_group }
    }

    #[inline(always)]
    pub fn unjoined(&self, hand: Hand) -> Unjoined {
        let value = |group: usize| (hand.packed() >> (4 * GROUP * group)) as usize & 0xfff;
        let part = |group: usize| self.by_group[group][value(group)];
        part(0).and(part(1)).and(part(2)).and(part(3)).and(part(4))
    }

    #[inline]
    pub fn carriers(&self, hand: Hand, rank: Rank) -> &[ScoredBody] {
        &self.carriers[rank.index()][usize::from(hand.count(rank))]
    }

    /// The least that `hand` can score with no chain, if it gives up `owed` and only the ranks in
    /// `may_carry` take kickers. A trio or a four that takes kickers changes its own score, and its
    /// kickers save no more than the best one. Each rank is credited with its best such change, as if
    /// they could all have that kicker.
    ///
    /// Take `3777999K` under `player`, which costs 100 + 115 + 106 + 23. With a solo the sevens cost 1
    /// more and the nines 6, and each is credited with the three. So the floor is 344 + 7 - 200 = 151,
    /// where the truth is 228, with the three and the king as kickers.
    #[inline(always)]
    pub fn floor(&self, hand: Hand, may_carry: RankSet, owed: Owed) -> Score {
        let unjoined = self.unjoined(hand);
        let mut floor = unjoined.floor(owed);
        for rank in may_carry {
            floor += self.extras[rank.index()][usize::from(hand.count(rank))].best_change(unjoined);
        }
        floor
    }

    /// Appends the cheapest way to play each rank of `hand` by itself.
    pub fn push_bare(&self, hand: Hand, plays: &mut Vec<Play>) {
        for rank in hand.at_least(1) {
            let mut count = hand.count(rank);
            while count > 0 {
                let first = self.bare[rank.index()][usize::from(count)].first;
                plays.push(Body::bare(rank, first).with(Hand::EMPTY));
                count -= first;
            }
        }
    }
}

fn bare_by_count(rules: &Rules, costs: &Costs, rank: Rank) -> [Bare; 5] {
    let mut bare = [Bare::default(); 5];
    for count in 1..=rank.copies() {
        let allowed = (1..=count).filter(|&first| rules.allows(Body::bare(rank, first).kind));
        let ways = allowed.map(|first| {
            let rest = bare[usize::from(count - first)].score;
            Bare { score: costs.score(Body::bare(rank, first), false) + rest, first }
        });
        bare[usize::from(count)] = ways.min_by_key(|way| way.score).expect("solos are allowed");
    }
    bare
}

fn carriers(rules: &Rules, costs: &Costs, rank: Rank, count: usize) -> Vec<ScoredBody> {
    let mut carriers = Vec::new();
    if (3..=rank.copies().into()).contains(&count) {
        rules.for_each_body(Hand::of_rank(rank, count as u8), |body| {
            if body.kickers > 0 {
                carriers.push(costs.scored(body));
            }
        });
    }
    carriers
}

/// Savings are such that any `s` solos and `p` pairs from these cards save at most
/// `s * solo_saves + p * pair_saves`.
fn unjoined(rules: &Rules, rank: Rank, count: usize, by_rank: &[[Bare; 5]; 15]) -> Unjoined {
    let bare = |count: usize| by_rank[rank.index()][count].score;
    let saved_by = |cards: usize| bare(count) - bare(count - cards);
    let share = |saved: Score, kickers: usize| -(-saved).div_euclid(kickers as Score);
    let mut unjoined = Unjoined { score: bare(count), ..Unjoined::NO_CARDS };

    let is_carried = |width| rules.kicker_ranks(|kind| kind.kicker_width() == width).contains(rank);
    let most_solos = if is_carried(1) { count } else { 0 };
    for solos in 1..=most_solos {
        unjoined.solo_saves = unjoined.solo_saves.max(share(saved_by(solos), solos));
    }
    if most_solos == 4 {
        // The card that a trio leaves of a four.
        unjoined.solo_saves = unjoined.solo_saves.max(bare(1));
    }
    if is_carried(2) {
        for pairs in 1..=count / 2 {
            for solos in 0..=most_solos.min(count - 2 * pairs) {
                let saved = saved_by(solos + 2 * pairs) - solos as Score * unjoined.solo_saves;
                unjoined.pair_saves = unjoined.pair_saves.max(share(saved, pairs));
            }
        }
        if rank == Rank::BlackJoker && count == 1 {
            unjoined.pair_saves = bare(1) + by_rank[Rank::RedJoker.index()][1].score;
        }
    }
    unjoined
}

#[cfg(test)]
mod tests;
