//! Hill climbing towards the rule set and hand whose count is slowest, or towards those and the
//! costs whose moves are.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use ddz::{
    Adviser, Costs, Hand, Holding, Kind, Preset, Rank, Rules, Setting, Solver, Value, Values,
    WildRanks,
};

/// Each climb starts afresh, since most end on a lesser peak.
const CLIMBS: u32 = 6;

#[derive(clap::Args)]
pub struct Args {
    /// How long to hunt with each of no, one and two wild ranks
    #[arg(long, default_value_t = 60)]
    seconds: u64,

    /// Time all leads under costs, which include the plan, and climb over the costs too
    #[arg(long)]
    costs: bool,
}

#[derive(Clone)]
struct Case {
    rules: Rules,
    holding: Holding,
    /// For each kind of play: its cost, and what each rank and each unit of length adds.
    costs: Option<[[i64; 3]; Kind::ALL.len()]>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        for wild_ranks in 0..=2 {
            let time = Duration::from_secs(self.seconds) / CLIMBS;
            let is_warm = |number| !self.costs && number % 3 > 0;
            let peaks = (0..CLIMBS)
                .map(|number| climb(Case::random(wild_ranks, self.costs), is_warm(number), time));
            let Some((slowest, case)) = peaks.max_by_key(|&(time, _)| time) else { continue };
            let (hand, wild) = (case.holding.hand(), case.holding.wild_ranks());
            println!("# {slowest:.1?}: {hand}, wild [{wild}]\n{}", case.rules.to_toml());
            case.costs().inspect(|costs| println!("# Its costs\n{}", costs.to_toml()));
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

/// The rules that allow the most plays.
pub fn widest_rules() -> Rules {
    let widest = Setting::all().fold(Rules::builder(), |rules, setting| match setting.values() {
        Values::Flag => rules.set(setting, true),
        Values::Number(range) if setting.key().ends_with("shortest") => {
            rules.set(setting, *range.start())
        }
        Values::Number(range) => rules.set(setting, *range.end()),
    });
    widest.build().expect("no setting forbids another")
}

impl Case {
    fn random(wild_ranks: usize, has_costs: bool) -> Case {
        let size = match wild_ranks {
            _ if has_costs => Costs::MAX_CARDS,
            0 => fastrand::usize(40..=54),
            _ => Holding::MAX_CARDS_WITH_WILD,
        };
        // The hand starts with all the wild cards, and half the climbs with the most plays.
        let wild = fastrand::choose_multiple(Rank::ALL[..13].iter().copied(), wild_ranks);
        let (wilds, naturals): (Vec<_>, Vec<_>) =
            Hand::DECK.cards().partition(|card| wild.contains(card));
        let naturals = fastrand::choose_multiple(naturals, size - wilds.len());
        let hand = Hand::from_ranks([wilds, naturals].concat()).expect("a deck deals it");
        let holding = hand.with_wilds(WildRanks::new(wild).expect("the ranks differ"));
        let preset = Preset::ALL[fastrand::usize(..Preset::ALL.len())];
        let rules = if fastrand::bool() { preset.rules() } else { widest_rules() };
        let (holding, costs) =
            (holding.expect("it is within the limit"), has_costs.then_some([[10, 0, 0]; _]));
        let start = Case { rules, holding, costs };
        (0..fastrand::usize(..50)).fold(start, |case, _| case.nearby())
    }

    fn costs(&self) -> Option<Costs> {
        let by_kind = self.costs?;
        let cost = |kind: Kind, length: usize, rank: Rank| {
            let [cost, per_rank, per_length] = by_kind[kind as usize];
            cost + per_rank * rank.index() as i64 + per_length * length as i64
        };
        Some(Costs::from_fn(&self.rules, cost).expect("these costs are small"))
    }

    /// The time of a new solver's first answer, which includes filling its memos, or of its second.
    fn time(&self, warm: bool) -> Duration {
        let adviser = Adviser::new(Solver::without_table(self.rules.clone()), self.costs());
        let answer = || match self.costs {
            Some(_) => drop(black_box(adviser.moves(self.holding, None))),
            None => _ = black_box(adviser.solver().min_plays(self.holding)),
        };
        if warm {
            answer();
        }
        let started = Instant::now();
        answer();
        started.elapsed()
    }

    fn nearby(&self) -> Case {
        loop {
            let next = match fastrand::u8(..3) {
                0 => self.with_other_rule(),
                1 => self.with_other_card(),
                _ => self.with_other_cost(),
            };
            if let Some(next) = next {
                return next;
            }
        }
    }

    fn with_other_cost(&self) -> Option<Case> {
        let mut costs = self.costs?;
        let step = || fastrand::i64(-2..=2) * i64::from(fastrand::bool());
        costs[fastrand::usize(..costs.len())] = [fastrand::i64(-10..=30), step(), step()];
        Some(Case { costs: Some(costs), ..self.clone() })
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
        let holding = hand.with_wilds(self.holding.wild_ranks()).ok()?;
        let fits = self.costs.is_none() || hand.len() <= Costs::MAX_CARDS;
        fits.then(|| Case { holding, ..self.clone() })
    }
}
