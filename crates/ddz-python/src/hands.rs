//! A batch of hands, in any of the forms that callers have.

use bytemuck::Zeroable;
use ddz::{Error, Hand};
use multiversion::multiversion;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::Object;
use crate::arrays::{Array, as_array, fill_rows, hands_shape, holds_items, is_list, read_hands};
use crate::column::Column;
use crate::error::{Failure, Result};
use crate::hand::{hand_or_wrong_type, lists_cards, names_cards};
use crate::memory::{defaults, zeroed};
use crate::workers::{BLOCK, Stop, Threads, Watch, Workers};

/// A batch as it was passed: counts or features, or a column of anything else that is cards.
enum Form<'py> {
    Numbers(Array<'py>),
    Items(Column<'py>),
}

impl<'py> Form<'py> {
    fn of(batch: &Object<'py>) -> Result<Form<'py>> {
        if names_cards(batch) {
            return Ok(Form::Items(Column::One(batch.clone())));
        } else if is_list(batch) {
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

/// Reads each row of a batch by `text`, by `other` if it is another object, or by `numbers` if it is
/// counts or features. It gives the rows and their shape.
pub fn read_batch<T: Default + Send>(
    batch: &Object,
    text: impl Fn(&str) -> Result<T, Error> + Sync,
    other: impl FnMut(&Object) -> Result<T>,
    numbers: impl Fn(Hand) -> T + Sync,
) -> Result<(Vec<T>, Vec<usize>)> {
    match Form::of(batch)? {
        Form::Items(column) => Ok((column.read(text, other)?, column.shape()?)),
        Form::Numbers(array) => {
            let hands = Hands::of_numbers(array)?;
            Ok((hands.convert(defaults(hands.len())?, numbers)?, hands.shape))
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
        match Form::of(hands)? {
            Form::Numbers(array) => Hands::of_numbers(array),
            Form::Items(column) => {
                let read = column.read(|text| Ok(text.parse()?), hand_or_wrong_type)?;
                Ok(Hands { py: hands.py(), shape: column.shape()?, source: Source::Read(read) })
            }
        }
    }

    fn of_numbers(array: Array<'py>) -> Result<Hands<'py>> {
        let (py, shape) = (array.py(), hands_shape(&array)?.to_vec());
        Ok(Hands { py, shape, source: Source::Numbers(array) })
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

    /// A quick function of each hand, on one thread.
    pub fn map<A: Zeroable + Send>(&self, of: impl Fn(Hand) -> A + Sync) -> Result<Vec<A>> {
        self.convert(zeroed(self.len())?, of)
    }

    pub fn to_vec(&self) -> Result<Vec<Hand>> {
        self.convert(defaults(self.len())?, |hand| hand)
    }

    fn convert<A: Send>(
        &self,
        mut answers: Vec<A>,
        of: impl Fn(Hand) -> A + Sync,
    ) -> Result<Vec<A>> {
        self.answer(Threads::ONE, &mut answers, &|_, hands, answers, _| {
            answers.iter_mut().zip(hands).for_each(|(answer, &hand)| *answer = of(hand));
            Ok(())
        })?;
        Ok(answers)
    }
}
