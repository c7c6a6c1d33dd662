//! A cost for each body.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::cards::{Hand, Pool, Rank};
use crate::rules::{Body, Kind, Play, Rules};
use crate::words::{Argument, Error, ErrorKind, message};

/// What each play costs: an integer of either sign, by its kind, its length and its body's rank.
/// Kickers never change it. An [`Adviser`](crate::Adviser) finds the cheapest split.
///
/// ```
/// use ddz::{Costs, Kind, Preset};
///
/// let built_in = Costs::named("player")?;
/// let from_file = Costs::from_toml("base = 'player'\nrocket = -500", "mine")?;
/// let rules = Preset::RlCard.rules();
/// let from_function = Costs::from_fn(&rules, |kind, _length, _rank| match kind {
///     Kind::Solo => 3,
///     _ => 2,
/// })?;
/// # Ok::<(), ddz::Error>(())
/// ```
#[derive(Clone)]
pub struct Costs {
    name: String,
    /// By [`Row::index`], then length, then the lowest rank.
    values: Arc<[[[i32; Rank::ALL.len()]; LONGEST + 1]; Kind::ALL.len() + 1]>,
}

const LONGEST: usize = 12;

/// The plays that one name in a cost file stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Row {
    Kind(Kind),
    SoftBomb,
}

impl Row {
    /// Soft bombs come after bombs, whose costs they have unless they are given their own.
    pub fn all() -> impl Iterator<Item = Row> + Clone {
        Kind::ALL.into_iter().map(Row::Kind).chain([Row::SoftBomb])
    }

    fn index(self) -> usize {
        match self {
            Row::Kind(kind) => kind as usize,
            Row::SoftBomb => Kind::ALL.len(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Row::Kind(kind) => kind.name(),
            Row::SoftBomb => "soft_bomb",
        }
    }

    /// The lengths that it has under any rules.
    pub fn lengths(self) -> RangeInclusive<usize> {
        match self {
            Row::Kind(Kind::SoloChain) => 4..=LONGEST,
            Row::Kind(Kind::LongBomb) => 5..=LONGEST,
            Row::Kind(kind) if kind.is_chain() => 2..=LONGEST,
            _ => 1..=1,
        }
    }

    /// The ranks that it has a cost for, the lowest first.
    pub fn ranks(self) -> &'static [Rank] {
        match self {
            Row::Kind(Kind::Solo) => &Rank::ALL,
            Row::Kind(Kind::Rocket) => &[Rank::BlackJoker],
            Row::Kind(kind) if kind.is_chain() => &Rank::ALL[..Rank::IN_CHAINS as usize],
            _ => &Rank::ALL[..Rank::BlackJoker as usize],
        }
    }
}

impl Costs {
    /// The most cards in a hand under costs.
    pub const MAX_CARDS: usize = 25;
    /// The largest cost, and the negative of the least.
    pub const MAX_COST: i64 = 1_000_000_000;

    /// The same cost for every play.
    pub(super) fn uniform(name: String, cost: i32) -> Costs {
        let values = Arc::new([[[cost; Rank::ALL.len()]; LONGEST + 1]; Kind::ALL.len() + 1]);
        Costs { name, values }
    }

    /// Asks `cost` once for each kind, length and body rank that `rules` allow. Other plays cost 1,
    /// and soft bombs cost as bombs do. It fails on a cost past [`Costs::MAX_COST`].
    pub fn from_fn(
        rules: &Rules,
        mut cost: impl FnMut(Kind, usize, Rank) -> i64,
    ) -> Result<Costs, Error> {
        Costs::try_from_fn(rules, |kind, length, rank| Ok(cost(kind, length, rank)))
    }

    /// Like [`Costs::from_fn`], for a function that may fail. It stops at the first error.
    pub fn try_from_fn<E: From<Error>>(
        rules: &Rules,
        mut cost: impl FnMut(Kind, usize, Rank) -> Result<i64, E>,
    ) -> Result<Costs, E> {
        let mut bodies = Vec::new();
        let everything = Pool { naturals: Hand::DECK, wilds: Pool::MOST_WILDS };
        rules.for_each_body(everything, |body| bodies.push(body));
        let mut costs = Costs::uniform("custom".to_owned(), 1);
        for Body { kind, lowest, length, .. } in bodies {
            let set = costs.set(
                Row::Kind(kind),
                length.into(),
                lowest,
                cost(kind, length.into(), lowest)?,
            );
            set.map_err(|error| error.in_argument(Argument::Costs))?;
        }
        Ok(costs)
    }

    /// These costs, with `cost` asked once for the soft bomb of each rank.
    pub fn with_soft_bombs(mut self, mut cost: impl FnMut(Rank) -> i64) -> Result<Costs, Error> {
        for &rank in Row::SoftBomb.ranks() {
            let set = self.set(Row::SoftBomb, 1, rank, cost(rank));
            set.map_err(|error| error.in_argument(Argument::Costs))?;
        }
        Ok(self)
    }

    /// What the costs are called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What one play costs.
    pub fn of(&self, play: &Play) -> i64 {
        self.of_body(play.body, play.is_soft_bomb())
    }

    #[inline]
    pub(super) fn of_body(&self, body: Body, is_soft: bool) -> i64 {
        let row = if is_soft { Row::SoftBomb } else { Row::Kind(body.kind) };
        self.get(row, body.length.into(), body.lowest)
    }

    #[inline]
    pub(super) fn get(&self, row: Row, length: usize, rank: Rank) -> i64 {
        self.values[row.index()][length][rank.index()].into()
    }

    /// Setting a bomb sets its soft twin too.
    pub(super) fn set(
        &mut self,
        row: Row,
        length: usize,
        rank: Rank,
        cost: i64,
    ) -> Result<(), Error> {
        check(cost, row.name(), &cost)?;
        let values = Arc::make_mut(&mut self.values);
        values[row.index()][length][rank.index()] = cost as i32;
        if row == Row::Kind(Kind::Bomb) {
            values[Row::SoftBomb.index()][length][rank.index()] = cost as i32;
        }
        Ok(())
    }
}

/// Refuses a cost past the limit.
pub(super) fn check(cost: i64, name: &str, written: &dyn fmt::Display) -> Result<(), Error> {
    let most = Costs::MAX_COST;
    if (-most..=most).contains(&cost) {
        return Ok(());
    }
    let cause = message!(
        "{name} costs {written}, but a cost is from -{most} to {most}, so that no total overflows",
        "{name} 的代价是 {written}，但代价只能在 -{most} 到 {most} 之间，以免总和溢出"
    );
    Err(Error::new(ErrorKind::BadCosts, cause))
}

/// Costs are equal if their cost files are.
impl PartialEq for Costs {
    fn eq(&self, other: &Costs) -> bool {
        self.to_toml() == other.to_toml()
    }
}

impl Eq for Costs {}

impl fmt::Debug for Costs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Costs").field("name", &self.name).finish_non_exhaustive()
    }
}
