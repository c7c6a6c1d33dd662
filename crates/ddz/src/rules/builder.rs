//! Making and changing a rule set, and refusing one that contradicts itself.

use super::setting::{AS_FOR_TRIOS, Settings};
use super::{Kind, Rules, Setting, Value, Values};
use crate::words::{Argument, Error, ErrorKind, MAX_NAME_CHARS, Message, message};

/// What rules with no name of their own are called.
pub(super) const CUSTOM: &str = "custom";

/// A rule set that is being made. Nothing is checked until it is built.
///
/// ```
/// use ddz::{Kind, Preset, Setting, Value};
///
/// let house = (Preset::RlCard.rules().to_builder().name("house"))
///     .set(Setting::Play(Kind::TrioPair), false)
///     .set(Setting::ShortestPairChain, 2)
///     .build()?;
/// assert_eq!(house.get(Setting::ShortestPairChain), Value::Number(2));
/// # Ok::<(), ddz::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder {
    name: Option<String>,
    base_name: String,
    base: Settings,
    changes: Vec<(Setting, Value)>,
}

/// Why rules cannot be built.
pub(super) struct Fault {
    /// The change that is to blame, if one is.
    pub blamed: Option<Setting>,
    pub cause: Message,
}

impl Rules {
    /// Starts from no base: no kind of play is allowed yet, and the rules are called `custom`.
    pub fn builder() -> RulesBuilder {
        RulesBuilder::new(CUSTOM, Settings::defaults())
    }

    /// Starts from these rules. Once a setting is set, they are called `custom` unless they are
    /// given a name, so that they cannot pass for their base.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder::new(&self.name, self.settings)
    }
}

impl RulesBuilder {
    fn new(base_name: &str, base: Settings) -> RulesBuilder {
        RulesBuilder { name: None, base_name: base_name.to_owned(), base, changes: Vec::new() }
    }

    /// Names the rule set, with 1 to 64 characters.
    pub fn name(self, name: impl Into<String>) -> RulesBuilder {
        RulesBuilder { name: Some(name.into()), ..self }
    }

    /// Changes one setting.
    pub fn set(mut self, setting: Setting, value: impl Into<Value>) -> RulesBuilder {
        self.changes.retain(|&(other, _)| other != setting);
        self.changes.push((setting, value.into()));
        self
    }

    /// The rules, unless a value is out of range or the settings contradict each other.
    pub fn build(self) -> Result<Rules, Error> {
        let refusal = |cause| Error::new(ErrorKind::BadRules, cause).in_argument(Argument::Rules);
        self.name.as_deref().map_or(Ok(()), check_name).map_err(refusal)?;
        self.try_build().map_err(|fault| refusal(fault.cause))
    }

    pub(super) fn try_build(self) -> Result<Rules, Fault> {
        let mut settings = self.base;
        for &(setting, value) in &self.changes {
            let number = setting.admit(value).ok_or_else(|| setting.refuse(&value.to_string()))?;
            settings.set(setting, number);
        }
        // A limit that equals the general one is the same as none, so equal rules compare equal.
        for setting in Setting::all() {
            if setting.follows().is_some_and(|g| settings.number(g) == settings.number(setting)) {
                settings.set(setting, AS_FOR_TRIOS);
            }
        }
        let unnamed = if self.changes.is_empty() { &self.base_name } else { CUSTOM };
        let mut rules = Rules::new(self.name.as_deref().unwrap_or(unnamed).to_owned(), settings);
        self.check_required_plays(&rules)?;
        self.check_chains(&rules)?;
        self.check_sizes(&rules)?;
        self.check_joker_pair(&rules)?;
        // A rule file leaves out what does not apply, so that must leave no trace here either.
        for setting in Setting::all() {
            if !rules.uses(setting) {
                rules.settings.set(setting, setting.default());
            }
        }
        Ok(rules)
    }

    /// The first of `suspects` that has been changed.
    fn changed(&self, suspects: &[Setting]) -> Option<Setting> {
        suspects.iter().copied().find(|&suspect| self.changes.iter().any(|&(s, _)| s == suspect))
    }

    fn refuse(&self, suspects: &[Setting], cause: Message) -> Result<(), Fault> {
        Err(Fault { blamed: self.changed(suspects), cause })
    }

