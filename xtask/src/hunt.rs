//! Hill climbing towards the rule set and hand whose count is slowest.

use std::time::{Duration, Instant};

use anyhow::Result;
use ddz::{Hand, Holding, Preset, Rank, Rules, Setting, Solver, Value, Values, WildRanks};

/// Each climb starts afresh, since most end on a lesser peak.
const CLIMBS: u32 = 6;

#[derive(clap::Args)]
pub struct Args {
    /// How long to hunt with each of no, one and two wild ranks
    #[arg(long, default_value_t = 60)]
    seconds: u64,
}

#[derive(Clone)]
struct Case {
    rules: Rules,
    holding: Holding,
}

impl Args {
    pub fn run(self) -> Result<()> {
        for wild_ranks in 0..=2 {
            let time = Duration::from_secs(self.seconds) / CLIMBS;
            let peaks =
                (0..CLIMBS).map(|number| climb(Case::random(wild_ranks), number % 3 > 0, time));
            let Some((slowest, Case { rules, holding })) = peaks.max_by_key(|&(time, _)| time)
            else {
                continue;
            };
            let (hand, wild) = (holding.hand(), holding.wild_ranks());
            println!("# {slowest:.1?}: {hand}, wild [{wild}]\n{}", rules.to_toml());
        }
        Ok(())
    }
}

/// Filling the memos often outweighs the search, and would hide the way to a slow one. So some climbs
/// go by the `warm` time. The time that is returned is always the cold one.
fn climb(start: Case, warm: bool, time: Duration) -> (Duration, Case) {
    let (started, mut height, mut peak) = (Instant::now(), Duration::ZERO, start);
    while started.elapsed() < time {
        let next = peak.nearby();
        // Slightly quicker cases are taken too, to cross plateaus. A second run discounts interrupts.
        let is_as_slow = |time: &Duration| *time > height.mul_f64(0.97);
        let confirmed =
            Some(next.time(warm)).filter(is_as_slow).map(|time| time.min(next.time(warm)));
        if let Some(time) = confirmed.filter(is_as_slow) {
            (height, peak) = (time, next);
        }
    }
    (peak.time(false).min(peak.time(false)), peak)
}

impl Case {
    fn random(wild_ranks: usize) -> Case {
        let size =
            if wild_ranks > 0 { Holding::MAX_CARDS_WITH_WILD } else { fastrand::usize(40..=54) };
        let hand = Hand::from_ranks(fastrand::choose_multiple(Hand::DECK.cards(), size));
        let wild =
            WildRanks::new(fastrand::choose_multiple(Rank::ALL[..13].iter().copied(), wild_ranks));
        let holding = hand.expect("a deck deals it").with_wilds(wild.expect("the ranks differ"));
        let preset = Preset::ALL[fastrand::usize(..Preset::ALL.len())];
        let start =
            Case { rules: preset.rules(), holding: holding.expect("it is within the limit") };
        (0..fastrand::usize(..50)).fold(start, |case, _| case.nearby())
    }

    /// The time of a new solver's first count, which includes filling its memos, or of its second.
    fn time(&self, warm: bool) -> Duration {
        let solver = Solver::without_table(self.rules.clone());
        if warm {
            solver.min_plays(self.holding);
        }
        let started = Instant::now();
        std::hint::black_box(solver.min_plays(self.holding));
        started.elapsed()
    }

    fn nearby(&self) -> Case {
        loop {
            let next =
                if fastrand::bool() { self.with_other_rule() } else { self.with_other_card() };
            if let Some(next) = next {
                return next;
            }
        }
    }

    fn with_other_rule(&self) -> Option<Case> {
        let setting = fastrand::choice(Setting::all().collect::<Vec<_>>())?;
        let value: Value = match setting.values() {
            Values::Flag => fastrand::bool().into(),
            Values::Number(range) => fastrand::u8(range).into(),
        };
        Some(Case { rules: self.rules.to_builder().set(setting, value).build().ok()?, ..*self })
    }

    /// With one card more, one fewer, or both.
    fn with_other_card(&self) -> Option<Case> {
        let card =
            || Hand::from_ranks(fastrand::choice(Rank::ALL).filter(|_| fastrand::bool())).ok();
        let hand = self.holding.hand().without(card()?)?.with(card()?).ok()?;
        Some(Case {
            rules: self.rules.clone(),
            holding: hand.with_wilds(self.holding.wild_ranks()).ok()?,
        })
    }
}
