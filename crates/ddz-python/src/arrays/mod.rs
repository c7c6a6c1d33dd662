//! NumPy arrays of any type and layout, read without copying them whole.

mod cards;
mod numbers;
mod pieces;

use ddz::bindings::message;
use ddz::{Error, ErrorKind};
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyUntypedArray};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyEllipsis, PyList, PyModule, PyTuple};

pub use cards::{COUNTS, FEATURES, hands_shape, read_hands, single_hand};
pub use pieces::fill_rows;

use crate::Object;
use crate::error::{Result, bad_input, wrong_type};
use crate::memory::{defaults, zeroed};
use crate::workers::{Stop, Threads};

pub type Array<'py> = Bound<'py, PyUntypedArray>;

/// Does at import what would otherwise happen during the first batch. There Ctrl-C would be a panic
/// in the `numpy` crate, and a child forked at that moment would wait on its locks for ever.
pub fn load_numpy(py: Python) -> Result<()> {
    numpy(py)?;
    numpy::get_array_module(py)?;
    single_hand(&as_array(&shaped(py, vec![0u8; COUNTS], &[COUNTS])?)?).map(drop)
}

pub fn numpy(py: Python<'_>) -> PyResult<&Bound<'_, PyModule>> {
    static NUMPY: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    Ok(NUMPY.get_or_try_init(py, || py.import("numpy").map(Bound::unbind))?.bind(py))
}

pub fn is_list(object: &Object) -> bool {
    object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>()
}

pub fn holds_numbers(array: &Array) -> bool {
    b"biuf".contains(&array.dtype().kind())
}

/// Whether it has text or Python objects.
pub fn holds_items(array: &Array) -> bool {
    b"USTO".contains(&array.dtype().kind())
}

/// An array, or a view of anything that has the array protocol.
pub fn as_array<'py>(object: &Object<'py>) -> Result<Array<'py>> {
    match object.cast_exact::<PyUntypedArray>() {
        Ok(array) => Ok(array.clone()),
        Err(_) => converted(object, None),
    }
}

/// The same, but each item of a list keeps its type. NumPy would turn `["9", 6]` into text.
pub fn as_array_of_items<'py>(object: &Object<'py>) -> Result<Array<'py>> {
    if is_list(object) { converted(object, Some("object")) } else { as_array(object) }
}

fn converted<'py>(object: &Object<'py>, dtype: Option<&str>) -> Result<Array<'py>> {
    let array = numpy(object.py())?.call_method1("asarray", (object, dtype))?;
    let array: Array = array.cast_into().map_err(PyErr::from)?;
    refuse_masks(object, array.ndim())?;
    Ok(array)
}

/// Looks for masked arrays in `object`, and in the lists that make up its `axes`.
fn refuse_masks(object: &Object, axes: usize) -> Result<()> {
    if is_list(object) && axes > 1 {
        return object.try_iter()?.try_for_each(|item| refuse_masks(&item?, axes - 1));
    }
    if !object.is_instance_of::<PyUntypedArray>() || !object.hasattr("mask")? {
        return Ok(());
    }
    let cause = message!(
        "a masked array does not say what its masked values are; pass array.filled(0), or the rows \
         that you want",
        "掩码数组没有说明被掩去的值是多少；请传入 array.filled(0)，或只传入需要的行"
    );
    Err(wrong_type(ErrorKind::BadInput, cause))
}

/// A view in which each item is a row of its own.
pub fn items_as_rows<'py>(array: &Array<'py>) -> PyResult<Array<'py>> {
    let py = array.py();
    Ok(array.get_item((PyEllipsis::get(py), py.None()))?.cast_into()?)
}

/// The shape of an array without its last axis.
pub fn leading_shape<'a>(array: &'a Array) -> &'a [usize] {
    array.shape().split_last().map_or(&[], |(_, leading)| leading)
}

