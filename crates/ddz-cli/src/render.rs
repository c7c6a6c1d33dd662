//! Plays as people read them in a terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use ddz::{Holding, Language, Play, PlayedCard, Preset, Record, Solver, WildRanks};
use indicatif::HumanCount;
use unicode_width::UnicodeWidthStr;

use crate::json::ToBeat;
use crate::language::{self, pick, say};
use crate::output::Out;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const KICKER: Style = AnsiColor::Cyan.on_default();
const WILD: Style = AnsiColor::Magenta.on_default().bold();

/// `1 play`, `2 plays`, `1,000 plays`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", HumanCount(count), if count == 1 { "" } else { "s" })
}

/// The end of a headline, if any rank is wild.
pub fn with_wild(wild: WildRanks) -> String {
    let ranks: Vec<_> = wild.ranks().map(|rank| rank.to_string()).collect();
    match ranks.join(pick(" and ", " 和 ")) {
        none if none.is_empty() => none,
        ranks => say!(", with {ranks} wild", "，癞子是 {ranks}"),
    }
}

/// What opens an answer: the hand, its count and the rules.
pub fn write_headline(
    out: &mut Out,
    solver: &Solver,
    holding: Holding,
    has_named_rules: bool,
) -> io::Result<()> {
    let (strong, good) = (out.style(STRONG), out.style(GOOD));
    let hand = match holding.hand() {
        hand if hand.is_empty() => pick("An empty hand", "空手牌").to_owned(),
        hand => format!("{strong}{hand}{strong:#}"),
    };
    let wilds = with_wild(holding.wild_ranks());
    let (count, rules) = (solver.min_plays(holding), solver.rules().name());
    let plays = counted(count, "play");
    let headline = say!(
        "{hand} takes {good}{plays}{good:#} under the {rules} rules{wilds}",
        "{hand} 按 {rules} 规则{good}最少出 {count} 次{good:#}{wilds}"
    );
    writeln!(out, "{headline}")?;

    // A player who named no rules expects the ordinary game, and not the contest's.
    let ordinary = (!has_named_rules).then(|| Solver::preset(Preset::RlCard).min_plays(holding));
    if let Some(count) = ordinary.filter(|&ordinary| ordinary < count) {
        let plays = counted(count, "play");
        let note = say!(
            "It takes {plays} in the ordinary game, which is --rules rlcard",
            "按通常的玩法只要出 {count} 次：请加上 --rules rlcard"
        );
        writeln!(out, "{note}")?;
    }
    Ok(())
}

pub fn write_against(out: &mut Out, ToBeat { play, other_readings }: &ToBeat) -> io::Result<()> {
    let (cards, _) = cards_text(out, Some(*play));
    let (english, chinese) = Record::names(Some(*play));
    writeln!(out, "{}", say!("Against {cards}: {english} ({chinese})", "要压 {cards}：{chinese}"))?;
    if !other_readings.is_empty() {
        let (reading, others) = (play.reading(), other_readings.join(pick(" or ", " 或 ")));
        let note = say!(
            "These cards are read as {reading}. For another reading, add --reading {others}",
            "这里把它当作 {reading}；要换一种牌型，请加上 --reading {others}"
        );
        writeln!(out, "{note}")?;
    }
    Ok(())
}

/// The cards of a play, in colour if `out` has it, and their width on the screen.
pub fn cards_text(out: &Out, play: Option<Play>) -> (String, usize) {
    let Some(play) = play else { return ("-".to_owned(), 1) };
    let (mut text, mut width, mut in_kickers) = (String::new(), 0, false);
    for PlayedCard { card, stands_for, is_kicker } in play.layout() {
        if is_kicker && !std::mem::replace(&mut in_kickers, true) {
            text.push_str(" + ");
            width += 3;
        }
        let style = match (card != stands_for, is_kicker) {
            (true, _) => WILD,
            (_, true) => KICKER,
            _ if play.kind().is_bomb() => BAD,
            _ => STRONG,
        };
        let face =
            if card == stands_for { card.to_string() } else { format!("[{card}={stands_for}]") };
        let style = out.style(style);
        text.push_str(&format!("{style}{face}{style:#}"));
        width += face.len();
    }
    (text, width)
}

/// One play a line, each after its label, in aligned columns.
pub fn write_plays(out: &mut Out, rows: &[(String, Option<Play>)]) -> io::Result<()> {
    let cards: Vec<_> = rows.iter().map(|&(_, play)| cards_text(out, play)).collect();
    let cards_width = cards.iter().map(|&(_, width)| width).max().unwrap_or(0);
    let kind_width = rows.iter().map(|&(_, play)| Record::names(play).0.width()).max().unwrap_or(0);
    let faint = out.style(FAINT);
    for (&(ref label, play), (text, width)) in rows.iter().zip(cards) {
        let ((english, chinese), gap) = (Record::names(play), cards_width - width);
        write!(out, "{faint}{label}{faint:#}  {text}{:gap$}", "")?;
        match language::current() {
            Language::English => {
                writeln!(out, "  {english:kind_width$}  {faint}{chinese}{faint:#}")?;
            }
            Language::Chinese => writeln!(out, "  {chinese}")?,
        }
    }
    Ok(())
}

pub fn write_plan(out: &mut Out, plan: &[Play]) -> io::Result<()> {
    let rows: Vec<_> =
        (1..).zip(plan).map(|(step, &play)| (format!("{step:4}"), Some(play))).collect();
    write_plays(out, &rows)
}
