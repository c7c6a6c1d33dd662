//! The `costs` and `soft_bombs` arguments.

use std::path::PathBuf;

use ddz::bindings::{Argument, message};
use ddz::{Costs, Error, ErrorKind, Rank, Rules};
use pyo3::call::PyCallArgs;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;

use crate::Object;
use crate::error::{Result, type_name, wrong_type};

/// Costs from a built-in name, a file or a function.
pub fn read_costs(
    costs: Option<&Object>,
    soft_bombs: Option<&Object>,
    rules: &Rules,
) -> Result<Option<Costs>> {
    let read = || -> Result<_> {
        let costs = match costs {
            None if soft_bombs.is_none() => return Ok(None),
            None => Costs::from_fn(rules, |_, _, _| 1)?,
            Some(function) if function.is_callable() => {
                Costs::try_from_fn(rules, |kind, length, rank| {
                    ask(function, (kind.name(), length, rank.symbol()))
                })?
            }
            Some(source) => open(source)?,
        };
        let Some(function) = soft_bombs else { return Ok(Some(costs)) };
        let suited = Rank::ALL.into_iter().filter(|rank| !rank.is_joker());
        let soft: Vec<_> =
            suited.map(|rank| ask(function, (rank.symbol(),))).collect::<Result<_>>()?;
        Ok(Some(costs.with_soft_bombs(|rank| soft[rank.index()])?))
    };
    read().map_err(|failure| failure.in_argument(Argument::Costs))
}

fn open(source: &Object) -> Result<Costs> {
    let Ok(path) = source.extract::<PathBuf>() else {
        let found = type_name(source);
        let cause = message!(
            "they are a built-in name, a file or a function, but this is of type {found}",
            "它应是内置名称、文件或函数，但这里的类型是 {found}"
        );
        return Err(wrong_type(ErrorKind::BadCosts, cause));
    };
    Ok(Costs::open(path)?)
}

/// The cost that `function` gives. An exception of its own reaches the caller as it is.
fn ask<'py>(
    function: &Object<'py>,
    arguments: impl PyCallArgs<'py> + std::fmt::Debug + Copy,
) -> Result<i64> {
    let cost = function.call1(arguments)?;
    cost.extract().map_err(|error: PyErr| {
        let most = Costs::MAX_COST;
        let cause = message!(
            "the function gave {cost:?} for {arguments:?}, but a cost is an int within ±{most}",
            "函数对 {arguments:?} 返回了 {cost:?}，但代价应是 ±{most} 以内的整数"
        );
        match error.is_instance_of::<PyOverflowError>(function.py()) {
            true => Error::new(ErrorKind::BadCosts, cause).into(),
            false => wrong_type(ErrorKind::BadCosts, cause),
        }
    })
}
