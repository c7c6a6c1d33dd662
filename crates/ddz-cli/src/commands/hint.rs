use std::io::{self, Write};

use anyhow::Result;
use ddz::bindings::message;
use ddz::{Error, ErrorKind, Hand, Play, Record, Solver};
use ddz_game::{Game, Hint, Position, Seat};
use serde::Serialize;

use crate::arguments::{HandArgs, RuleChoice, examples, open_for_game};
use crate::json::{self, Question, ToBeat};
use crate::language::{pick, say};
use crate::output::{self, Out};
use crate::position::PositionArgs;
use crate::render::{self, FAINT, GOOD, STRONG, counted};
use crate::stream::{self, Request, Scope};

const PEASANT_CARDS: usize = 17;
const LANDLORD_CARDS: usize = 20;

#[derive(clap::Args)]
#[command(about = pick(
    "Suggest what to play now, and estimate your chance to win",
    "提示现在该出什么，并估计胜率",
))]
#[command(after_help = examples(
    pick(
        "It sees only your hand. The more you tell it about the game, the better the hint.",
        "它只看得到你的手牌。牌局的信息给得越全，提示越准。",
    ),
    &[
        "ddz hint 3557799JJQKKA22BR --against 66",
        "ddz hint 7JJ22 --against 10 --landlord next --others 8,1 --all",
        r#"echo '{"hand": "7JJ22", "others": [8, 1], "landlord": "next"}' | ddz hint --stream"#,
    ],
))]
#[command(mut_arg("stream", |stream| {
    stream.conflicts_with_all(["others", "landlord", "against", "reading", "passed", "played"])
}))]
pub struct Args {
    #[command(flatten)]
    pub hand: HandArgs,

    #[arg(long, value_name = "NEXT,PREVIOUS", value_delimiter = ',', help = pick(
        "How many cards the other players have left, such as 8,1. One number is a game for two \
         [default: all that they were dealt]",
        "下家和上家各剩几张牌，如 8,1；只写一个数就是两人对局（默认按刚发完牌算）",
    ))]
    others: Vec<usize>,

    #[command(flatten)]
    position: PositionArgs,

    #[arg(long, help = pick("Show the other moves too, best first", "把其他出法也列出来，好的在前"))]
    all: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    question: Question<'a>,
    others: Vec<usize>,
    landlord: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<ToBeat>,
    hints: Vec<RatedMove>,
    sure_win: Option<Vec<Play>>,
}

#[derive(Serialize)]
struct RatedMove {
    #[serde(skip)]
    play: Option<Play>,
    #[serde(flatten)]
    record: Record,
    win_chance: f32,
}

impl Args {
    pub fn run(self, rules: RuleChoice) -> Result<()> {
        let solver = open_for_game(rules)?;
        if self.hand.stream {
            let answer = |request| Ok(self.answer(&solver, &request)?.1);
            return stream::answer_each(Scope::Game, self.position.wild.ranks()?, answer);
        }
        let (hand, situation) = (self.hand.cards()?, self.position.situation()?);
        let request = Request { hand, situation, others: self.others.clone() };
        let (game, answer) = self.answer(&solver, &request)?;
        output::print(|out| {
            if self.hand.json {
                return json::write_line(out, &answer);
            }
            write_players(out, hand, &game)?;
            if request.others.is_empty() {
                let note = pick(
                    "If they have played more, say how many cards they have left with --others.",
                    "如果他们还出过别的牌，请用 --others 写明各剩几张。",
                );
                writeln!(out, "{note}")?;
            }
            write_answer(out, &answer)
        })
    }

