//! Branch and bound over the plays that hold a chain.
//!
//! The search sweeps the ranks upwards and picks chain bodies in that order. It puts off choosing
//! their wings: [`Leftovers`] bounds what any wings could achieve, and only a set of bodies that
//! might beat the best plan so far has its real wings tried.

use std::iter;
use std::ops::{ControlFlow, Range};

use multiversion::multiversion;

use super::apart::Apart;
use super::bounds::{Bounds, Remainder};
use super::chain_list::{Chain, ChainList, GROUP, Sizes};
use super::dead_ends::{DeadEnds, Junction};
use super::leftovers::Leftovers;
use super::wings::Wings;
use crate::cards::{Hand, Pool, Rank, Supply};
use crate::rules::Rules;

/// The search for one rule set.
pub(crate) struct ChainSearch {
    rules: Rules,
    leftovers: Leftovers,
    list: ChainList,
    bounds: Bounds,
    apart: Apart,
}

impl ChainSearch {
    pub fn new(rules: &Rules) -> ChainSearch {
        let (list, bounds) = (ChainList::new(rules), Bounds::new(rules));
        let (leftovers, apart) = (Leftovers::new(rules.clone()), Apart::new(rules));
        ChainSearch { rules: rules.clone(), leftovers, list, bounds, apart }
    }

    /// The fewest plays, capped at `ceiling`, for a pool that takes at least `floor`.
    /// `look_up` may know the count of a plain hand, which saves searching it.
    pub fn fewest(
        &self,
        pool: Pool,
        floor: u8,
        ceiling: u8,
        look_up: impl Fn(Hand) -> Option<u8>,
    ) -> u8 {
        let apart = self.apart.cards(pool);
        if !apart.is_empty() {
            let plays = self.leftovers.fewest(apart, Wings::NONE).min(ceiling);
            let (rest, floor) = (pool.spend(apart), floor.saturating_sub(plays));
            return plays + self.fewest(rest, floor, ceiling - plays, look_up);
        }
        let best = ceiling.min(self.leftovers.fewest(pool, Wings::NONE));
        let mut sweep = Sweep {
            search: self,
            look_up,
            floor,
            best,
            dead_ends: DeadEnds::default(),
            wing_failures: 0,
        };
        match pool.wilds {
            0 => sweep.extend(pool.naturals, &Path::EMPTY),
            _ => sweep.extend(pool, &Path::EMPTY),
        }
        sweep.best
    }
}

/// The chain bodies that have left the hand, as a list from the latest back.
struct Path<'a> {
    earlier: Option<&'a Path<'a>>,
    /// The latest body's place in the chain list, where the sweep goes on, and its lowest rank.
    place: usize,
    lowest: Rank,
    played: u8,
    /// The bodies that need wings: their number, their cards, and those wings.
    winged: u8,
    winged_cards: u64,
    wings: Wings,
}

impl Path<'_> {
    const EMPTY: Path<'static> = Path {
        earlier: None,
        place: 0,
        lowest: Rank::Three,
        played: 0,
        winged: 0,
        winged_cards: 0,
        wings: Wings::NONE,
    };

    #[inline]
    fn then(&self, chain: &Chain, place: usize) -> Path<'_> {
        let is_winged = chain.body.kickers > 0;
        Path {
            earlier: Some(self),
            place,
            lowest: chain.body.lowest,
            played: self.played + 1,
            winged: self.winged + u8::from(is_winged),
            winged_cards: self.winged_cards + u64::from(is_winged) * chain.cards.packed(),
            wings: self.wings.plus(chain.wings),
        }
    }

    /// The places of its bodies in the chain list, from the latest back.
    fn places(&self) -> impl Iterator<Item = usize> {
        let steps = iter::successors(Some(self), |path| path.earlier);
        steps.take(self.played.into()).map(|path| path.place)
    }
}

struct Sweep<'a, F> {
    search: &'a ChainSearch,
    look_up: F,
    floor: u8,
    best: u8,
    dead_ends: DeadEnds,
    /// How often a plan was given up because of which bodies its wings were for.
    wing_failures: u32,
}

