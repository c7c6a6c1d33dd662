//! The solver: making one, and asking it.

use ddz::bindings::Argument;
use ddz::{Adviser, CheapestPlans, Costs, Error, Play, Preset, Rules, Table, Value, WildRanks};
use wasm_bindgen::prelude::*;

use crate::arguments::{blame, cards_of_play, holding, parse, played, reading_named, wild_ranks};
use crate::numbering::{number_moves, number_plays};
use crate::{Fallible, Fault, json};

/// A solver and its costs. It searches, unless it is made from a table.
#[wasm_bindgen]
pub struct Solver(Adviser);

/// The best plans of a hand.
#[wasm_bindgen]
pub struct Plans(CheapestPlans);

/// Which of a hand's moves are wanted.
#[wasm_bindgen]
#[allow(missing_docs)]
pub enum MoveList {
    All,
    Suggestions,
    Within,
    Containing,
}

#[wasm_bindgen]
extern "C" {
    /// The caller's cost function. It gives an integer, or throws.
    pub type CostFunction;

    #[wasm_bindgen(method, catch)]
    fn ask(this: &CostFunction, kind: &str, length: usize, rank: char) -> Result<f64, JsValue>;
}

/// What a cost function threw, or why the library refused its cost.
struct Thrown(JsValue);

impl From<Error> for Thrown {
    fn from(error: Error) -> Thrown {
        Thrown(Fault(error).into())
    }
}

impl From<ddz::Solver> for Solver {
    fn from(solver: ddz::Solver) -> Solver {
        Solver(Adviser::new(solver, None))
    }
}

#[wasm_bindgen]
impl Solver {
    /// The solver for a preset.
    pub fn preset(name: &str) -> Fallible<Solver> {
        Ok(ddz::Solver::preset(parse::<Preset>(name, Argument::Rules)?).into())
    }

    /// The solver for the text of a rule file.
    pub fn from_toml(text: &str) -> Fallible<Solver> {
        Ok(ddz::Solver::new(Rules::from_toml(text, "custom")?).into())
    }

    /// The solver for the bytes of a table file.
    pub fn from_table(bytes: &[u8]) -> Fallible<Solver> {
        Ok(ddz::Solver::from_table(Table::from_bytes(bytes)?).into())
    }

    /// Sets each key to its value, a boolean or an integer.
    pub fn change_rules(
        &mut self,
        name: Option<String>,
        keys: Vec<String>,
        values: Vec<JsValue>,
    ) -> Fallible<()> {
        if name.is_none() && keys.is_empty() {
            return Ok(());
        }
        let mut builder = self.rules().to_builder();
        if let Some(name) = name {
            builder = builder.name(name);
        }
        for (key, value) in keys.iter().zip(values) {
            let number = || Value::Number(value.unchecked_into_f64() as i64);
            let setting = parse(key, Argument::Rules)?;
            builder = builder.set(setting, value.as_bool().map_or_else(number, Value::Flag));
        }
        *self = ddz::Solver::new(builder.build()?).into();
        Ok(())
    }

    /// Takes costs that are built in.
    pub fn use_named_costs(&mut self, name: &str) -> Fallible<()> {
        self.use_costs(Costs::named(name))
    }

    /// Takes costs from the text of a cost file.
    pub fn use_cost_file(&mut self, text: &str) -> Fallible<()> {
        self.use_costs(Costs::from_toml(text, "custom"))
    }

    /// Takes costs from the caller's function, and passes on what it throws. `soft_bombs` has a cost
    /// for each rank from 3 to 2.
    pub fn ask_costs(
        &mut self,
        function: &CostFunction,
        soft_bombs: Option<Vec<f64>>,
    ) -> Result<(), JsValue> {
        let costs = Costs::try_from_fn(self.rules(), |kind, length, rank| {
            let cost = function.ask(kind.name(), length, rank.symbol());
            cost.map(|cost| cost as i64).map_err(Thrown)
        });
        let costs = costs.map_err(|Thrown(value)| value)?;
        Ok(self.use_costs(match soft_bombs {
            Some(soft_bombs) => costs.with_soft_bombs(|rank| soft_bombs[rank as usize] as i64),
            None => Ok(costs),
        })?)
    }

    /// The rule set's name.
    pub fn name(&self) -> String {
        self.rules().name().to_owned()
    }

