//! `ddz.Solver`.

use std::iter::zip;

use bytemuck::Zeroable;
use ddz::bindings::Argument;
use ddz::{
    Adviser, Costs, Error, Hand, Holding, Move, Play, Preset, Solver, Table, Turn, WildRanks,
};
use numpy::Element;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};

use crate::Object;
use crate::against::{against_each, one_against, one_move};
use crate::arrays::{shaped, shaped_rows};
use crate::collector::collect_moves;
use crate::column::PerRow;
use crate::convert::features_of;
use crate::costs::read_costs;
use crate::error::Result;
use crate::hand::{hand_in, names_cards};
use crate::hands::{Hands, most_cards};
use crate::memory::{collect, zeroed};
use crate::move_batch::{COUNTS_IN_A_TURN, PyMoveBatch};
use crate::plans::PyPlans;
use crate::play::{PyMove, list_of, new_move, new_play, restored};
use crate::rules::{PyRules, solver_for};
use crate::wild::{one_wild, wild_each};
use crate::workers::{Stop, Threads};

/// Answers hands exactly under one rule set: a preset's name, a rule file, a compiled table or `Rules`.
///
/// With `costs`, plans and moves go by the least total cost and not by the fewest plays. They are
/// "keep-bombs", "player", a cost file, or a function of a play's kind, length and rank, such as
/// ("pair_chain", 3, "9"), which is asked once about each. `soft_bombs` is a function of a soft
/// bomb's rank, for when it should not cost as a bomb does.
///
/// A hand is text, a `Hand`, or an array of 15 counts or 54 features. `wild` is the wild rank, such
/// as "7", or two, such as "7,8". A solver can be shared between threads, and pickled.
#[pyclass(name = "Solver", module = "ddz", frozen)]
pub struct PySolver(Adviser);

/// Answers a block of hands that the table covers.
type AtOnce<A> = fn(&Solver, &[Hand], &mut [A]);

/// The arguments `hand`, `against`, `wild` and `reading`.
type TurnArguments<'a, 'py> =
    (&'a Object<'py>, Option<&'a Object<'py>>, Option<&'a Object<'py>>, Option<&'a str>);

fn one_holding(hand: &Object, wild: Option<&Object>) -> Result<Holding> {
    Ok(hand_in(hand, Argument::Hand)?.with_wilds(one_wild(wild)?)?)
}

fn holding_in_row(row: usize, hand: Hand, wild: &PerRow<WildRanks>) -> Result<Holding, Stop> {
    hand.with_wilds(wild.get(row)).map_err(|error| Stop::BadRow(row, error))
}

impl PySolver {
    fn with_costs(
        solver: Solver,
        costs: Option<&Object>,
        soft_bombs: Option<&Object>,
    ) -> Result<PySolver> {
        let costs = read_costs(costs, soft_bombs, solver.rules())?;
        Ok(PySolver(Adviser::new(solver, costs)))
    }

    pub fn solver(&self) -> &Solver {
        self.0.solver()
    }

    /// Whether the table has the counts of these rows, which then take nanoseconds.
    fn is_looked_up(&self, first: usize, hands: &[Hand], wild: &PerRow<WildRanks>) -> bool {
        let has_wild = match wild {
            PerRow::All(wild) => !wild.is_empty(),
            PerRow::Each(wild) => wild[first..][..hands.len()].iter().any(|w| !w.is_empty()),
        };
        let covers = |table: &Table| most_cards(hands) <= table.max_cards();
        !has_wild && self.solver().table().is_some_and(covers)
    }

    /// One number for a hand, or an array for a batch. `at_once` is a quicker way than `each`.
    fn answer<'py, A: Element + Zeroable + IntoPyObject<'py>>(
        &self,
        (hand, wild, threads): (&Object<'py>, Option<&Object>, Threads),
        each: impl Fn(Holding) -> Result<A, Error> + Sync,
        at_once: Option<AtOnce<A>>,
    ) -> Result<Object<'py>> {
        let py = hand.py();
        if names_cards(hand) {
            return Ok(each(one_holding(hand, wild)?)?.into_bound_py_any(py)?);
        }
        let hands = Hands::new(hand)?;
        let mut answers = zeroed(hands.len())?;
        let wild = wild_each(wild, &hands)?;
        hands.answer(threads, &mut answers, &|first, hands, answers, watch| {
            if let Some(at_once) = at_once.filter(|_| self.is_looked_up(first, hands, &wild)) {
                at_once(self.solver(), hands, answers);
                return Ok(());
            }
            for (row, (&hand, answer)) in zip(first.., zip(hands, answers)) {
                watch.may_go_on()?;
                let holding = holding_in_row(row, hand, &wild)?;
                *answer = each(holding).map_err(|error| Stop::BadRow(row, error))?;
            }
            Ok(())
        })?;
        Ok(shaped(py, answers, &hands.shape)?)
    }

    /// Asks about one turn, without the GIL if that may take a while.
    fn ask<T: Send>(
        &self,
        (hand, against, wild, reading): TurnArguments,
        question: impl FnOnce(&Adviser, Holding, Option<Play>) -> Result<T, Error> + Send,
    ) -> Result<T> {
        let holding = one_holding(hand, wild)?;
        let against = self.play_to_beat(against, reading, holding.wild_ranks())?;
        let is_quick = holding.wild_ranks().is_empty() && holding.hand().len() <= Table::MAX_CARDS;
        let answer = || question(&self.0, holding, against);
        Ok(if is_quick { answer() } else { hand.py().detach(answer) }?)
    }

    /// Asks which play some selected `cards` should become.
    fn select<'py>(
        &self,
        turn: TurnArguments<'_, 'py>,
        cards: &Object,
        pick: impl FnOnce(&Adviser, Holding, Hand, Option<Play>) -> Result<Option<Move>, Error> + Send,
    ) -> Result<Option<Bound<'py, PyMove>>> {
        let cards = hand_in(cards, Argument::Cards)?;
        let picked =
            self.ask(turn, |adviser, hand, against| pick(adviser, hand, cards, against))?;
        Ok(picked.map(|choice| new_move(turn.0.py(), choice)).transpose()?)
    }

    fn play_to_beat(
        &self,
        against: Option<&Object>,
        reading: Option<&str>,
        wild: WildRanks,
    ) -> Result<Option<Play>> {
        Ok(self.solver().rules().play_to_beat(one_against(against, reading)?, wild)?)
    }
}

