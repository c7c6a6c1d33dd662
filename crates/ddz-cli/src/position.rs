//! A point in a game, as the player to move tells it.

use std::str::FromStr;

use anyhow::Result;
use ddz::bindings::{Argument, message};
use ddz::{Against, Error, ErrorKind, Hand, WildRanks};
use ddz_game::{Position, Seat};

use crate::arguments::{AgainstArgs, WildArg, parse_as};
use crate::language::pick;

/// All but the hands.
#[derive(clap::Args)]
pub struct PositionArgs {
    #[arg(long, value_name = "WHO", default_value = "me", help = pick(
        "Who the landlord is: me (the player to move), next or previous. Or 1, 2 or 3, counting \
         from the player to move",
        "谁是地主：me（轮到出牌的自己）、next（下家）或 previous（上家）；也可以从自己数起，写 1、2 或 3",
    ))]
    landlord: Landlord,

    #[command(flatten)]
    against: AgainstArgs,

    #[arg(long, help = pick(
        "The previous player passed, so the play to beat is the next player's",
        "上家不出，要压的牌是下家出的",
    ))]
    passed: bool,

    #[arg(long, value_name = "CARDS", help = pick(
        "The cards that were played earlier, not counting the play to beat",
        "之前出过的牌，不含要压的牌",
    ))]
    played: Option<String>,

    #[command(flatten)]
    pub wild: WildArg,
}

impl PositionArgs {
    pub fn situation(&self) -> Result<Situation> {
        Ok(Situation {
            landlord: self.landlord,
            against: self.against.against()?,
            passed: self.passed,
            played: parse_as(Argument::Played, self.played.as_deref())?,
            wild: self.wild.ranks()?,
        })
    }
}

/// A [`Position`] without its hands, from options or from a request.
#[derive(Clone, Copy, Default)]
pub struct Situation {
    pub landlord: Landlord,
    pub against: Against,
    pub passed: bool,
    pub played: Hand,
    pub wild: WildRanks,
}

impl Situation {
    /// `hands` are in playing order, from the player to move.
    pub fn position(self, hands: Vec<Seat>) -> Result<Position, Error> {
        let Situation { landlord, against, passed, played, wild } = self;
        let landlord = landlord.index(hands.len())?;
        Ok(Position { hands, landlord, turn: 0, against, passed, played, wild })
    }
}

/// Where the landlord sits, seen from the player to move.
#[derive(Clone, Copy, Default)]
pub enum Landlord {
    #[default]
    Me,
    Next,
    Third,
    /// The third of three players, and the second of two.
    Previous,
}

impl Landlord {
    fn index(self, players: usize) -> Result<usize, Error> {
        match self {
            Landlord::Me => Ok(0),
            Landlord::Next => Ok(1),
            Landlord::Third if players < 3 => Err(Error::new(
                ErrorKind::BadPosition,
                message!(
                    "the landlord is player 3, but there is no third player",
                    "地主是第三家，但这一局没有第三家"
                ),
            )),
            Landlord::Third | Landlord::Previous => Ok(players - 1),
        }
    }
}

impl FromStr for Landlord {
    type Err = Error;

    fn from_str(text: &str) -> Result<Landlord, Error> {
        match text.to_lowercase().as_str() {
            "me" | "1" | "自己" => Ok(Landlord::Me),
            "next" | "2" | "下家" => Ok(Landlord::Next),
            "3" => Ok(Landlord::Third),
            "previous" | "上家" => Ok(Landlord::Previous),
            _ => Err(Error::new(
                ErrorKind::UnknownName,
                message!(
                    "the landlord is me, next or previous, or 1, 2 or 3 from the player to move",
                    "地主只能是 me（自己）、next（下家）、previous（上家），或从自己数起的 1、2、3"
                ),
            )),
        }
    }
}
