//! Cost files: TOML in, TOML out.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::iter::zip;

use toml::de::{DeTable, DeValue};

use super::Costs;
use super::values::{Row, check};
use crate::words::{Entry, Error, ErrorKind, Source, find_named, message, tidy_name, toml_string};

const BUILT_IN: [(&str, &str); 2] = [
    ("keep-bombs", include_str!("../../costs/keep-bombs.toml")),
    ("player", include_str!("../../costs/player.toml")),
];

impl Costs {
    /// The built-in names.
    pub const NAMES: [&str; 2] = [BUILT_IN[0].0, BUILT_IN[1].0];
    /// The size of the largest cost file.
    pub const MAX_FILE_BYTES: usize = 1 << 16;

    /// Built-in costs. `keep-bombs` plays the most bombs and rockets without kickers, and then the
    /// fewest plays. `player` arranges a hand as a player does.
    pub fn named(name: &str) -> Result<Costs, Error> {
        let (name, text) = built_in(name)?;
        Costs::from_toml(text, name)
    }

    /// Reads a cost file. The costs are called `default_name` unless the file names them.
    pub fn from_toml(text: &str, default_name: &str) -> Result<Costs, Error> {
        let source = Source { text, kind: ErrorKind::BadCosts };
        let mut table = source.parse(Costs::MAX_FILE_BYTES)?;
        if table.is_empty() {
            let cause = message!(
                "the file sets no costs; start with a line such as base = \"player\"",
                "文件没有设置任何代价；可以先写一行 base = \"player\""
            );
            return Err(source.error(0..0, cause));
        }
        let name = table.remove("name");
        let name = name.as_ref().map_or(Ok(default_name), |name| source.string("name", name))?;
        let name = tidy_name(name);
        CostFile::read(source, table)?.costs(name)
    }

    /// A cost file that gives these costs, with every kind spelt out and no base.
    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        self.write_toml(&mut text).expect("a string takes any text");
        text
    }

    fn write_toml(&self, out: &mut String) -> fmt::Result {
        writeln!(out, "name = {}", toml_string(self.name()))?;
        for row in Row::all() {
            let value = |length| {
                let costs: Vec<i64> =
                    row.ranks().iter().map(|&r| self.get(row, length, r)).collect();
                if is_uniform(&costs) { costs[0].to_string() } else { format!("{costs:?}") }
            };
            let values: Vec<String> = row.lengths().map(value).collect();
            if is_uniform(&values) {
                writeln!(out, "{} = {}", row.name(), values[0])?;
                continue;
            }
            for (length, value) in row.lengths().zip(values) {
                writeln!(out, "{}.{length} = {value}", row.name())?;
            }
        }
        Ok(())
    }
}

fn is_uniform<T: PartialEq>(items: &[T]) -> bool {
    items.windows(2).all(|pair| pair[0] == pair[1])
}

/// The name and the file of built-in costs.
fn built_in(name: &str) -> Result<(&'static str, &'static str), Error> {
    find_named(("set of costs", "代价表"), name, BUILT_IN, |(name, _)| name)
}

fn number(source: Source, key: &str, entry: &Entry) -> Result<i64, Error> {
    let written = source.written(entry);
    let Some(digits) = entry.get_ref().as_integer() else {
        let cause = message!(
            "a cost is a whole number, but {key} has {written}",
            "代价须是整数，但 {key} 写的是 {written}"
        );
        return Err(source.error(entry.span(), cause));
    };
    // Digits that overflow are past the limit too.
    let cost = i64::from_str_radix(digits.as_str(), digits.radix()).unwrap_or(i64::MAX);
    check(cost, key, &written).map_err(|error| source.blame(entry.span(), error))?;
    Ok(cost)
}

/// A cost for each of the row's ranks, from one number or from a list.
fn by_rank(source: Source, row: Row, entry: &Entry) -> Result<Vec<i64>, Error> {
    let (name, ranks) = (row.name(), row.ranks());
    let Some(list) = entry.get_ref().as_array().filter(|_| ranks.len() > 1) else {
        return Ok(vec![number(source, name, entry)?; ranks.len()]);
    };
    let (given, wanted, highest) = (list.len(), ranks.len(), ranks[ranks.len() - 1]);
    if given != wanted {
        let cause = message!(
            "{name} takes {wanted} costs, one for each rank from 3 to {highest}, but this list has {given}",
            "{name} 需要 {wanted} 个代价，从 3 到 {highest} 每个点数一个，但这里有 {given} 个"
        );
        return Err(source.error(entry.span(), cause));
    }
    list.iter().map(|entry| number(source, name, entry)).collect()
}

