//! Cost files: TOML in, TOML out.

use std::fmt::{self, Write};
use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::Costs;
use super::values::{Row, check};
use crate::words::{Entry, Error, ErrorKind, Source, find_named, message, toml_string};

const BUILT_IN: [(&str, &str); 2] = [
    ("keep-bombs", include_str!("../../costs/keep-bombs.toml")),
    ("player", include_str!("../../costs/player.toml")),
];

const MAX_NAME_CHARS: usize = 64;

impl Costs {
    /// The built-in names.
    pub const NAMES: [&str; 2] = [BUILT_IN[0].0, BUILT_IN[1].0];
    /// The size of the largest cost file.
    pub const MAX_FILE_BYTES: usize = 1 << 16;

    /// Built-in costs. `keep-bombs` plays the most bombs and rockets bare, and then the fewest
    /// plays. `player` arranges and hints as a good player does.
    pub fn named(name: &str) -> Result<Costs, Error> {
        let what = ("set of costs", "代价表");
        let (name, text) = find_named(what, name, BUILT_IN, |(name, _)| name)?;
        Costs::from_toml(text, name)
    }

    /// Reads a cost file. The costs are called `default_name` unless the file names them.
    pub fn from_toml(text: &str, default_name: &str) -> Result<Costs, Error> {
        let source = Source { text, kind: ErrorKind::BadCosts };
        if text.len() > Costs::MAX_FILE_BYTES {
            let most = Costs::MAX_FILE_BYTES;
            let cause = message!("a cost file is at most {most} bytes", "代价文件最多 {most} 字节");
            return Err(source.error(0..0, cause));
        }
        let mut table = source.parse()?;
        if table.is_empty() {
            let cause = message!(
                "the file sets no costs; start with a line such as base = \"player\"",
                "文件没有设置任何代价；可以先写一行 base = \"player\""
            );
            return Err(source.error(0..0, cause));
        }
        let mut file = File { source, costs: start(source, &mut table)? };
        let name = table.remove("name");
        let name = name.as_ref().map_or(Ok(default_name), |name| source.string("name", name))?;
        file.costs.name = name.chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS).collect();
        file.read_rows(&table)?;
        Ok(file.costs)
    }

    /// A cost file that gives these costs, with every kind spelt out and no base.
    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        self.write_toml(&mut text).expect("a string takes any text");
        text
    }

    fn write_toml(&self, out: &mut String) -> fmt::Result {
        writeln!(out, "name = {}", toml_string(&self.name))?;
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

/// The costs of the plays that a file does not name.
fn start(source: Source, table: &mut DeTable) -> Result<Costs, Error> {
    match (table.remove("base"), table.remove("default")) {
        (None, None) => Ok(Costs::uniform(1)),
        (None, Some(default)) => Ok(Costs::uniform(number(source, "default", &default)? as i32)),
        (Some(base), None) => Costs::named(source.string("base", &base)?)
            .map_err(|unknown| source.blame(base.span(), unknown)),
        (Some(_), Some(default)) => {
            let cause = message!(
                "the base already gives every play a cost, so there is no use for a default",
                "base 已给出每种牌型的代价，不能再设置 default"
            );
            Err(source.error(default.span(), cause))
        }
    }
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

struct File<'a> {
    source: Source<'a>,
    costs: Costs,
}

impl File<'_> {
    fn read_rows(&mut self, table: &DeTable) -> Result<(), Error> {
        let mut rows: Vec<(Row, &Entry)> = Vec::new();
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, entry) in entries {
            let row = find_named(("kind of play", "牌型"), key.get_ref(), Row::all(), Row::name)
                .map_err(|unknown| self.source.blame(key.span(), unknown))?;
            if rows.iter().any(|&(other, _)| other == row) {
                let name = row.name();
                let cause = message!("{name} is set twice", "{name} 设置了两次");
                return Err(self.source.error(key.span(), cause));
            }
            rows.push((row, entry));
        }
        // Setting bombs sets soft bombs too, so their own costs go last.
        rows.sort_by_key(|&(row, _)| row == Row::SoftBomb);
        rows.into_iter().try_for_each(|(row, entry)| match entry.get_ref() {
            DeValue::Table(table) if row.lengths().count() > 1 => self.read_lengths(row, table),
            _ => {
                let costs = self.by_rank(row, entry)?;
                row.lengths().try_for_each(|length| self.set(row, length, &costs, entry.span()))
            }
        })
    }

    /// `cost` and `per_length` set every length, and then a number sets that length alone.
    fn read_lengths(&mut self, row: Row, table: &DeTable) -> Result<(), Error> {
        let (name, per_length) = (row.name(), table.get("per_length"));
        if let Some(entry) = table.get("cost") {
            let costs = self.by_rank(row, entry)?;
            let step = per_length.map_or(Ok(0), |step| number(self.source, "per_length", step))?;
            for length in row.lengths() {
                let costs: Vec<i64> =
                    costs.iter().map(|cost| cost + step * length as i64).collect();
                self.set(row, length, &costs, per_length.unwrap_or(entry).span())?;
            }
        } else if let Some(entry) = per_length {
            let cause = message!(
                "per_length is added to {name}.cost, which is not set",
                "per_length 要加在 {name}.cost 上，但后者没有设置"
            );
            return Err(self.source.error(entry.span(), cause));
        }
        for (key, entry) in table {
            let text: &str = key.get_ref();
            if let Some(length) = row.lengths().find(|length| length.to_string() == text) {
                self.set(row, length, &self.by_rank(row, entry)?, entry.span())?;
            } else if !["cost", "per_length"].contains(&text) {
                let (shortest, longest) = row.lengths().into_inner();
                let cause = message!(
                    "{name} takes cost, per_length, or a length from {shortest} to {longest}, but not {text:.60?}",
                    "{name} 下只能写 cost、per_length 或 {shortest} 到 {longest} 的长度，不能写 {text:.60?}"
                );
                return Err(self.source.error(key.span(), cause));
            }
        }
        Ok(())
    }

    /// A cost for each of the row's ranks, from one number or from a list.
    fn by_rank(&self, row: Row, entry: &Entry) -> Result<Vec<i64>, Error> {
        let (name, ranks) = (row.name(), row.ranks());
        let Some(list) = entry.get_ref().as_array().filter(|_| ranks.len() > 1) else {
            return Ok(vec![number(self.source, name, entry)?; ranks.len()]);
        };
        let (given, wanted, highest) = (list.len(), ranks.len(), ranks[ranks.len() - 1]);
        if given != wanted {
            let cause = message!(
                "{name} takes {wanted} costs, one for each rank from 3 to {highest}, but this list has {given}",
                "{name} 需要 {wanted} 个代价，从 3 到 {highest} 每个点数一个，但这里有 {given} 个"
            );
            return Err(self.source.error(entry.span(), cause));
        }
        list.iter().map(|entry| number(self.source, name, entry)).collect()
    }

    fn set(
        &mut self,
        row: Row,
        length: usize,
        costs: &[i64],
        span: Range<usize>,
    ) -> Result<(), Error> {
        let mut by_rank = row.ranks().iter().zip(costs);
        let set = by_rank.try_for_each(|(&rank, &cost)| self.costs.set(row, length, rank, cost));
        set.map_err(|error| self.source.blame(span, error))
    }
}