    fn check_required_plays(&self, rules: &Rules) -> Result<(), Fault> {
        if !rules.allows(Kind::Solo) {
            let cause = message!(
                "without solos a lone card cannot be played: set plays.solo = true, or name a base",
                "没有单张就出不了落单的牌：请设置 plays.solo = true，或指定 base"
            );
            return self.refuse(&[Setting::Play(Kind::Solo)], cause);
        }
        if !rules.allows(Kind::Bomb) {
            let cause = message!(
                "every rule set has bombs: set plays.bomb = true",
                "任何规则都必须有炸弹：请设置 plays.bomb = true"
            );
            return self.refuse(&[Setting::Play(Kind::Bomb)], cause);
        }
        Ok(())
    }

    fn check_chains(&self, rules: &Rules) -> Result<(), Fault> {
        for (shortest, longest) in Setting::CHAIN_LENGTHS {
            let Some(set) = self.changed(&[longest, shortest]) else { continue };
            let (shortest, longest) =
                (rules.settings.number(shortest), rules.settings.number(longest));
            if shortest > longest {
                let cause = message!(
                    "the shortest chain ({shortest}) is longer than the longest ({longest})",
                    "最短长度（{shortest}）超过了最长长度（{longest}）"
                );
                return self.refuse(&[set], cause);
            }
            if !rules.uses(set) {
                let cause = message!(
                    "{set} is set, but the rules allow none of those chains",
                    "设置了 {set}，但规则不允许出这类连牌"
                );
                return self.refuse(&[set], cause);
            }
        }
        Ok(())
    }

    fn check_sizes(&self, rules: &Rules) -> Result<(), Fault> {
        let Some(shape) = rules.shapes().iter().find(|shape| shape.lengths().is_empty()) else {
            return Ok(());
        };
        let (kind, chinese) = (shape.kind, shape.kind.chinese());
        let (cards, most) = (shape.size(shape.shortest), rules.settings.number(Setting::MostCards));
        let (shortest, _) = Setting::CHAIN_LENGTHS[usize::from(kind.width()) - 1];
        let cause = message!(
            "{kind} takes at least {cards} cards, but most_cards is {most}",
            "{chinese}至少要 {cards} 张牌，但一次最多出 {most} 张（most_cards）"
        );
        self.refuse(&[Setting::MostCards, shortest, Setting::Play(kind)], cause)
    }

    fn check_joker_pair(&self, rules: &Rules) -> Result<(), Fault> {
        let has_carrier = rules.shapes().iter().any(|shape| shape.carries_joker_pair());
        if has_carrier || !rules.settings.flag(Setting::JokersAsPair) {
            return Ok(());
        }
        let cause = message!(
            "the jokers may be a pair kicker, but no play with pair kickers may carry jokers",
            "规则允许把大小王当一对来带，但没有哪种带对的牌型可以带王"
        );
        self.refuse(&[Setting::JokersAsPair], cause)
    }
}

impl Setting {
    /// `value` as it is stored, if this setting takes it.
    fn admit(self, value: Value) -> Option<u8> {
        match (self.values(), value) {
            (Values::Flag, Value::Flag(flag)) => Some(flag.into()),
            (Values::Number(range), Value::Number(number)) => {
                u8::try_from(number).ok().filter(|number| range.contains(number))
            }
            _ => None,
        }
    }

    /// The fault of giving this setting a value, as `written`, that it does not take.
    pub(super) fn refuse(self, written: &str) -> Fault {
        let cause = match self.values() {
            Values::Flag => message!(
                "{self} takes true or false, not {written}",
                "{self} 只能是 true 或 false，不能是 {written}"
            ),
            Values::Number(range) => {
                let (least, most) = range.into_inner();
                message!(
                    "{self} takes {least} to {most}, not {written}",
                    "{self} 只能是 {least} 到 {most} 的整数，不能是 {written}"
                )
            }
        };
        Fault { blamed: Some(self), cause }
    }
}

pub(super) fn check_name(name: &str) -> Result<(), Message> {
    let fits = (1..=MAX_NAME_CHARS).contains(&name.chars().count());
    if fits && !name.contains(char::is_control) {
        return Ok(());
    }
    Err(message!(
        "a name is 1 to {MAX_NAME_CHARS} characters, with no control characters",
        "名称须为 1 到 {MAX_NAME_CHARS} 个字符，且不含控制字符"
    ))
}
