//! A stored play, made again without the rules that it was played under.

use once_cell::race::OnceBox;

use super::{Kind, Play, Reading, Rules, Setting, Values};
use crate::cards::{Hand, Holding, Supply};

/// Between them they allow every play that any rule set does. Shuttles need two, since each rule
/// set gives them one number of kickers.
static WIDEST: OnceBox<[Rules; 2]> = OnceBox::new();

fn widest_rules() -> [Rules; 2] {
    let widest = Setting::all().fold(Rules::builder(), |builder, setting| match setting.values() {
        Values::Flag => builder.set(setting, true),
        Values::Number(range) if setting.key().ends_with("shortest") => {
            builder.set(setting, *range.start())
        }
        Values::Number(range) => builder.set(setting, *range.end()),
    });
    [1, 2].map(|kickers| {
        let rules = widest.clone().set(Setting::KickersPerShuttleFour, kickers).build();
        rules.expect("the widest settings agree")
    })
}

impl Play {
    /// The play of `cards` in this reading, whose kickers stand for `kickers`, if any rule set
    /// allows it. It restores a play from its [`Record`](crate::Record), with no rules at hand.
    pub fn from_parts(cards: impl Into<Holding>, reading: Reading, kickers: Hand) -> Option<Play> {
        let holding = cards.into();
        let (cards, lowest) = (holding.hand(), reading.rank?);
        let restore = |rules: &Rules| {
            let shape = rules.shape(reading.kind)?;
            let length =
                shape.lengths().find(|&length| usize::from(shape.size(length)) == cards.len())?;
            if !shape.starts(length, holding.pool()).contains(lowest) {
                return None;
            }
            let body = shape.body(lowest, length);
            let stands_for = body.cards().with(kickers).ok()?;
            let play = Play { cards, stands_for, body, wild: holding.wild_ranks().held_in(cards) };
            let is_whole = body.taken_from(holding.pool())?.take(kickers)?.size() == 0;
            let is_alone = play.wild_cards() == cards && reading.kind != Kind::Rocket;
            (is_whole && shape.may_carry(body, kickers) && (!is_alone || play.may_go_alone()))
                .then_some(play)
        };
        WIDEST.get_or_init(|| Box::new(widest_rules())).iter().find_map(restore)
    }
}