/// A number that names a card, an action or a column.
#[inline]
pub fn whole(number: f64) -> Result<i64, Error> {
    // Past this, a float no longer tells one whole number from the next.
    const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    match number as i64 {
        whole if whole as f64 == number && number.abs() < EXACT => Ok(whole),
        _ => Err(bad_input(message!(
            "expected a small whole number, but found {number}",
            "这里应是较小的整数，却是 {number}"
        ))),
    }
}

/// Reads each row along the last axis of an array of numbers.
pub fn parse_rows<T: Default + Send>(
    array: &Array,
    parse: impl Fn(&[f64]) -> Result<T, Error> + Sync,
) -> Result<Vec<T>> {
    // A mask must not pass for the numbers 0 and 1.
    if !b"iuf".contains(&array.dtype().kind()) {
        let dtype = array.dtype();
        let cause = message!(
            "expected an array of numbers, but this has dtype {dtype}",
            "这里应是数字数组，但它的 dtype 是 {dtype}"
        );
        return Err(wrong_type(ErrorKind::BadInput, cause));
    }
    let mut parsed = defaults(leading_shape(array).iter().product())?;
    fill_rows(array, Threads::ONE, &mut parsed, &|rows, first, parsed, _| {
        let mut numbers = zeroed(parsed.len() * rows.width).map_err(|e| Stop::BadRow(first, e))?;
        rows.widen(first, &mut numbers);
        for (row, parsed) in parsed.iter_mut().enumerate() {
            let numbers = &numbers[row * rows.width..][..rows.width];
            *parsed = parse(numbers).map_err(|error| Stop::BadRow(first + row, error))?;
        }
        Ok(())
    })?;
    Ok(parsed)
}

/// Reads each item of an array of fixed-width text, with no Python object for it.
pub fn parse_text<T: Default + Send>(
    array: &Array,
    parse: impl Fn(&str) -> Result<T, Error> + Sync,
) -> Result<Vec<T>> {
    let (py, dtype) = (array.py(), array.dtype());
    if dtype.kind() == b'S' {
        let decoded = numpy(py)?.getattr("char")?.call_method1("decode", (array, "utf-8"))?;
        return parse_text(&as_array(&decoded)?, parse);
    }
    // An item is a row of code points, filled up with zeros.
    let code_point = format!("{}u4", char::from(dtype.byteorder()));
    let code_points = as_array(&items_as_rows(array)?.call_method1("view", (code_point,))?)?;
    let mut parsed = defaults(array.len())?;
    fill_rows(&code_points, Threads::ONE, &mut parsed, &|rows, first, parsed, _| {
        let mut text = String::new();
        let mut codes = zeroed(rows.width).map_err(|error| Stop::BadRow(first, error))?;
        for (row, parsed) in (first..).zip(parsed) {
            rows.widen(row, &mut codes);
            let length = codes.iter().rposition(|&code| code != 0.0).map_or(0, |last| last + 1);
            let character = |&code| char::from_u32(code as u32).unwrap_or('\u{fffd}');
            text.clear();
            text.extend(codes[..length].iter().map(character));
            *parsed = parse(&text).map_err(|error| Stop::BadRow(row, error))?;
        }
        Ok(())
    })?;
    Ok(parsed)
}

/// The array of these items, without a copy. With no axes, it is a NumPy scalar.
pub fn shaped<'py, T: Element>(
    py: Python<'py>,
    items: Vec<T>,
    shape: &[usize],
) -> PyResult<Object<'py>> {
    let flat = PyArray1::from_vec(py, items);
    match shape {
        [] => flat.get_item(0),
        [_] => Ok(flat.into_any()),
        _ => Ok(flat.reshape(shape)?.into_any()),
    }
}

/// The array of these rows, which become a last axis.
pub fn shaped_rows<'py, T: Element, const WIDTH: usize>(
    py: Python<'py>,
    rows: Vec<[T; WIDTH]>,
    shape: &[usize],
) -> PyResult<Object<'py>> {
    shaped(py, rows.into_flattened(), &[shape, &[WIDTH]].concat())
}
