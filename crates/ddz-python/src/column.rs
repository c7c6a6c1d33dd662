//! An argument that has something for each row of a batch.

use ddz::Error;
use ddz::bindings::message;
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyString};

use crate::Object;
use crate::arrays::{Array, parse_text};
use crate::error::{Failure, Result, bad_input, type_name};
use crate::memory::with_capacity;

/// Python objects that are read between two looks for Ctrl-C.
const UNCHECKED_ITEMS: usize = 1 << 14;

/// A batch of text or other objects, as the caller passed it.
pub enum Column<'py> {
    /// One item by itself, which has no axes.
    One(Object<'py>),
    List(Object<'py>),
    /// Of fixed-width text, or of objects.
    Array(Array<'py>),
}

impl Column<'_> {
    pub fn shape(&self) -> PyResult<Vec<usize>> {
        match self {
            Column::One(_) => Ok(Vec::new()),
            Column::List(list) => Ok(vec![list.len()?]),
            Column::Array(array) => Ok(array.shape().to_vec()),
        }
    }

    /// Reads each row, by `text` if it is text and otherwise by `other`.
    pub fn read<T: Default + Send>(
        &self,
        text: impl Fn(&str) -> Result<T, Error> + Sync,
        mut other: impl FnMut(&Object) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut read = |item: Object| match item.cast::<PyString>() {
            Ok(item) => Ok(text(&item.to_string_lossy())?),
            Err(_) => other(&item),
        };
        let items = match self {
            Column::Array(array) if b"US".contains(&array.dtype().kind()) => {
                return parse_text(array, &text);
            }
            Column::Array(array) => array.getattr("flat")?.try_iter()?,
            Column::One(item) => return Ok(vec![read(item.clone())?]),
            Column::List(list) => list.try_iter()?,
        };
        let (py, shape) = (items.py(), self.shape()?);
        let rows = shape.iter().product();
        let mut values = with_capacity(rows)?;
        for (row, item) in items.take(rows).enumerate() {
            if row % UNCHECKED_ITEMS == UNCHECKED_ITEMS - 1 {
                py.check_signals()?;
            }
            values.push(read(item?).map_err(|failure: Failure| failure.at_row(row, &shape))?);
        }
        if values.len() < rows {
            let cause = message!("the list shrank while it was read", "列表在读取时变短了");
            return Err(bad_input(cause).into());
        }
        Ok(values)
    }
}

/// Whether this is `None`, or what pandas keeps in its place in a column of text.
pub fn is_missing(item: &Object) -> bool {
    match item.cast::<PyFloat>() {
        Ok(number) => number.value().is_nan(),
        Err(_) => item.is_none() || type_name(item) == "NAType",
    }
}

/// One value for the whole batch, or one for each row.
pub enum PerRow<T> {
    All(T),
    Each(Vec<T>),
}

impl<T: Copy> PerRow<T> {
    #[inline]
    pub fn get(&self, row: usize) -> T {
        match self {
            PerRow::All(value) => *value,
            PerRow::Each(values) => values[row],
        }
    }
}
