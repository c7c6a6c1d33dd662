//! The fewest plays without chains, remembered by [profile](super::profile).

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU8, Ordering};

use once_cell::race::OnceBox;

use super::profile::Profiles;
use super::wings::Wings;
use crate::cards::{Hand, Pool, RankSet, Supply};
use crate::rules::{Kind, Rules};

/// More plays than any hand takes.
const IMPOSSIBLE: u8 = 100;

const WILD_COUNTS: usize = Pool::MOST_WILDS as usize + 1;

/// One more than the answer for each profile, or 0 until it is known.
type Memo = Box<[AtomicU8]>;

/// Answers that are worked out when first needed. Threads may race to store the same value, which
/// is harmless.
pub(super) struct Leftovers {
    rules: Rules,
    profiles: Profiles,
    /// The suited ranks that a wing may have.
    wing_ranks: RankSet,
    jokers_are_a_pair_wing: bool,
    /// With no wings, by wild cards and then by profile. Most look-ups end here, in one step.
    wingless: Memo,
    /// By wild cards and then by wings.
    winged: [OnceBox<[OnceBox<Memo>; Wings::COUNT]>; WILD_COUNTS],
}

impl Leftovers {
    pub fn new(rules: Rules) -> Leftovers {
        let mut chains = rules.shapes().iter().filter(|shape| shape.kind.is_chain());
        let profiles = Profiles::new(&rules);
        Leftovers {
            profiles,
            wing_ranks: rules.kicker_ranks(Kind::is_chain) & RankSet::SUITED,
            jokers_are_a_pair_wing: chains.any(|shape| shape.carries_joker_pair()),
            wingless: bytemuck::zeroed_slice_box(WILD_COUNTS * profiles.count()),
            winged: Default::default(),
            rules,
        }
    }

    /// The ranks that plays without chains cannot tell apart.
    pub fn alike(&self) -> RankSet {
        self.profiles.alike
    }

    /// The fewest chainless plays for what is left of `supply` once it has given up `wings`.
    ///
    /// It is exact with no wings. Otherwise it is a lower bound, since it forgets which body each
    /// wing is for, and so lets wings share a rank with each other and with their body.
    #[inline(always)]
    pub fn fewest(&self, supply: impl Supply, wings: Wings) -> u8 {
        let (wilds, profile) =
            (usize::from(supply.wilds()), self.profiles.number(supply.naturals()));
        let cell = if wings == Wings::NONE {
            &self.wingless[wilds * self.profiles.count() + profile]
        } else {
            let memos = self.winged[wilds].get_or_init(|| Box::new([const { OnceBox::new() }; _]));
            let memo = &memos[wings.number()];
            &memo.get_or_init(|| Box::new(bytemuck::zeroed_slice_box(self.profiles.count())))
                [profile]
        };
        cell.load(Ordering::Relaxed)
            .checked_sub(1)
            .unwrap_or_else(|| self.fill(cell, supply, wings))
    }

    #[cold]
    fn fill(&self, cell: &AtomicU8, supply: impl Supply, wings: Wings) -> u8 {
        let fewest = match wings {
            Wings::NONE if supply.size() == 0 => 0,
            Wings::NONE => 1 + self.after_a_play(supply),
            _ if wings.pairs() == 0 => self.after_a_solo_wing(supply, wings),
            _ => self.after_a_pair_wing(supply, wings),
        };
        cell.store(fewest + 1, Ordering::Relaxed);
        fewest
    }

    fn after_a_play(&self, supply: impl Supply) -> u8 {
        let (alike, mut fewest) = (self.alike(), IMPOSSIBLE);
        let samples = supply.naturals().without_twins(RankSet::ALL, alike);
        for shape in self.rules.shapes().iter().filter(|shape| !shape.kind.is_chain()) {
            for length in shape.lengths() {
                for lowest in shape.starts(length, supply) & samples {
                    let body = shape.body(lowest, length);
                    let Some(rest) = body.taken_from(supply) else { continue };
                    let _ = shape.for_each_distinct_kickers(alike, body, rest, |_, rest| {
                        fewest = fewest.min(self.fewest(rest, Wings::NONE));
                        ControlFlow::<()>::Continue(())
                    });
                }
            }
        }
        fewest
    }

    /// The places that may hold a joker are filled first.
    fn after_a_solo_wing(&self, supply: impl Supply, wings: Wings) -> u8 {
        let ranks =
            if wings.jokers() > 0 { self.wing_ranks | RankSet::JOKERS } else { self.wing_ranks };
        let others = Wings::new(wings.solos() - 1, 0, wings.jokers().saturating_sub(1));
        self.after_a_wing(supply, 1, ranks, others)
    }

    fn after_a_pair_wing(&self, supply: impl Supply, wings: Wings) -> u8 {
        let others = Wings::new(wings.solos(), wings.pairs() - 1, wings.jokers());
        let after_jokers = supply.take(Hand::ROCKET).filter(|_| self.jokers_are_a_pair_wing);
        let fewest = after_jokers.map_or(IMPOSSIBLE, |rest| self.fewest(rest, others));
        fewest.min(self.after_a_wing(supply, 2, self.wing_ranks, others))
    }

    fn after_a_wing(&self, supply: impl Supply, width: u8, ranks: RankSet, others: Wings) -> u8 {
        let samples = supply.naturals().without_twins(ranks & supply.offers(width), self.alike());
        let rests = samples.each_alone().map(|rank| supply.spend(Hand::of(rank, width)));
        rests.map(|rest| self.fewest(rest, others)).min().unwrap_or(IMPOSSIBLE)
    }
}