    fn answer<'a>(
        &self,
        solver: &'a Solver,
        request: &Request,
    ) -> Result<(Game, Answer<'a>), Error> {
        let (game, rules) = (Game::new(solver, &position(request)?)?, solver.rules());
        let hints = if self.all { game.hints()? } else { vec![game.hint()?] };
        let choice = |Hint { play, win_chance, .. }| RatedMove {
            play,
            record: Record::of(play),
            win_chance,
        };
        let answer = Answer {
            question: Question::new(rules, None, request.holding()?),
            others: game.hands()[1..].iter().map(|seat| seat.cards_left()).collect(),
            landlord: ["me", "next", "previous"][game.landlord()],
            against: game
                .against()
                .map(|play| ToBeat::new(rules, play, game.wild()))
                .transpose()?,
            hints: hints.into_iter().map(choice).collect(),
            sure_win: game.sure_win()?,
        };
        Ok((game, answer))
    }
}

/// Players whose cards are not counted get the most that they could hold, so that a sure win is one
/// whatever they really have.
fn position(Request { hand, situation, others }: &Request) -> Result<Position, Error> {
    let with_others = |counts: &[usize]| {
        let hidden = counts.iter().map(|&count| Seat::Hidden(count));
        situation.position([Seat::Known(*hand)].into_iter().chain(hidden).collect())
    };
    if !others.is_empty() {
        return with_others(others);
    }
    let landlord = with_others(&[0, 0])?.landlord;
    let mut counts =
        [1, 2].map(|player| if player == landlord { LANDLORD_CARDS } else { PEASANT_CARDS });
    let (maker, on_table) = (usize::from(!situation.passed), situation.against.cards().len());
    counts[maker] = counts[maker].saturating_sub(on_table);
    let placed = hand.len() + on_table + situation.played.len();
    if counts.contains(&0) || placed + counts[0] + counts[1] > Hand::DECK.len() {
        let cause = message!(
            "the other players cannot have all the cards that they were dealt; say how many they \
             have left with --others",
            "另外两家不可能还拿着发到的全部牌；请用 --others 写明他们各剩几张"
        );
        return Err(Error::new(ErrorKind::BadPosition, cause));
    }
    with_others(&counts)
}

/// Says back who is who, so that a wrong default shows.
fn write_players(out: &mut Out, hand: Hand, game: &Game) -> io::Result<()> {
    let (strong, rules) = (out.style(STRONG), game.solver().rules().name());
    let wild = render::with_wild(game.wild());
    let role = |player| match game.landlord() {
        landlord if landlord == player => pick("the landlord", "地主"),
        landlord if landlord != 0 && player != 0 => pick("your partner", "队友"),
        _ => pick("a peasant", "农民"),
    };
    let own = role(0);
    let headline = say!(
        "You are {own} with {strong}{hand}{strong:#}, under the {rules} rules{wild}",
        "你是{own}，手牌 {strong}{hand}{strong:#}，按 {rules} 规则{wild}"
    );
    writeln!(out, "{headline}")?;
    let names = [pick("The next player", "下家"), pick("The previous player", "上家")];
    for (player, name) in (1..game.hands().len()).zip(names) {
        let (role, count) = (role(player), game.hands()[player].cards_left());
        let cards = counted(count as u64, "card");
        let mut line = say!("{name} is {role}, and has {cards}", "{name}是{role}，剩 {count} 张");
        if game.played_by() == Some(player) {
            line += pick(" after the play to beat", "，要压的牌是他出的");
        }
        writeln!(out, "{line}")?;
    }
    Ok(())
}

fn write_answer(out: &mut Out, answer: &Answer) -> io::Result<()> {
    if let Some(to_beat) = &answer.against {
        render::write_against(out, to_beat)?;
    }
    let (faint, good) = (out.style(FAINT), out.style(GOOD));
    writeln!(out, "\n{faint}{}{faint:#}", pick("   win  move", "  胜率  出牌"))?;
    // Rounding down keeps 100% for a sure win.
    let row = |hint: &RatedMove| (format!("{:>5}%", (100.0 * hint.win_chance) as u8), hint.play);
    render::write_plays(out, &answer.hints.iter().map(row).collect::<Vec<_>>())?;
    let Some(plays) = &answer.sure_win else { return Ok(()) };
    let title = pick("Nobody can stop these plays, in this order:", "照这个顺序出，谁也拦不住：");
    writeln!(out, "\n{good}{title}{good:#}")?;
    render::write_plan(out, plays)
}
