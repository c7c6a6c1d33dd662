//! `ddz.Hand`, and everything that stands for one hand.

use ddz::bindings::{Argument, message};
use ddz::{Encoding, Error, ErrorKind, Hand, Rank};
use numpy::PyArray1;
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyIterator, PyString, PyType};

use crate::Object;
use crate::arrays::{COUNTS, FEATURES, as_array, holds_items, is_list, single_hand, whole};
use crate::column::Column;
use crate::error::{Failure, Result, bad_input, type_name, wrong_type};

/// What `Hand` and `Play` have in common: either goes wherever cards are asked for.
#[pyclass(name = "Cards", module = "ddz", frozen, subclass)]
pub struct PyCards(pub Hand);

/// Some cards of one deck, without their suits.
///
/// It is made from text such as "33TJQ2B" or "3 3 10 j q 2 小王", from a list of cards such as
/// ["3", "3", "♠4"], from an array of 15 counts or 54 features, or by one of the `from_` methods.
/// Hands add, subtract and iterate. `str(hand)` is RLCard's form.
#[pyclass(name = "Hand", module = "ddz", frozen, extends = PyCards, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyHand(Hand);

/// A `Hand` that is on its way to Python.
pub struct NewHand(pub Hand);

impl From<NewHand> for PyClassInitializer<PyHand> {
    fn from(NewHand(hand): NewHand) -> Self {
        PyClassInitializer::from(PyCards(hand)).add_subclass(PyHand(hand))
    }
}

impl<'py> IntoPyObject<'py> for NewHand {
    type Target = PyHand;
    type Output = Bound<'py, PyHand>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Bound<'py, PyHand>> {
        Bound::new(py, self)
    }
}

/// Whether this is text, a `Hand` or a `Play`.
pub fn names_cards(object: &Object) -> bool {
    object.is_instance_of::<PyString>() || object.is_instance_of::<PyCards>()
}

/// Whether this is a list of such things, and not of numbers.
pub fn lists_cards(object: &Object) -> bool {
    is_list(object) && object.get_item(0).ok().is_none_or(|first| names_cards(&first))
}

#[inline]
pub fn one_hand(object: &Object) -> Result<Hand> {
    if let Ok(text) = object.cast::<PyString>() {
        text.to_string_lossy().parse().map_err(Failure::of)
    } else if let Ok(cards) = object.cast::<PyCards>() {
        Ok(cards.get().0)
    } else if lists_cards(object) {
        gather(Column::List(object.clone()))
    } else {
        let array = as_array(object)?;
        match array.ndim() {
            1 if holds_items(&array) => gather(Column::Array(array)),
            _ => single_hand(&array),
        }
    }
}

/// [`one_hand`], for a call with several arguments that are cards.
#[inline]
pub fn hand_in(object: &Object, argument: Argument) -> Result<Hand> {
    one_hand(object).map_err(|failure| failure.in_argument(argument))
}

/// Like [`one_hand`], but a lone number is of the wrong type, and not an array of the wrong shape.
pub fn hand_or_wrong_type(item: &Object) -> Result<Hand> {
    if names_cards(item) || item.len().is_ok() { one_hand(item) } else { Err(not_cards(item)) }
}

/// The one hand that a list makes up. Each text is one card, so `3D` is the three of diamonds.
fn gather(items: Column) -> Result<Hand> {
    let card = |text: &str| Ok(Hand::from(text.parse::<Rank>()?));
    let parts = items.read(card, |item| match item.cast::<PyCards>() {
        Ok(cards) => Ok(cards.get().0),
        Err(_) => Err(not_cards(item)),
    })?;
    Ok(Hand::from_list(parts, Ok::<Hand, Error>)?)
}

fn not_cards(object: &Object) -> Failure {
    let found = type_name(object);
    let cause = message!(
        "a hand is text, a ddz.Hand or an array of numbers, but this is of type {found}",
        "手牌应是文本、ddz.Hand 或数字数组，但它的类型是 {found}"
    );
    wrong_type(ErrorKind::BadInput, cause)
}

/// The whole number that names a card or an action.
fn number_of(item: &Object) -> Result<i64> {
    if let (Ok(number), false) = (item.extract(), item.is_instance_of::<PyBool>()) {
        return Ok(whole(number)?);
    }
    let found = type_name(item);
    let cause = message!(
        "expected a number, but this is of type {found}",
        "这里应是数字，但它的类型是 {found}"
    );
    Err(wrong_type(ErrorKind::NotACard, cause))
}

