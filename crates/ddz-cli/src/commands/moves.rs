use std::io::{self, Write};

use anyhow::Result;
use ddz::{Adviser, Against, Error, Holding, Move, Play, Record};
use serde::Serialize;

use super::RuleChoice;
use crate::arguments::{HandArgs, examples, parse};
use crate::json::{self, Question};
use crate::language::{pick, say};
use crate::output::{self, Out};
use crate::render::{self, FAINT};
use crate::stream::{self, Request};

#[derive(clap::Args)]
#[command(about = pick(
    "List each legal play, with the fewest plays left after it, best first",
    "列出每种能出的牌，以及出完它之后还要几手；好的在前",
))]
#[command(after_help = examples("", &[
    "ddz moves 34567QQ2",
    "ddz moves 34567QQ2 --against 99 --rules rlcard --costs player",
    "ddz moves 3777888999TJ --rules douzero --against 333444555666 --reading trio_solo_chain:3",
    r#"echo '{"hand": "34567QQ2", "against": "99", "id": 1}' | ddz moves --stream"#,
]))]
pub struct Args {
    #[command(flatten)]
    pub hand: HandArgs,

    #[arg(long, value_name = "PLAY", conflicts_with = "stream", help = pick(
        "List only the replies to this play, and the pass. No cards or `pass` is a free lead",
        "只列出能压过这手牌的出法，以及不出；留空或写“不出”表示自己先出",
    ))]
    against: Option<String>,

    #[arg(long, value_name = "KIND[:RANK]", conflicts_with = "stream", help = pick(
        "How to read that play: a kind, with its body's lowest rank if needed. By default a bomb, \
         then the longest body, then the highest",
        "把要压的牌当作哪种牌型，必要时加上主体的最小点数。默认先当炸弹，其次取主体最长的，再取最大的",
    ))]
    reading: Option<String>,
}

#[derive(Serialize)]
struct Moves<'a> {
    #[serde(flatten)]
    question: Question<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<OnTable>,
    moves: Vec<Choice>,
}

#[derive(Serialize)]
struct OnTable {
    #[serde(skip)]
    play: Play,
    #[serde(flatten)]
    record: Record,
    other_readings: Vec<String>,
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
        let adviser = self.hand.adviser(super::open(rules)?)?;
        if self.hand.stream {
            let answer = |Request { holding, against }| {
                list_moves(&adviser, holding, against.unwrap_or_default())
            };
            return stream::answer_each(self.hand.wild.ranks()?, answer);
        }
        let holding = self.hand.holding()?;
        let against: Against = parse(self.against.as_deref().unwrap_or_default())?;
        let reading = self.reading.as_deref().map(str::parse).transpose()?;
        let moves = list_moves(&adviser, holding, against.read_as(reading))?;
        output::print(|out| {
            if self.hand.json {
                return json::write_line(out, &moves);
            }
            render::write_headline(out, adviser.solver(), holding, rules)?;
            if let Some(on_table) = &moves.against {
                write_against(out, on_table)?;
            }
            write_choices(out, &moves.moves, adviser.costs().is_some())
        })
    }
}

fn list_moves(adviser: &Adviser, holding: Holding, against: Against) -> Result<Moves<'_>, Error> {
    let (rules, wilds) = (adviser.solver().rules(), holding.wild_ranks());
    let to_beat = rules.play_to_beat(against, wilds)?;
    let on_table = |play: Play| -> Result<_, Error> {
        let readings = rules.readings(play.cards().with_wilds(wilds)?);
        let others = readings.iter().map(Play::reading).filter(|&other| other != play.reading());
        let other_readings = others.map(|other| other.to_string()).collect();
        Ok(OnTable { play, record: play.record(), other_readings })
    };
    let choice = |choice: Move| Choice {
        play: choice.play,
        record: choice.record(),
        plays_left: choice.plays_left,
        cost_left: adviser.costs().map(|_| choice.cost_left),
    };
    Ok(Moves {
        question: Question::new(adviser, holding),
        against: to_beat.map(on_table).transpose()?,
        moves: adviser.moves(holding, to_beat)?.into_iter().map(choice).collect(),
    })
}

fn write_against(out: &mut Out, on_table: &OnTable) -> io::Result<()> {
    let OnTable { play, other_readings, .. } = on_table;
    let reading = play.reading();
    let (cards, _) = render::cards_text(out, Some(*play));
    let (english, chinese) = Record::names(Some(*play));
    writeln!(out, "{}", say!("Against {cards}: {english} ({chinese})", "要压 {cards}：{chinese}"))?;
    if !other_readings.is_empty() {
        let others = other_readings.join(pick(" or ", " 或 "));
        let note = say!(
            "These cards are read as {reading}. For another reading, add --reading {others}",
            "这些牌按 {reading} 理解；要换一种理解，请加上 --reading {others}"
        );
        writeln!(out, "{note}")?;
    }
    Ok(())
}

fn write_choices(out: &mut Out, choices: &[Choice], has_costs: bool) -> io::Result<()> {
    let costs = choices.iter().filter_map(|choice| choice.cost_left);
    let cost_width = costs.map(|cost| cost.to_string().len()).max().unwrap_or(0);
    // Each heading's last column is that of the numbers under it.
    let (left, cost) = (pick("  left", "  还要几手"), pick("  cost", "  剩余代价"));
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
