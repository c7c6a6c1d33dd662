//! Rule sets as data, the plays that they allow, and what beats what.

mod against;
mod beatable;
mod body;
mod builder;
mod common_plays;
mod file;
mod generator;
mod kind;
mod label;
mod legal;
pub(crate) mod play;
mod preset;
mod reading;
mod record;
mod restore;
mod series;
mod setting;
mod shape;
mod wild;

use std::hash::{Hash, Hasher};

pub use against::Against;
pub use builder::RulesBuilder;
pub use kind::Kind;
pub use play::{Play, PlayedCard};
pub use preset::Preset;
pub use reading::Reading;
pub use record::Record;
pub use setting::{Setting, Value, Values};

pub(crate) use body::Body;
pub(crate) use label::Label;
pub(crate) use series::{Series, SeriesSink};
pub(crate) use shape::Shape;
pub(crate) use wild::kicker_order;

use common_plays::CommonPlays;
use setting::Settings;

/// A rule set: which groups of cards are plays.
///
/// ```
/// use ddz::{Hand, Rules};
///
/// let rules = Rules::from_toml("base = 'douzero'\nchains.pair.shortest = 2", "house")?;
/// assert_eq!(rules.readings("3344".parse::<Hand>()?)[0].kind().name(), "pair_chain");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    name: String,
    settings: Settings,
    shapes: Vec<Shape>,
    by_kind: Box<[Option<Shape>; Kind::ALL.len()]>,
    common_plays: CommonPlays,
}

impl Rules {
    fn new(name: String, settings: Settings) -> Rules {
        let shape = |kind| settings.flag(Setting::Play(kind)).then(|| Shape::new(kind, &settings));
        let by_kind = Box::new(Kind::ALL.map(shape));
        let shapes = by_kind.iter().flatten().copied().collect();
        Rules { name, settings, shapes, by_kind, common_plays: CommonPlays::default() }
    }

    /// What the rule set is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The value of a setting.
    pub fn get(&self, setting: Setting) -> Value {
        match setting.values() {
            Values::Flag => Value::Flag(self.settings.flag(setting)),
            Values::Number(_) => Value::Number(self.settings.number(setting).into()),
        }
    }

    /// Each setting that [applies](Rules::uses) with its value, in the order of a rule file.
    pub fn settings(&self) -> impl Iterator<Item = (Setting, Value)> + Clone {
        let used = Setting::all().filter(|&setting| self.uses(setting));
        used.map(|setting| (setting, self.get(setting)))
    }

    /// Whether a setting applies. The length of a chain does not, where no such chain is allowed.
    pub fn uses(&self, setting: Setting) -> bool {
        let sets =
            |&(shortest, longest): &(Setting, Setting)| setting == shortest || setting == longest;
        let Some(index) = Setting::CHAIN_LENGTHS.iter().position(sets) else { return true };
        let mut kinds = self.shapes.iter().map(|shape| shape.kind);
        kinds.any(|kind| kind.is_chain() && usize::from(kind.width()) == index + 1)
    }

    /// Whether plays of a kind are allowed.
    #[inline]
    pub fn allows(&self, kind: Kind) -> bool {
        self.shape(kind).is_some()
    }

    /// Whether `other` allows the same plays without wild cards, so that one table serves both.
    pub(crate) fn has_plays_of(&self, other: &Rules) -> bool {
        let is_plain = |shape: &&Shape| shape.kind != Kind::LongBomb;
        self.shapes.iter().filter(is_plain).eq(other.shapes.iter().filter(is_plain))
    }

    /// The allowed kinds, in the order of [`Kind::ALL`].
    #[inline]
    pub(crate) fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    #[inline]
    pub(crate) fn shape(&self, kind: Kind) -> Option<&Shape> {
        self.by_kind[kind as usize].as_ref()
    }
}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.name, self.settings).hash(state);
    }
}