/// Each item of a list of cards, with its number.
pub fn numbered_cards<'py>(
    cards: &Object<'py>,
) -> PyResult<impl Iterator<Item = Result<(Object<'py>, i64)>> + use<'py>> {
    Ok(cards.try_iter()?.map(|card| {
        let card = card?;
        number_of(&card).map(|number| (card, number))
    }))
}

/// The hand of a list of card numbers, in which `pad` stands for no card.
pub fn decode(encoding: Encoding, cards: &Object, pad: Option<i64>) -> Result<Hand> {
    let mut failure = None;
    // Decoding stops at the first card too many, so even an endless iterator is refused.
    let numbers = numbered_cards(cards)?.map_while(|card| card.map_err(|f| failure = Some(f)).ok());
    let hand = encoding.decode(numbers.map(|(_, number)| number).filter(|&n| Some(n) != pad));
    failure.map_or(hand.map_err(Failure::of), Err)
}

pub fn lacks(hand: Hand, cards: Hand) -> Error {
    bad_input(message!("the cards {hand} do not hold {cards}", "{hand} 中没有 {cards}"))
}

fn difference(hand: Hand, cards: Hand) -> Result<NewHand> {
    Ok(NewHand(hand.without(cards).ok_or_else(|| lacks(hand, cards))?))
}

/// A `Vec<u8>` would become `bytes`.
fn listed(numbers: impl IntoIterator<Item = u8>) -> Vec<u16> {
    numbers.into_iter().map(u16::from).collect()
}

fn from_row(row: &Object, width: usize) -> Result<NewHand> {
    let array = as_array(row)?;
    match array.shape() {
        shape if shape == [width] => single_hand(&array).map(NewHand),
        shape => Err(Failure::of(bad_input(message!(
            "expected {width} numbers, but the shape is {shape:?}",
            "这里应是 {width} 个数字，但形状是 {shape:?}"
        )))),
    }
}

#[pymethods]
impl PyHand {
    #[new]
    fn new(cards: &Object) -> Result<PyClassInitializer<PyHand>> {
        Ok(NewHand(one_hand(cards)?).into())
    }

    /// From 15 counts, in the order 3456789TJQKA2BR.
    #[staticmethod]
    fn from_counts(counts: &Object) -> Result<NewHand> {
        from_row(counts, COUNTS)
    }

    /// From the 54 features of RLCard and DouZero.
    #[staticmethod]
    fn from_features(features: &Object) -> Result<NewHand> {
        from_row(features, FEATURES)
    }

    /// From DouZero's cards: 3 to 14, 17 for the two, and 20 and 30 for the jokers.
    #[staticmethod]
    fn from_douzero(cards: &Object) -> Result<NewHand> {
        decode(Encoding::DouZero, cards, None).map(NewHand)
    }

    /// From OpenSpiel's card ids, 0 to 53. Its deal actions are these ids plus 51.
    #[staticmethod]
    fn from_openspiel(cards: &Object) -> Result<NewHand> {
        decode(Encoding::OpenSpiel, cards, None).map(NewHand)
    }

    /// From Botzone's card ids, 0 to 53.
    #[staticmethod]
    fn from_botzone(cards: &Object) -> Result<NewHand> {
        decode(Encoding::Botzone, cards, None).map(NewHand)
    }

    /// The cards of an RLCard action. Its pass has none.
    #[staticmethod]
    fn from_rlcard_id(id: &Object) -> Result<NewHand> {
        Ok(NewHand(Hand::from_rlcard_action_id(number_of(id)?)?))
    }

    /// A list of 15 counts, in the order 3456789TJQKA2BR.
    fn to_counts(&self) -> Vec<u16> {
        listed(self.0.counts())
    }

    /// The 54 features of RLCard and DouZero, as an int8 array.
    fn to_features<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        PyArray1::from_slice(py, bytemuck::cast_slice(&self.0.features()))
    }

    /// DouZero's sorted list of cards.
    fn to_douzero(&self) -> Vec<u16> {
        listed(Encoding::DouZero.numbers(self.0))
    }

    /// OpenSpiel's card ids, in the first suits. `Play.pick` keeps your own.
    fn to_openspiel(&self) -> Vec<u16> {
        listed(Encoding::OpenSpiel.numbers(self.0))
    }

    /// Botzone's card ids, in the first suits. `Play.pick` keeps your own.
    fn to_botzone(&self) -> Vec<u16> {
        listed(Encoding::Botzone.numbers(self.0))
    }

    /// Makes NumPy leave `array + hand` to this class.
    #[classattr]
    fn __array_ufunc__(py: Python) -> Py<PyAny> {
        py.None()
    }

    fn __add__(&self, cards: &Object) -> Result<NewHand> {
        self.0.with(hand_or_wrong_type(cards)?).map(NewHand).map_err(Failure::of)
    }

    fn __radd__(&self, cards: &Object) -> Result<NewHand> {
        // `sum(hands)` starts from 0.
        let is_zero = cards.is_exact_instance_of::<PyInt>() && !cards.is_truthy()?;
        if is_zero { Ok(NewHand(self.0)) } else { self.__add__(cards) }
    }

    fn __sub__(&self, cards: &Object) -> Result<NewHand> {
        difference(self.0, one_hand(cards)?)
    }

    fn __rsub__(&self, cards: &Object) -> Result<NewHand> {
        difference(one_hand(cards)?, self.0)
    }

    fn __contains__(&self, cards: &Object) -> Result<bool> {
        Ok(self.0.contains(one_hand(cards)?))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyString::new(py, &self.0.to_string()).try_iter()
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Hand('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<PyHand>(), (self.0.to_string(),))
    }
}
