//! The library's errors as Python exceptions.

use std::io;

use ddz::bindings::{Argument, Message};
use ddz::{Error, ErrorKind, Language};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

pub mod exception {
    pyo3::create_exception!(
        ddz,
        Error,
        pyo3::exceptions::PyValueError,
        "Bad input. It has a `kind`, its `message` and `message_zh`, and those parts of its place \
         that are known: `argument`, `row`, `characters`, `file` and `line`."
    );
}

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// An exception that has not been made yet, so that callers can still add to its place.
pub enum Failure {
    Input {
        error: Error,
        is_wrong_type: bool,
        /// Where its row is in an array of several axes.
        index: Option<Vec<usize>>,
    },
    Python(PyErr),
}

pub fn bad_input(cause: Message) -> Error {
    Error::new(ErrorKind::BadInput, cause)
}

/// Python raises `TypeError` for these.
pub fn wrong_type(kind: ErrorKind, cause: Message) -> Failure {
    Failure::Input { error: Error::new(kind, cause), is_wrong_type: true, index: None }
}

pub fn type_name(object: &Bound<PyAny>) -> String {
    object.get_type().name().map_or_else(|_| "object".to_owned(), |name| name.to_string())
}

/// The index of the `row`-th item of an array of this shape.
pub fn unravel(mut row: usize, shape: &[usize]) -> Vec<usize> {
    let mut index = vec![0; shape.len()];
    for (place, &length) in index.iter_mut().zip(shape).rev() {
        (*place, row) = (row % length, row / length);
    }
    index
}

impl Failure {
    /// From any of the library's narrower errors.
    pub fn of(error: impl Into<Error>) -> Failure {
        Failure::Input { error: error.into(), is_wrong_type: false, index: None }
    }

    /// Places it at a row of a batch of this shape. One hand has no shape, and no rows.
    pub fn at_row(self, row: usize, shape: &[usize]) -> Failure {
        match self {
            Failure::Input { error, is_wrong_type, .. } if !shape.is_empty() => {
                let index = (shape.len() > 1).then(|| unravel(row, shape));
                Failure::Input { error: error.at_row(row), is_wrong_type, index }
            }
            other => other,
        }
    }

    pub fn in_argument(self, argument: Argument) -> Failure {
        match self {
            Failure::Input { error, is_wrong_type, index } => {
                Failure::Input { error: error.in_argument(argument), is_wrong_type, index }
            }
            other => other,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::of(error)
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Failure {
        Failure::Python(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> PyErr {
        match failure {
            Failure::Input { error, is_wrong_type, index } => Python::attach(|py| {
                raise(py, &error, is_wrong_type, index).unwrap_or_else(|failed| failed)
            }),
            Failure::Python(error) => error,
        }
    }
}

/// The exception that Python programs expect for `error`, with its kind, place and words.
fn raise(
    py: Python,
    error: &Error,
    is_wrong_type: bool,
    index: Option<Vec<usize>>,
) -> PyResult<PyErr> {
    let place = error.place();
    let [english, chinese] = Language::ALL.map(|language| match (place.row, &index) {
        // The row is the first number in a message.
        (Some(row), Some(index)) => {
            error.message(language).replacen(&row.to_string(), &format!("{index:?}"), 1)
        }
        _ => error.message(language),
    });
    let raised = match (error.io_kind(), error.kind()) {
        (Some(kind), _) => io::Error::new(kind, english.clone()).into(),
        (_, ErrorKind::OutOfMemory) => PyMemoryError::new_err(english.clone()),
        _ if is_wrong_type => PyTypeError::new_err(english.clone()),
        _ => exception::Error::new_err(english.clone()),
    };
    let row = match index {
        Some(index) => PyTuple::new(py, index)?.into_any(),
        None => place.row.into_bound_py_any(py)?,
    };
    let exception = raised.value(py);
    exception.setattr("kind", error.kind().name())?;
    exception.setattr("message", english)?;
    exception.setattr("message_zh", chinese)?;
    exception.setattr("argument", place.argument.map(Argument::name))?;
    exception.setattr("row", row)?;
    exception.setattr("characters", place.characters.as_ref().map(|at| (at.start, at.end)))?;
    exception.setattr("file", place.file.as_ref().map(|file| file.as_os_str()))?;
    exception.setattr("line", place.line)?;
    Ok(raised)
}
