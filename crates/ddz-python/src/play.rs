//! `ddz.Play`, and its kinds with more to say: `ddz.Move` and `ddz.Hint`.

use ddz::bindings::{beats, message};
use ddz::{Encoding, Error, Hand, Move, Play, Rank, Record};
use ddz_game::Hint;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::Object;
use crate::error::{Result, bad_input};
use crate::hand::{NewHand, PyCards, lacks, numbered_cards, one_hand};

/// Cards that are played together, and the play that they make. Cards are text over 3456789TJQKA2BR.
#[pyclass(name = "Play", module = "ddz", frozen, subclass, extends = PyCards, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyPlay(pub Option<Play>);

/// A play or the pass, with what is left after it.
#[pyclass(name = "Move", module = "ddz", frozen, extends = PyPlay)]
pub struct PyMove {
    /// The fewest plays that empty the hand after this move.
    #[pyo3(get)]
    plays_left: u8,
    /// The least cost of the hand after this move. With no costs, each play costs 1.
    #[pyo3(get)]
    cost_left: i64,
}

/// A play or the pass, with an estimate of how good it is.
#[pyclass(name = "Hint", module = "ddz", frozen, extends = PyPlay)]
pub struct PyHint {
    /// How likely the player's side is to win after this move, from 0 to 1. It is 1 only for a sure
    /// win.
    #[pyo3(get)]
    win_chance: f32,
}

fn layers(play: Option<Play>) -> PyClassInitializer<PyPlay> {
    let cards = play.map_or(Hand::EMPTY, |play| play.cards());
    PyClassInitializer::from(PyCards(cards)).add_subclass(PyPlay(play))
}

pub fn new_play(py: Python<'_>, play: impl Into<Option<Play>>) -> PyResult<Bound<'_, PyPlay>> {
    Bound::new(py, layers(play.into()))
}

pub fn new_move(py: Python<'_>, choice: Move) -> PyResult<Bound<'_, PyMove>> {
    let Move { play, plays_left, cost_left, .. } = choice;
    Bound::new(py, layers(play).add_subclass(PyMove { plays_left, cost_left }))
}

pub fn new_hint(py: Python<'_>, hint: Hint) -> PyResult<Bound<'_, PyHint>> {
    Bound::new(py, layers(hint.play).add_subclass(PyHint { win_chance: hint.win_chance }))
}

/// A list with a new object for each item. Python grows it, so too long a list is a `MemoryError`.
pub fn list_of<'py, T, O>(
    py: Python<'py>,
    items: impl IntoIterator<Item = T>,
    mut new: impl FnMut(Python<'py>, T) -> PyResult<Bound<'py, O>>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    items.into_iter().try_for_each(|item| list.append(new(py, item)?.into_any()))?;
    Ok(list)
}

/// A `Move` if it has the plays and the cost that are `left`, a `Hint` if it has a `win_chance`, and
/// otherwise a `Play`.
pub fn restored(
    py: Python<'_>,
    play: Option<Play>,
    left: Option<(u8, i64)>,
    win_chance: Option<f32>,
) -> PyResult<Object<'_>> {
    Ok(match (left, win_chance) {
        (Some((plays_left, cost_left)), _) => {
            Bound::new(py, layers(play).add_subclass(PyMove { plays_left, cost_left }))?.into_any()
        }
        (_, Some(win_chance)) => {
            Bound::new(py, layers(play).add_subclass(PyHint { win_chance }))?.into_any()
        }
        _ => new_play(py, play)?.into_any(),
    })
}

#[inline]
pub fn rlcard_id(play: Option<Play>) -> Option<u16> {
    play.map_or_else(|| Hand::EMPTY.rlcard_action_id(), |play| play.rlcard_action_id())
}

type Text<'py> = Bound<'py, PyString>;

impl PyPlay {
    fn record(&self) -> Record {
        Record::of(self.0)
    }
}

#[pymethods]
impl PyPlay {
    /// The kind, such as "trio_solo", or "pass".
    #[getter]
    fn kind(&self) -> &'static str {
        self.record().kind
    }

    /// The cards that leave the hand.
    #[getter]
    fn cards<'py>(&self, py: Python<'py>) -> Text<'py> {
        PyString::new(py, &self.record().cards)
    }

    /// The cards with each wild one replaced by the rank that it stands for.
    #[getter]
    fn stands_for<'py>(&self, py: Python<'py>) -> Text<'py> {
        PyString::new(py, &self.record().stands_for)
    }

    /// The part of `stands_for` that ranks the play: all but the kickers.
    #[getter]
    fn body<'py>(&self, py: Python<'py>) -> Text<'py> {
        PyString::new(py, &self.record().body)
    }

    /// The kickers (带牌) among `stands_for`.
    #[getter]
    fn kickers<'py>(&self, py: Python<'py>) -> Text<'py> {
        PyString::new(py, &self.record().kickers)
    }

    /// The `cards` as they lie on the table: those of the body, and then those of the kickers.
    #[getter]
    fn layout<'py>(&self, py: Python<'py>) -> Text<'py> {
        PyString::new(py, &self.record().layout)
    }

    /// Those of the `cards` that are wild.
    #[getter]
    fn wilds<'py>(&self, py: Python<'py>) -> Text<'py> {
        PyString::new(py, &self.record().wilds)
    }

    /// The lowest rank of the body, or None for the pass.
    #[getter]
    fn rank(&self) -> Option<char> {
        self.record().rank.map(Rank::symbol)
    }

    /// The ranks of a chain, the cards of a long bomb, 0 for the pass, and otherwise 1.
    #[getter]
    fn length(&self) -> u8 {
        self.record().length
    }

    /// Whether it is a soft bomb: a bomb of four with both natural and wild cards.
    #[getter]
    fn soft(&self) -> bool {
        self.record().soft
    }

    /// What English-speaking players call it.
    #[getter]
    fn english(&self) -> &'static str {
        Record::names(self.0).0
    }

    /// What Chinese players call it.
    #[getter]
    fn chinese(&self) -> &'static str {
        Record::names(self.0).1
    }

    /// The `cards` as a `Hand`, which converts to other encodings.
    #[getter]
    fn hand(this: &Bound<Self>) -> NewHand {
        NewHand(this.as_super().get().0)
    }

    /// The kind and the body's lowest rank, such as "trio_chain:3", or None for the pass.
    #[getter]
    fn reading(&self) -> Option<String> {
        self.record().reading.map(|reading| reading.to_string())
    }

    /// RLCard's action id for what it stands for, or None if RLCard has no such action.
    #[getter]
    fn rlcard_id(&self) -> Option<u16> {
        rlcard_id(self.0)
    }

    /// Whether this play may follow `other`. The pass beats nothing, and any play may follow it.
    fn beats(&self, other: &PyPlay) -> bool {
        beats(self.0, other.0)
    }

    /// This play among your own `cards`, so that suits survive.
    /// `encoding` is "douzero", "openspiel" or "botzone".
    fn pick<'py>(
        this: Bound<'py, Self>,
        cards: &Object<'py>,
        encoding: &str,
    ) -> Result<Vec<Object<'py>>> {
        Ok(assign(vec![this.into_any()], cards, encoding)?.concat())
    }

    fn __str__(&self) -> String {
        self.0.map_or(Record::PASS.kind.to_owned(), |play| play.to_string())
    }

    fn __repr__(this: &Bound<Self>) -> String {
        let Record { kind, cards, stands_for, .. } = this.get().record();
        let mut fields = format!("kind='{kind}', cards='{cards}'");
        if stands_for != cards {
            fields += &format!(", stands_for='{stands_for}'");
        }
        if let Some(win_chance) = win_chance(this) {
            return format!("Hint({fields}, win_chance={win_chance:.3})");
        }
        let Some((plays_left, cost_left)) = left_after(this) else {
            return format!("Play({fields})");
        };
        fields += &format!(", plays_left={plays_left}");
        if cost_left != i64::from(plays_left) {
            fields += &format!(", cost_left={cost_left}");
        }
        format!("Move({fields})")
    }

    /// A pickle holds the play's record, and nothing of the solver that found it.
    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> PyResult<(Object<'py>, impl IntoPyObject<'py> + use<'py>)> {
        let record = serde_json::to_string(&this.get().0).expect("a record is plain fields");
        let unpickle = this.py().import("ddz._ddz")?.getattr("_unpickle_play")?;
        Ok((unpickle, (record, left_after(this), win_chance(this))))
    }
}