impl<F: Fn(Hand) -> Option<u8>> Sweep<'_, F> {
    /// The most plays that may follow `path` in a better plan, if a chain can be one of them.
    #[inline(always)]
    fn budget(&self, path: &Path) -> Option<u8> {
        (self.best > self.floor.max(path.played + 1)).then(|| self.best - path.played - 1)
    }

    /// Tries each chain that may follow `path` in a better plan.
    #[inline(always)]
    fn extend(&mut self, supply: impl Supply, path: &Path) {
        let ChainSearch { list, bounds, .. } = self.search;
        if let Some(budget) = self.budget(path)
            && (supply.wilds() > 0 || list.may_hold_one(supply.naturals(), path.lowest))
        {
            let left = Remainder { supply, wings: path.wings, from: path.lowest, budget };
            let end = list.starting_within(bounds.reach(left));
            if path.place < end {
                branch(self, supply, path, budget, end);
            }
        }
    }

    /// Tries the chains before `end` in the list that are large enough.
    #[inline(always)]
    fn branch(&mut self, supply: impl Supply, path: &Path, budget: u8, mut end: usize) {
        let ChainSearch { list, bounds, .. } = self.search;
        let left = Remainder { supply, wings: path.wings, from: path.lowest, budget };
        let mut least = left.size_of_last_play();
        let is_long = self.dead_ends.count_branch();
        if is_long || bounds.size_may_matter(left) {
            let largest_chain = list.largest(supply, path.place);
            let Some(sizes) = bounds.least_sizes(left, largest_chain) else { return };
            least = sizes;
            end = end.min(list.starting_within(bounds.reach_by_size(left, largest_chain)));
            if end <= path.place {
                return;
            }
        }
        match is_long {
            true => self.try_by_rank(supply, path, path.place..end, least),
            false => self.try_each(supply, path, path.place..end, least),
        }
    }

    #[inline(always)]
    fn try_each(&mut self, supply: impl Supply, path: &Path, places: Range<usize>, least: Sizes) {
        let list = &self.search.list;
        for group in places.start / GROUP..places.end.div_ceil(GROUP) {
            let first = group * GROUP;
            let mut chains = list.supplied(group, supply)
                & list.at_least(group, least)
                & !0 << places.start.saturating_sub(first)
                & !0 >> (first + GROUP).saturating_sub(places.end);
            while chains != 0 {
                let place = first + chains.trailing_zeros() as usize;
                chains &= chains - 1;
                let chain = &list.chains[place];
                self.visit(supply.spend(chain.cards), &path.then(chain, place));
            }
        }
    }

    /// Like [`Sweep::try_each`], a rank at a time, since many paths meet where the sweep moves on.
    #[inline(never)]
    fn try_by_rank(
        &mut self,
        supply: impl Supply,
        path: &Path,
        places: Range<usize>,
        least: Sizes,
    ) {
        let Some(budget) = self.budget(path).filter(|_| !places.is_empty()) else { return };
        let list = &self.search.list;
        let rank = list.chains[places.start].body.lowest;
        // Paths seldom meet within a rank, and a rank with no cards leads straight to the next.
        let is_junction =
            places.start == list.starting_within(rank.index()) && supply.offers(1).contains(rank);
        let junction = is_junction.then(|| Junction::new(supply, path.wings, rank));
        if junction.is_some_and(|junction| self.dead_ends.rules_out(junction, budget)) {
            return;
        }
        let (wing_failures, next_rank) =
            (self.wing_failures, list.starting_within(rank.index() + 1));
        self.try_each(supply, path, places.start..next_rank, least);
        self.try_by_rank(supply, path, next_rank..places.end, least);
        // After such a failure, another path to this junction might fare better with the same wings.
        if let Some((junction, budget)) = junction.zip(self.budget(path))
            && self.wing_failures == wing_failures
        {
            self.dead_ends.add(junction, budget);
        }
    }

    #[inline(always)]
    fn visit(&mut self, rest: impl Supply, path: &Path) {
        // With the winged bodies put back, the table's plan is at least as good as any from here.
        // That depends on the bodies, so it cannot show that a junction is a dead end.
        if rest.wilds() == 0
            && (path.winged == 0 || !self.dead_ends.are_kept())
            && let Some(hand) = Hand::from_packed(rest.naturals().packed() + path.winged_cards)
            && let Some(plays) = (self.look_up)(hand)
        {
            self.best = self.best.min(path.played - path.winged + plays);
        } else if path.wings == Wings::NONE || path.wings.cards() <= rest.size() {
            let bound = path.played + self.search.leftovers.fewest(rest, path.wings);
            if bound < self.best {
                if path.winged < 2 || self.each_has_wings(rest, path) {
                    self.attach_wings(rest, path, path.played, bound);
                }
                self.wing_failures += u32::from(bound < self.best);
            }
            self.extend(rest, path);
        }
    }

    /// Whether each body has real wings that could lead to a better plan, if the others take any.
    /// A body that has none would be found out again for each choice of the others' wings.
    #[inline(never)]
    fn each_has_wings(&self, supply: impl Supply, path: &Path) -> bool {
        let ChainSearch { rules, list, leftovers, .. } = self.search;
        path.places().map(|place| &list.chains[place]).all(|&Chain { body, wings, .. }| {
            let shape = rules.shape(body.kind).expect("the list has the rules' chains");
            let found =
                shape.for_each_distinct_kickers(leftovers.alike(), body, supply, |_, rest| {
                    let plays = path.played + leftovers.fewest(rest, path.wings.minus(wings));
                    if plays < self.best {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                });
            found.is_break()
        })
    }

    /// Tries the real wings of each body in turn, until a plan meets `bound`.
    fn attach_wings(&mut self, supply: impl Supply, path: &Path, played: u8, bound: u8) {
        let ChainSearch { rules, list, leftovers, .. } = self.search;
        let Some(earlier) = path.earlier.filter(|_| path.winged > 0) else {
            self.best = bound;
            return;
        };
        let ordinary = path.places().map(|place| list.chains[place].ordinary);
        let twins = ordinary.fold(leftovers.alike(), |twins, ordinary| twins & ordinary);
        let body = list.chains[path.place].body;
        let shape = rules.shape(body.kind).expect("the list has the rules' chains");
        let _ = shape.for_each_distinct_kickers(twins, body, supply, |_, rest| {
            let plays = played + leftovers.fewest(rest, earlier.wings);
            if plays < self.best {
                self.attach_wings(rest, earlier, played, plays);
            }
            if self.best <= bound { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
    }
}

/// [`Sweep::branch`] is mostly shifts and masks, which newer processors do in fewer steps.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn branch<F: Fn(Hand) -> Option<u8>, S: Supply>(
    sweep: &mut Sweep<F>,
    supply: S,
    path: &Path,
    budget: u8,
    end: usize,
) {
    sweep.branch(supply, path, budget, end);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_hand, any_pool, any_rules, seeded};

    /// Few hands take long enough for dead ends to be kept, so this keeps them from the start.
    fn fewest_with_dead_ends(search: &ChainSearch, pool: Pool) -> u8 {
        let (best, dead_ends) = (search.leftovers.fewest(pool, Wings::NONE), DeadEnds::kept());
        let mut sweep =
            Sweep { search, look_up: |_| None, floor: 0, best, dead_ends, wing_failures: 0 };
        sweep.extend(pool, &Path::EMPTY);
        sweep.best
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn dead_ends_do_not_change_a_count(
            rules in any_rules(),
            wild in proptest::collection::vec(any_pool(22), 10),
            plain in proptest::collection::vec(any_hand(44), 30),
        ) {
            let search = ChainSearch::new(&rules);
            let plain = plain.into_iter().map(|naturals| Pool { naturals, wilds: 0 });
            for pool in wild.into_iter().chain(plain) {
                assert_eq!(fewest_with_dead_ends(&search, pool), search.fewest(pool, 0, u8::MAX, |_| None), "{pool:?}");
            }
        }
    }
}
