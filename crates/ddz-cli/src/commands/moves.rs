use std::io::{self, Write};

use anyhow::Result;
use ddz::{Adviser, Against, Error, Holding, Move, Play, Record};
use serde::Serialize;

use crate::arguments::{AgainstArgs, CostsArg, HandArgs, RuleChoice, WildArg, examples, open};
use crate::json::{self, Question, ToBeat};
use crate::language::pick;
use crate::output::{self, Out};
use crate::render::{self, FAINT};
use crate::stream::{self, Request, Scope};

#[derive(clap::Args)]
#[command(about = pick(
    "List what a hand can play, and how many plays each choice leaves",
    "列出所有能出的牌，以及出了之后还要几次才能出完",
))]
#[command(after_help = examples("", &[
    "ddz moves 34567QQ2",
    "ddz moves 34567QQ2 --against 99 --rules rlcard",
    "ddz moves 6789TJ --wild 9 --against 45679 --reading solo_chain:3",
    r#"echo '{"hand": "34567QQ2", "against": "99", "id": 1}' | ddz moves --stream"#,
]))]
#[command(mut_arg("stream", |stream| stream.conflicts_with_all(["against", "reading"])))]
pub struct Args {
    #[command(flatten)]
    pub hand: HandArgs,

    #[command(flatten)]
    against: AgainstArgs,

    #[command(flatten)]
    wild: WildArg,

    #[command(flatten)]
    costs: CostsArg,
}

#[derive(Serialize)]
struct Moves<'a> {
    #[serde(flatten)]
    question: Question<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<ToBeat>,
    moves: Vec<Choice>,
}

#[derive(Serialize)]
struct Choice {
    #[serde(skip)]
    play: Option<Play>,
    #[serde(flatten)]
    record: Record,
    plays_left: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost_left: Option<i64>,
}

impl Args {
    pub fn run(self, rules: RuleChoice) -> Result<()> {
        let (adviser, wild) = (self.costs.adviser(open(rules)?)?, self.wild.ranks()?);
        if self.hand.stream {
            let answer = |request: Request| {
                list_moves(&adviser, request.holding()?, request.situation.against)
            };
            return stream::answer_each(Scope::Reply, wild, answer);
        }
        let holding = self.hand.cards()?.with_wilds(wild)?;
        let moves = list_moves(&adviser, holding, self.against.against()?)?;
        output::print(|out| {
            if self.hand.json {
                return json::write_line(out, &moves);
            }
            render::write_headline(out, adviser.solver(), holding, rules.is_some())?;
            if let Some(to_beat) = &moves.against {
                render::write_against(out, to_beat)?;
            }
            write_choices(out, &moves.moves, adviser.costs().is_some())
        })
    }
}

fn list_moves(adviser: &Adviser, holding: Holding, against: Against) -> Result<Moves<'_>, Error> {
    let (rules, wilds) = (adviser.solver().rules(), holding.wild_ranks());
    let to_beat = rules.play_to_beat(against, wilds)?;
    let choice = |choice: Move| Choice {
        play: choice.play,
        record: choice.record(),
        plays_left: choice.plays_left,
        cost_left: adviser.costs().map(|_| choice.cost_left),
    };
    Ok(Moves {
        question: Question::new(rules, adviser.costs(), holding),
        against: to_beat.map(|play| ToBeat::new(rules, play, wilds)).transpose()?,
        moves: adviser.moves(holding, to_beat)?.into_iter().map(choice).collect(),
    })
}

fn write_choices(out: &mut Out, choices: &[Choice], has_costs: bool) -> io::Result<()> {
    let costs = choices.iter().filter_map(|choice| choice.cost_left);
    let cost_width = costs.map(|cost| cost.to_string().len()).max().unwrap_or(0);
    // Each heading's last column is that of the numbers under it.
    let (left, cost) = (pick("  left", "  还要几次"), pick("  cost", "  剩余代价"));
    let [left_width, least_width] = [left, cost].map(unicode_width::UnicodeWidthStr::width);
    let cost_width = least_width.max(cost_width + 2);
    let cost = if has_costs { " ".repeat(cost_width - least_width) + cost } else { String::new() };
    let faint = out.style(FAINT);
    writeln!(out, "\n{faint}{left}{cost}  {}{faint:#}", pick("move", "出牌"))?;
    let row = |choice: &Choice| {
        let cost = choice.cost_left.map(|cost| format!("{cost:>cost_width$}")).unwrap_or_default();
        (format!("{:>left_width$}{cost}", choice.plays_left), choice.play)
    };
    render::write_plays(out, &choices.iter().map(row).collect::<Vec<_>>())
}
