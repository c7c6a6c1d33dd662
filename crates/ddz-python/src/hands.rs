//! A batch of hands, in any of the forms that callers have.

use ddz::Hand;
use multiversion::multiversion;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::Object;
use crate::arrays::{Array, as_array, fill_rows, hands_shape, holds_items, is_list, read_hands};
use crate::column::Column;
use crate::error::{Failure, Result};
use crate::hand::{hand_or_wrong_type, lists_cards, names_cards, one_hand};
use crate::memory::defaults;
use crate::workers::{BLOCK, Stop, Threads, Watch, Workers};

/// A batch as it was passed: counts or features, or a column of anything else that is cards.
pub enum Form<'py> {
    Numbers(Array<'py>),
    Items(Column<'py>),
}

impl<'py> Form<'py> {
    pub fn of(batch: &Object<'py>) -> Result<Form<'py>> {
        if is_list(batch) {
            // NumPy gets only the lists that have numbers all the way down.
            let is_item = |item: Object| item.is_none() || names_cards(&item) || lists_cards(&item);
            if batch.is_empty()? || batch.try_iter()?.flatten().any(is_item) {
                return Ok(Form::Items(Column::List(batch.clone())));
            }
        }
        let array = match as_array(batch) {
            // Rows of different lengths: reading them one by one finds the first that is no hand.
            Err(Failure::Python(error))
                if is_list(batch) && error.is_instance_of::<PyValueError>(batch.py()) =>
            {
                return Ok(Form::Items(Column::List(batch.clone())));
            }
            array => array?,
        };
        // Bytes by themselves are not text, but NumPy would make them so.
        match holds_items(&array) && !batch.is_instance_of::<PyBytes>() {
            true => Ok(Form::Items(Column::Array(array))),
            false => Ok(Form::Numbers(array)),
        }
    }
}

/// The size of the largest hand.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
pub fn most_cards(hands: &[Hand]) -> usize {
    hands.iter().map(|hand| hand.len()).max().unwrap_or(0)
}

pub struct Hands<'py> {
    py: Python<'py>,
    /// It is empty for one hand.
    pub shape: Vec<usize>,
    source: Source<'py>,
}

enum Source<'py> {
    Read(Vec<Hand>),
    /// These are read a block at a time, by the thread that answers them.
    Numbers(Array<'py>),
}

/// [`Work`](crate::workers::Work) that is given the hands of its rows.
type HandWork<'a, A> = dyn Fn(usize, &[Hand], &mut [A], &mut Watch) -> Result<(), Stop> + Sync + 'a;

impl<'py> Hands<'py> {
    pub fn new(hands: &Object<'py>) -> Result<Hands<'py>> {
        match names_cards(hands) {
            true => Ok(Hands::listed(hands.py(), vec![one_hand(hands)?], &[])),
            false => Hands::from_form(hands.py(), Form::of(hands)?),
        }
    }

    pub fn listed(py: Python<'py>, hands: Vec<Hand>, shape: &[usize]) -> Hands<'py> {
        Hands { py, shape: shape.to_vec(), source: Source::Read(hands) }
    }

    pub fn from_form(py: Python<'py>, form: Form<'py>) -> Result<Hands<'py>> {
        match form {
            Form::Numbers(array) => {
                let shape = hands_shape(&array)?.to_vec();
                Ok(Hands { py, shape, source: Source::Numbers(array) })
            }
            Form::Items(column) => {
                let hands = column.read(|text| Ok(text.parse()?), hand_or_wrong_type)?;
                Ok(Hands::listed(py, hands, &column.shape()?))
            }
        }
    }

    /// Whether they were passed as counts or features.
    pub fn are_numbers(&self) -> bool {
        matches!(self.source, Source::Numbers(_))
    }

    pub fn len(&self) -> usize {
        self.shape.iter().product()
    }

    /// Fills one answer for each hand.
    pub fn answer<A: Send>(
        &self,
        threads: Threads,
        answers: &mut [A],
        work: &HandWork<A>,
    ) -> Result<()> {
        match &self.source {
            Source::Read(hands) => {
                let workers = Workers { py: self.py, threads, shape: &self.shape };
                workers.fill(0, answers, &|first, answers, watch| {
                    work(first, &hands[first..][..answers.len()], answers, watch)
                })
            }
            Source::Numbers(array) => {
                fill_rows(array, threads, answers, &|rows, first, answers, watch| {
                    let hands = &mut [Hand::EMPTY; BLOCK][..answers.len()];
                    read_hands(rows, first, hands)?;
                    work(first, hands, answers, watch)
                })
            }
        }
    }

    /// Fills `answers` with a quick function of each hand, on one thread.
    pub fn convert<A: Send>(&self, answers: &mut [A], of: impl Fn(Hand) -> A + Sync) -> Result<()> {
        self.answer(Threads::ONE, answers, &|_, hands, answers, _| {
            answers.iter_mut().zip(hands).for_each(|(answer, &hand)| *answer = of(hand));
            Ok(())
        })
    }

    pub fn to_vec<T: From<Hand> + Default + Send>(&self) -> Result<Vec<T>> {
        let mut items = defaults(self.len())?;
        self.convert(&mut items, T::from)?;
        Ok(items)
    }
}