#[pymethods]
impl PySolver {
    #[new]
    #[pyo3(signature = (rules, costs = None, *, soft_bombs = None))]
    fn new(
        rules: &Object,
        costs: Option<&Object>,
        soft_bombs: Option<&Object>,
    ) -> Result<PySolver> {
        PySolver::with_costs(solver_for(rules)?, costs, soft_bombs)
    }

    /// The solver for the text of a rule file.
    #[staticmethod]
    #[pyo3(signature = (text, costs = None))]
    fn from_toml(text: &str, costs: Option<&Object>) -> Result<PySolver> {
        PySolver::with_costs(Solver::new(PyRules::from_toml(text)?.0), costs, None)
    }

    /// The solver for the bytes of a compiled table.
    #[staticmethod]
    #[pyo3(signature = (table, costs = None))]
    fn from_table(table: &[u8], costs: Option<&Object>) -> Result<PySolver> {
        let table = Table::from_bytes(table)?;
        PySolver::with_costs(Solver::from_table(table), costs, None)
    }

    /// The name of the rule set.
    #[getter]
    fn name(&self) -> &str {
        self.solver().rules().name()
    }

    /// The rule set.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.solver().rules().clone())
    }

    /// The fewest plays that empty a hand, or each hand of a batch. Costs do not change it.
    ///
    /// A batch is an array of shape (..., 15) or (..., 54), or a list, array or column of text or
    /// `Hand`s, and gives a uint8 array of shape (...). Its `wild` may have an item for each row:
    /// text, None, or the rank's column from 0 to 12; with one more axis, two such items. A large
    /// batch runs on `threads` threads, by default one for each core.
    #[pyo3(signature = (hand, *, wild = None, threads = None))]
    fn min_plays<'py>(
        &self,
        hand: &Object<'py>,
        wild: Option<&Object>,
        threads: Option<i64>,
    ) -> Result<Object<'py>> {
        let each = |holding| Ok(self.solver().min_plays(holding));
        self.answer((hand, wild, Threads::new(threads)?), each, Some(Solver::min_plays_batch))
    }

    /// The least total cost of a hand, or an int64 array of them for a batch as in `min_plays`.
    /// With no costs, each play costs 1.
    #[pyo3(signature = (hand, *, wild = None, threads = None))]
    fn min_cost<'py>(
        &self,
        hand: &Object<'py>,
        wild: Option<&Object>,
        threads: Option<i64>,
    ) -> Result<Object<'py>> {
        self.answer((hand, wild, Threads::new(threads)?), |holding| self.0.min_cost(holding), None)
    }

    /// How likely a player who was dealt these 17 cards is to win as the landlord, before seeing the
    /// landlord's three cards. It is an estimate. A batch, as in `min_plays`, gives a float32 array.
    #[pyo3(signature = (hand, *, wild = None, threads = None))]
    fn landlord_chance<'py>(
        &self,
        hand: &Object<'py>,
        wild: Option<&Object>,
        threads: Option<i64>,
    ) -> Result<Object<'py>> {
        let each = |holding| ddz_game::landlord_chance(self.solver(), holding);
        self.answer((hand, wild, Threads::new(threads)?), each, None)
    }

    /// The best plan: the shortest, or under costs the cheapest. Its kickers are low.
    #[pyo3(signature = (hand, *, wild = None))]
    fn plan<'py>(&self, hand: &Object<'py>, wild: Option<&Object>) -> Result<Bound<'py, PyList>> {
        Ok(list_of(hand.py(), self.0.plan(one_holding(hand, wild)?)?, new_play)?)
    }

    /// An iterator over all plans that are as short and as cheap as `plan`, starting with it.
    #[pyo3(signature = (hand, *, wild = None))]
    fn plans(&self, hand: &Object, wild: Option<&Object>) -> Result<PyPlans> {
        Ok(PyPlans::new(self.0.plans(one_holding(hand, wild)?)?))
    }

    /// The legal moves, each with `plays_left` and `cost_left`. Those that leave the least come first.
    ///
    /// With `against`, they are the replies to that play and the pass. It is a `Play`, or cards in
    /// the first of their `readings` or in the one that `reading` names. No cards, "pass" and "不出"
    /// mean a free lead.
    #[pyo3(signature = (hand, against = None, *, wild = None, reading = None))]
    fn moves<'py>(
        &self,
        hand: &Object<'py>,
        against: Option<&Object<'py>>,
        wild: Option<&Object<'py>>,
        reading: Option<&str>,
    ) -> Result<Bound<'py, PyList>> {
        Ok(list_of(hand.py(), self.ask((hand, against, wild, reading), Adviser::moves)?, new_move)?)
    }

    /// The plays for a hint button (提示) to cycle through: best first, bombs last, and no pass.
    /// Of the moves that differ only in their kickers, it has the best one.
    #[pyo3(signature = (hand, against = None, *, wild = None, reading = None))]
    fn suggestions<'py>(
        &self,
        hand: &Object<'py>,
        against: Option<&Object<'py>>,
        wild: Option<&Object<'py>>,
        reading: Option<&str>,
    ) -> Result<Bound<'py, PyList>> {
        Ok(list_of(
            hand.py(),
            self.ask((hand, against, wild, reading), Adviser::suggestions)?,
            new_move,
        )?)
    }

    /// The largest legal play among `cards`, such as those that a finger slid over, or None.
    #[pyo3(signature = (hand, cards, against = None, *, wild = None, reading = None))]
    fn largest_within<'py>(
        &self,
        hand: &Object<'py>,
        cards: &Object,
        against: Option<&Object<'py>>,
        wild: Option<&Object<'py>>,
        reading: Option<&str>,
    ) -> Result<Option<Bound<'py, PyMove>>> {
        self.select((hand, against, wild, reading), cards, Adviser::largest_within)
    }

    /// The best legal play that has all of `cards`, to complete what a player has tapped, or None.
    #[pyo3(signature = (hand, cards, against = None, *, wild = None, reading = None))]
    fn best_containing<'py>(
        &self,
        hand: &Object<'py>,
        cards: &Object,
        against: Option<&Object<'py>>,
        wild: Option<&Object<'py>>,
        reading: Option<&str>,
    ) -> Result<Option<Bound<'py, PyMove>>> {
        self.select((hand, against, wild, reading), cards, Adviser::best_containing)
    }

    /// The same moves as two arrays: (M, 15) uint8 counts, and (M,) uint8 plays left.
    ///
    /// With `features`, the first is (M, 54) int8 features. The pass is a row of zeros.
    #[pyo3(signature = (hand, against = None, *, wild = None, reading = None, features = false))]
    fn moves_array<'py>(
        &self,
        hand: &Object<'py>,
        against: Option<&Object<'py>>,
        wild: Option<&Object<'py>>,
        reading: Option<&str>,
        features: bool,
    ) -> Result<(Object<'py>, Object<'py>)> {
        let (py, moves) = (hand.py(), self.ask((hand, against, wild, reading), Adviser::moves)?);
        let (cards, shape) = (moves.iter().map(Move::cards), [moves.len()]);
        let cards = match features {
            true => shaped_rows(py, collect(cards.map(features_of))?, &shape)?,
            false => shaped_rows(py, collect(cards.map(Hand::counts))?, &shape)?,
        };
        Ok((cards, shaped(py, collect(moves.iter().map(|choice| choice.plays_left))?, &shape)?))
    }

    /// The legal moves of each hand of a batch, unsorted, with the fewest plays left after each.
    ///
    /// `hands`, `wild` and `threads` are as in `min_plays`, and several axes are taken row by row.
    /// `against` is one play for all, or a batch with one for each hand. A row of no cards, None or
    /// "pass" is a free lead.
    #[pyo3(signature = (hands, against = None, *, wild = None, threads = None))]
    fn moves_batch(
        &self,
        hands: &Object,
        against: Option<&Object>,
        wild: Option<&Object>,
        threads: Option<i64>,
    ) -> Result<PyMoveBatch> {
        let (threads, hands) = (Threads::new(threads)?, Hands::new(hands)?);
        let (against, wild) = (against_each(against, &hands.shape)?, wild_each(wild, &hands)?);
        let turn = |row, hand| Ok(Turn::new(holding_in_row(row, hand, &wild)?, against.get(row)));
        let is_quick = |first, hands: &[Hand]| {
            self.0.costs().is_none() && self.is_looked_up(first, hands, &wild)
        };
        let found =
            collect_moves(&self.0, (&hands, threads.slower(COUNTS_IN_A_TURN)), turn, is_quick)?;
        Ok(PyMoveBatch::new(found, threads, !matches!(wild, PerRow::All(WildRanks::NONE))))
    }

    /// Every play that these cards are: a bomb first, then the longest chain, then the highest.
    /// It is empty if they are not a play.
    #[pyo3(signature = (cards, *, wild = None))]
    fn readings<'py>(
        &self,
        cards: &Object<'py>,
        wild: Option<&Object>,
    ) -> Result<Bound<'py, PyList>> {
        let holding = one_move(cards, None)?.cards().with_wilds(one_wild(wild)?)?;
        Ok(list_of(cards.py(), self.solver().rules().readings(holding), new_play)?)
    }

    fn __repr__(&self) -> String {
        let costs = self.0.costs().map(|costs| format!(" and the {} costs", costs.name()));
        format!("<ddz.Solver for the {} rules{}>", self.name(), costs.unwrap_or_default())
    }

    /// A pickle holds the rules and the costs themselves, so it outlives the files or the function
    /// that they came from.
    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Object<'py>, (Object<'py>, Option<String>))> {
        let built_in = Preset::with_plays_of(self.solver().rules()).map_or(0, Preset::table_cards);
        let rules = match self.solver().table().filter(|table| table.max_cards() > built_in) {
            Some(table) => PyBytes::new(py, &table.to_bytes()).into_any(),
            None => self.rules().into_bound_py_any(py)?,
        };
        let unpickle = py.import("ddz._ddz")?.getattr("_unpickle_solver")?;
        Ok((unpickle, (rules, self.0.costs().map(Costs::to_toml))))
    }
}

/// `rules` are `Rules` or the bytes of a table, and `costs` the text of a cost file.
#[pyfunction(name = "_unpickle_solver")]
pub fn unpickle_solver(rules: &Object, costs: Option<&str>) -> Result<PySolver> {
    let solver = match rules.cast::<PyBytes>() {
        Ok(table) => Solver::from_table(Table::from_bytes(table.as_bytes())?),
        Err(_) => solver_for(rules)?,
    };
    let costs = costs.map(|text| Costs::from_toml(text, "custom")).transpose()?;
    Ok(PySolver(Adviser::new(solver, costs)))
}

/// Opens the plays that version 0.1 pickled, each of which has its solver.
#[pyfunction(name = "_restore_play")]
pub fn restore_play<'py>(
    solver: &PySolver,
    cards: &Object<'py>,
    wild: Option<&Object>,
    reading: Option<&str>,
    plays_left: Option<u8>,
) -> Result<Object<'py>> {
    let play = solver.play_to_beat(Some(cards), reading, one_wild(wild)?)?;
    Ok(restored(cards.py(), play, plays_left.map(|plays| (plays, plays.into())), None)?)
}