/// The keys that a cost file sets, over those of its base.
#[derive(Default)]
struct CostFile {
    default: Option<i64>,
    rows: BTreeMap<Row, RowKeys>,
}

/// The keys of one kind of play. A list has a cost for each rank, and is empty if it is not set.
#[derive(Default)]
struct RowKeys {
    cost: Vec<i64>,
    per_length: i64,
    by_length: BTreeMap<usize, Vec<i64>>,
}

impl CostFile {
    fn read(source: Source, mut table: DeTable) -> Result<CostFile, Error> {
        let mut file = CostFile::default();
        if let Some(base) = table.remove("base") {
            let found = built_in(source.string("base", &base)?);
            let (_, text) = found.map_err(|unknown| source.blame(base.span(), unknown))?;
            let base = Source { text, ..source };
            file = CostFile::read(base, base.parse(Costs::MAX_FILE_BYTES)?)?;
        }
        if let Some(default) = table.remove("default") {
            file.default = Some(number(source, "default", &default)?);
        }
        let (mut entries, mut seen) = (Vec::from_iter(&table), Vec::new());
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, entry) in entries {
            let row = find_named(("kind of play", "牌型"), key.get_ref(), Row::all(), Row::name)
                .map_err(|unknown| source.blame(key.span(), unknown))?;
            if seen.contains(&row) {
                let name = row.name();
                return Err(
                    source.error(key.span(), message!("{name} is set twice", "{name} 设置了两次"))
                );
            }
            seen.push(row);
            let keys = file.rows.entry(row).or_default();
            match entry.get_ref() {
                DeValue::Table(table) if row.lengths().count() > 1 => {
                    keys.read(source, row, table)?
                }
                _ => *keys = RowKeys { cost: by_rank(source, row, entry)?, ..RowKeys::default() },
            }
        }
        Ok(file)
    }

    fn costs(&self, name: String) -> Result<Costs, Error> {
        let mut costs = Costs::uniform(name, self.default.unwrap_or(1) as i32);
        for (&row, keys) in &self.rows {
            for length in row.lengths() {
                let by_rank =
                    keys.by_length.get(&length).cloned().unwrap_or_else(|| keys.at(length));
                for (&rank, cost) in zip(row.ranks(), by_rank) {
                    // Only a base's `per_length` can pass the limit here. A cost at the limit means
                    // "never" or "always", so it stays there.
                    costs.set(row, length, rank, cost.clamp(-Costs::MAX_COST, Costs::MAX_COST))?;
                }
            }
        }
        Ok(costs)
    }
}

impl RowKeys {
    fn at(&self, length: usize) -> Vec<i64> {
        self.cost.iter().map(|cost| cost + self.per_length * length as i64).collect()
    }

    fn read(&mut self, source: Source, row: Row, table: &DeTable) -> Result<(), Error> {
        let name = row.name();
        for (key, entry) in table {
            let text: &str = key.get_ref();
            match (text, row.lengths().find(|length| length.to_string() == text)) {
                ("cost", _) => self.cost = by_rank(source, row, entry)?,
                ("per_length", _) => self.per_length = number(source, text, entry)?,
                (_, Some(length)) => {
                    drop(self.by_length.insert(length, by_rank(source, row, entry)?))
                }
                (_, None) => {
                    let (shortest, longest) = row.lengths().into_inner();
                    let cause = message!(
                        "{name} takes cost, per_length, or a length from {shortest} to {longest}, but not {text:.60?}",
                        "{name} 下只能写 cost、per_length 或 {shortest} 到 {longest} 的长度，不能写 {text:.60?}"
                    );
                    return Err(source.error(key.span(), cause));
                }
            }
        }
        let Some(step) = table.get("per_length") else { return Ok(()) };
        if self.cost.is_empty() {
            let cause = message!(
                "per_length is added to {name}.cost, which is not set",
                "per_length 要加在 {name}.cost 上，但后者没有设置"
            );
            return Err(source.error(step.span(), cause));
        }
        let mut costs = row.lengths().flat_map(|length| self.at(length));
        costs
            .try_for_each(|cost| check(cost, name, &cost))
            .map_err(|error| source.blame(step.span(), error))
    }
}