    /// Each setting's key and value.
    pub fn settings(&self) -> String {
        let entries = self.rules().settings().map(|(setting, value)| (setting.key(), value));
        json(&entries.collect::<Vec<_>>())
    }

    /// The fewest plays, or none if [`check_hand`] fails. A `Result` takes longer to cross than a
    /// table takes to answer.
    pub fn min_plays(&self, hand: &str, wild: Option<String>) -> Option<u8> {
        let hand = wild_ranks(wild).and_then(|wild| holding(hand, wild));
        hand.ok().map(|hand| self.0.solver().min_plays(hand))
    }

    /// The least cost.
    pub fn min_cost(&self, hand: &str, wild: Option<String>) -> Fallible<f64> {
        Ok(self.0.min_cost(holding(hand, wild_ranks(wild)?)?)? as f64)
    }

    /// The best plan.
    pub fn plan(&self, hand: &str, wild: Option<String>) -> Fallible<Vec<u32>> {
        Ok(number_plays(self.0.plan(holding(hand, wild_ranks(wild)?)?)?))
    }

    /// All plans that are as good.
    pub fn plans(&self, hand: &str, wild: Option<String>) -> Fallible<Plans> {
        Ok(Plans(self.0.plans(holding(hand, wild_ranks(wild)?)?)?))
    }

    /// Every play that some cards are.
    pub fn readings(&self, cards: &str, wild: Option<String>) -> Fallible<Vec<u32>> {
        Ok(number_plays(self.rules().readings(cards_of_play(cards, wild_ranks(wild)?)?)))
    }

    /// The legal moves, or the replies to a play. `cards` are what a button was used on.
    pub fn moves(
        &self,
        list: MoveList,
        hand: &str,
        cards: &str,
        wild: Option<String>,
        against: &str,
        reading: Option<String>,
    ) -> Fallible<Vec<f64>> {
        let wild = wild_ranks(wild)?;
        let (hand, against) = (holding(hand, wild)?, self.on_table(against, reading, wild)?);
        let cards = || parse(cards, Argument::Cards);
        Ok(number_moves(&match list {
            MoveList::All => self.0.moves(hand, against)?,
            MoveList::Suggestions => self.0.suggestions(hand, against)?,
            MoveList::Within => Vec::from_iter(self.0.largest_within(hand, cards()?, against)?),
            MoveList::Containing => {
                Vec::from_iter(self.0.best_containing(hand, cards()?, against)?)
            }
        }))
    }

    /// The play on the table, or none for a free lead.
    pub fn play_to_beat(
        &self,
        wild: Option<String>,
        against: &str,
        reading: Option<String>,
    ) -> Fallible<Vec<u32>> {
        Ok(number_plays(self.on_table(against, reading, wild_ranks(wild)?)?))
    }

    /// Whether `cards` may follow the play on the table, in their own reading or else in any.
    pub fn beats(
        &self,
        cards: &str,
        own_reading: Option<String>,
        wild: Option<String>,
        against: &str,
        reading: Option<String>,
    ) -> Fallible<bool> {
        let wild = wild_ranks(wild)?;
        let against = self.on_table(against, reading, wild)?;
        Ok(self.rules().beats(cards_of_play(cards, wild)?, reading_named(own_reading)?, against)?)
    }
}

impl Solver {
    pub(crate) fn inner(&self) -> &ddz::Solver {
        self.0.solver()
    }

    fn rules(&self) -> &Rules {
        self.inner().rules()
    }

    fn use_costs(&mut self, costs: Result<Costs, Error>) -> Fallible<()> {
        let costs = costs.map_err(blame(Argument::Costs))?;
        self.0 = Adviser::new(self.0.solver().clone(), Some(costs));
        Ok(())
    }

    fn on_table(
        &self,
        cards: &str,
        reading: Option<String>,
        wild: WildRanks,
    ) -> Result<Option<Play>, Error> {
        self.rules().play_to_beat(played(cards, reading, Argument::Against)?, wild)
    }
}

#[wasm_bindgen]
impl Plans {
    /// The next plan, if there is one.
    pub fn advance(&mut self) -> Option<Vec<u32>> {
        self.0.next().map(number_plays)
    }
}

/// Throws what is wrong with a hand.
#[wasm_bindgen]
pub fn check_hand(hand: &str, wild: Option<String>) -> Fallible<()> {
    Ok(holding(hand, wild_ranks(wild)?).map(drop)?)
}
