use std::cell::RefCell;
use std::io::{self, Write};
use std::iter::Peekable;
use std::time::{Duration, Instant};

use anyhow::Result;
use ddz::{Adviser, Error, Holding, Play};
use serde::{Serialize, Serializer};

use crate::arguments::{CostsArg, HandArgs, RuleChoice, WildArg, examples, open};
use crate::json::{self, Question};
use crate::language::{pick, say};
use crate::output::{self, Out};
use crate::render::{self, counted};
use crate::stream::{self, Request, Scope};

/// How long a plan that has been found may wait in the buffer.
const FLUSH_INTERVAL: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
#[command(about = pick(
    "Find the fewest plays that empty a hand, and show them",
    "求手牌最少几次出完，并给出出法",
))]
#[command(after_help = examples("", &[
    "ddz solve 3555789TJK",
    "ddz solve 3 3 3 4 4 4 10 J --rules douzero",
    "ddz solve 3456889TJ --wild 8 --all",
    "ddz solve 34555578TTQKKKAAR --rules rlcard --costs player",
]))]
pub struct Args {
    #[command(flatten)]
    pub hand: HandArgs,

    #[arg(long, help = pick(
        "Show every plan that is equally good",
        "列出所有同样好的出法",
    ))]
    all: bool,

    #[command(flatten)]
    wild: WildArg,

    #[command(flatten)]
    costs: CostsArg,
}

#[derive(Serialize)]
struct Solution<'a> {
    #[serde(flatten)]
    question: Question<'a>,
    /// The plays in each plan.
    plays: usize,
    #[serde(flatten)]
    under_costs: Option<UnderCosts>,
    plans: PlanStream<'a>,
}

#[derive(Serialize)]
struct UnderCosts {
    cost: i64,
    fewest_plays: u8,
}

/// Plans that are written as they are found.
struct PlanStream<'a>(RefCell<Peekable<Box<dyn Iterator<Item = Vec<Play>> + 'a>>>);

impl Serialize for PlanStream<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let records = |plan: Vec<Play>| plan.iter().map(Play::record).collect::<Vec<_>>();
        serializer.collect_seq(self.0.borrow_mut().by_ref().map(records))
    }
}

impl Args {
    pub fn run(self, rules: RuleChoice) -> Result<()> {
        let (adviser, wild) = (self.costs.adviser(open(rules)?)?, self.wild.ranks()?);
        if self.hand.stream {
            let answer = |request: Request| self.solve(&adviser, request.holding()?);
            return stream::answer_each(Scope::Hand, wild, answer);
        }
        let holding = self.hand.cards()?.with_wilds(wild)?;
        let solution = self.solve(&adviser, holding)?;
        output::print(|out| {
            if self.hand.json {
                return json::write_line(out, &solution);
            }
            render::write_headline(out, adviser.solver(), holding, rules.is_some())?;
            if let (Some(UnderCosts { cost, .. }), Some(costs)) =
                (solution.under_costs, adviser.costs())
            {
                let (name, count) = (costs.name(), solution.plays);
                let plays = counted(count as u64, "play");
                let line = say!(
                    "By the {name} costs, the cheapest plan takes {plays} and costs {cost}",
                    "按 {name} 代价，最省的出法要出 {count} 次，代价为 {cost}"
                );
                writeln!(out, "{line}")?;
            }
            self.write_plans(out, solution.plans.0.into_inner(), adviser.costs().is_some())
        })
    }

    fn solve<'a>(&self, adviser: &'a Adviser, holding: Holding) -> Result<Solution<'a>, Error> {
        let plans: Box<dyn Iterator<Item = Vec<Play>>> = match self.all {
            true => Box::new(adviser.plans(holding)?),
            false => Box::new([adviser.plan(holding)?].into_iter()),
        };
        let mut plans = plans.peekable();
        let first = plans.peek().map_or(&[][..], Vec::as_slice);
        let under_costs = adviser.costs().map(|costs| UnderCosts {
            cost: first.iter().map(|play| costs.of(play)).sum(),
            fewest_plays: adviser.solver().min_plays(holding),
        });
        Ok(Solution {
            question: Question::new(adviser.solver().rules(), adviser.costs(), holding),
            plays: first.len(),
            under_costs,
            plans: PlanStream(RefCell::new(plans)),
        })
    }

    fn write_plans(
        &self,
        out: &mut Out,
        plans: impl Iterator<Item = Vec<Play>>,
        has_costs: bool,
    ) -> io::Result<()> {
        let (mut found, mut flushed) = (0u64, None::<Instant>);
        for plan in plans.filter(|plan| !plan.is_empty()) {
            found += 1;
            writeln!(out)?;
            if self.all {
                writeln!(out, "{} {found}", pick("Plan", "出法"))?;
            }
            render::write_plan(out, &plan)?;
            if flushed.is_none_or(|flushed| flushed.elapsed() > FLUSH_INTERVAL) {
                out.flush()?;
                flushed = Some(Instant::now());
            }
        }
        if self.all && found > 0 {
            let (noun, best) =
                if has_costs { ("cheapest plan", "最省") } else { ("shortest plan", "最短") };
            let plans = counted(found, noun);
            writeln!(out, "\n{}", say!("{plans}", "共 {found} 种{best}的出法"))?;
        }
        Ok(())
    }
}