fn left_after(play: &Bound<PyPlay>) -> Option<(u8, i64)> {
    play.cast::<PyMove>().ok().map(|choice| (choice.get().plays_left, choice.get().cost_left))
}

fn win_chance(play: &Bound<PyPlay>) -> Option<f32> {
    play.cast::<PyHint>().ok().map(|hint| hint.get().win_chance)
}

#[pyfunction(name = "_unpickle_play", signature = (record, left, win_chance = None))]
pub fn unpickle_play<'py>(
    py: Python<'py>,
    record: &str,
    left: Option<(u8, i64)>,
    win_chance: Option<f32>,
) -> Result<Object<'py>> {
    let play = serde_json::from_str(record).map_err(|error| {
        bad_input(message!("the pickled play is damaged: {error}", "保存的出牌已损坏：{error}"))
    })?;
    Ok(restored(py, play, left, win_chance)?)
}

/// Each play of `plan` among your own `cards`, using each card once, so that suits survive.
/// `encoding` is "douzero", "openspiel" or "botzone".
#[pyfunction]
pub fn assign<'py>(
    plan: Vec<Object<'py>>,
    cards: &Object<'py>,
    encoding: &str,
) -> Result<Vec<Vec<Object<'py>>>> {
    let encoding: Encoding = encoding.parse()?;
    // One card more than a deck is enough to be refused, and an endless iterator must be.
    let cards: Vec<_> = numbered_cards(cards)?.take(Hand::DECK.len() + 1).collect::<Result<_>>()?;
    encoding.decode(cards.iter().map(|&(_, number)| number))?;
    let ranked = |(card, number)| encoding.rank(number).map(|rank| (card, rank));
    let mut own: Vec<_> = cards.into_iter().map(ranked).collect::<Result<_, _>>()?;
    let take = |play: &Object| {
        let wanted = one_hand(play)?;
        let Some(taken) = wanted.take_from(&mut own, |&(_, rank)| rank) else {
            let left = Hand::from_list(&own, |&(_, rank)| Ok::<_, Error>(rank))?;
            return Err(lacks(left, wanted).into());
        };
        Ok(taken.into_iter().map(|(card, _)| card).collect())
    };
    plan.iter().map(take).collect()
}
