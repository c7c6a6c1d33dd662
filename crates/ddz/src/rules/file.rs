//! Rule files: TOML in, TOML out.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::builder::{CUSTOM, check_name};
use super::{Preset, Rules, RulesBuilder, Setting, Value};
use crate::words::{Entry, Error, ErrorKind, Source, message, tidy_name, toml_string};

/// A rule file, and the settings found in it so far.
struct RuleFile<'a> {
    source: Source<'a>,
    found: Vec<(Setting, Value, Range<usize>)>,
}

impl RuleFile<'_> {
    fn rules(&mut self, default_name: &str) -> Result<Rules, Error> {
        let mut table = self.source.parse(Rules::MAX_FILE_BYTES)?;
        let mut builder = self.start(&mut table, default_name)?;
        table.iter().try_for_each(|(key, entry)| self.read(key.get_ref(), entry))?;
        for &(setting, value, _) in &self.found {
            builder = builder.set(setting, value);
        }
        builder.try_build().map_err(|fault| {
            let span = fault.blamed.and_then(|setting| self.span_of(setting));
            self.source.error(span.unwrap_or_default(), fault.cause)
        })
    }

    /// The base's rules under this file's name.
    fn start(&self, table: &mut DeTable, default_name: &str) -> Result<RulesBuilder, Error> {
        let builder = match table.remove("base") {
            Some(base) => match self.source.string("base", &base)?.parse::<Preset>() {
                Ok(preset) => preset.rules().to_builder(),
                Err(unknown) => return Err(self.source.blame(base.span(), unknown)),
            },
            None => Rules::builder(),
        };
        let Some(entry) = table.remove("name") else {
            let name = tidy_name(default_name);
            return Ok(builder.name(if name.is_empty() { CUSTOM } else { &name }));
        };
        let name = self.source.string("name", &entry)?;
        check_name(name).map_err(|cause| self.source.error(entry.span(), cause))?;
        Ok(builder.name(name))
    }

    /// Reads what stands under a dotted `key`: one setting, or a group of them.
    fn read(&mut self, key: &str, entry: &Entry) -> Result<(), Error> {
        let prefix = format!("{key}.");
        let mut members = Setting::all().filter(|setting| setting.key().starts_with(&prefix));
        let Some(first) = members.clone().next() else {
            let setting = key
                .parse::<Setting>()
                .map_err(|unknown| self.source.blame(entry.span(), unknown))?;
            return self.read_value(setting, entry);
        };
        match entry.get_ref() {
            DeValue::Table(table) => table.iter().try_for_each(|(name, entry)| {
                self.read(&format!("{prefix}{}", name.get_ref()), entry)
            }),
            // A list gives the group's settings in order, as in `chains.pair = [2, 12]`.
            DeValue::Array(list) if list.len() <= members.clone().count() => {
                (list.iter().zip(&mut members))
                    .try_for_each(|(entry, setting)| self.read_value(setting, entry))
            }
            _ => {
                let cause = message!(
                    "{key} is a group of settings; set one of them, such as {first}",
                    "{key} 是一组规则项；请设置其中某一项，例如 {first}"
                );
                Err(self.source.error(entry.span(), cause))
            }
        }
    }

    fn read_value(&mut self, setting: Setting, entry: &Entry) -> Result<(), Error> {
        if self.span_of(setting).is_some() {
            let cause = message!("{setting} is set twice", "{setting} 设置了两次");
            return Err(self.source.error(entry.span(), cause));
        }
        let value = match entry.get_ref() {
            DeValue::Boolean(flag) => Some(Value::Flag(*flag)),
            DeValue::Integer(n) => {
                i64::from_str_radix(n.as_str(), n.radix()).ok().map(Value::Number)
            }
            _ => None,
        };
        let refusal =
            || self.source.error(entry.span(), setting.refuse(&self.source.written(entry)).cause);
        self.found.push((setting, value.ok_or_else(refusal)?, entry.span()));
        Ok(())
    }

    fn span_of(&self, setting: Setting) -> Option<Range<usize>> {
        self.found.iter().find(|(other, ..)| *other == setting).map(|(.., span)| span.clone())
    }
}

impl Rules {
    /// The size of the largest rule file.
    pub const MAX_FILE_BYTES: usize = 1 << 16;

    /// Reads a rule file. The rule set is called `default_name` unless the file names it.
    pub fn from_toml(text: &str, default_name: &str) -> Result<Rules, Error> {
        let source = Source { text, kind: ErrorKind::BadRules };
        RuleFile { source, found: Vec::new() }.rules(default_name)
    }

    /// A rule file that gives these rules, with every setting spelt out and no base.
    pub fn to_toml(&self) -> String {
        let (mut text, mut open_section) = (format!("name = {}\n", toml_string(&self.name)), "");
        for (setting, value) in self.settings() {
            let (section, key) = setting.key().split_once('.').unwrap_or(("", setting.key()));
            if section != open_section {
                text += &format!("\n[{section}]\n");
                open_section = section;
            }
            text += &format!("{key} = {value}\n");
        }
        text
    }
}
