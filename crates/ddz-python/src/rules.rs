//! `ddz.Rules`, and what presets and settings mean.

use std::path::PathBuf;

use ddz::bindings::{Argument, message};
use ddz::{ErrorKind, Preset, Rules, Setting, Solver, Value};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping};

use crate::Object;
use crate::error::{Result, type_name, wrong_type};

/// A rule set, as a value that does not change.
///
/// `base` is a preset's name, a rule file, a compiled table or other `Rules`. `settings` change it,
/// by the keys of a rule file: `Rules("rlcard", {"chains.pair.shortest": 2}, name="house")`.
#[pyclass(name = "Rules", module = "ddz", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyRules(pub Rules);

/// The solver for `Rules`, or for the name or the path of some.
pub fn solver_for(rules: &Object) -> Result<Solver> {
    match rules.cast::<PyRules>() {
        Ok(rules) => Ok(Solver::new(rules.get().0.clone())),
        Err(_) => Ok(Solver::open(rules.extract::<PathBuf>()?)?),
    }
}

fn value_of(setting: Setting, value: &Object) -> Result<Value> {
    let read = value.extract().map(Value::Flag).or_else(|_| value.extract().map(Value::Number));
    read.map_err(|_| {
        let found = type_name(value);
        let cause = message!(
            "{setting} takes a bool or a small int, but this is of type {found}",
            "{setting} 应是布尔值或较小的整数，但它的类型是 {found}"
        );
        wrong_type(ErrorKind::BadRules, cause).in_argument(Argument::Rules)
    })
}

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (base = None, settings = None, *, name = None))]
    fn new(
        base: Option<&Object>,
        settings: Option<&Bound<PyMapping>>,
        name: Option<&str>,
    ) -> Result<PyRules> {
        let mut builder = match base {
            Some(base) => solver_for(base)?.rules().to_builder(),
            None => Rules::builder(),
        };
        for item in settings.map(|settings| settings.items()).transpose()?.into_iter().flatten() {
            let (key, value): (String, Object) = item.extract()?;
            let setting: Setting = key.parse()?;
            builder = builder.set(setting, value_of(setting, &value)?);
        }
        if let Some(name) = name {
            builder = builder.name(name);
        }
        Ok(PyRules(builder.build()?))
    }

    /// The rules in the text of a rule file.
    #[staticmethod]
    pub fn from_toml(text: &str) -> Result<PyRules> {
        Ok(PyRules(Rules::from_toml(text, "custom")?))
    }

    /// The text of a rule file with these rules.
    fn to_toml(&self) -> String {
        self.0.to_toml()
    }

    /// What the rule set is called.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// A new dict of the settings by their keys, without those of plays that are not allowed.
    #[getter]
    fn settings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let settings = PyDict::new(py);
        for (setting, value) in self.0.settings() {
            let value = match value {
                Value::Flag(flag) => flag.into_bound_py_any(py)?,
                Value::Number(number) => number.into_bound_py_any(py)?,
            };
            settings.set_item(setting.key(), value)?;
        }
        Ok(settings)
    }

    fn __repr__(&self) -> String {
        format!("<ddz.Rules {}>", self.name())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (String,))> {
        Ok((py.get_type::<PyRules>().getattr("from_toml")?, (self.to_toml(),)))
    }
}

/// What a preset allows, in one plain line for players. `language` is "en" or "zh".
#[pyfunction]
#[pyo3(signature = (name, language = "en"))]
pub fn describe_preset(name: &str, language: &str) -> Result<&'static str> {
    Ok(name.parse::<Preset>()?.describe(language.parse()?))
}

/// What a setting of `Rules` means, in a few words. `language` is "en" or "zh".
#[pyfunction]
#[pyo3(signature = (key, language = "en"))]
pub fn describe_setting(key: &str, language: &str) -> Result<&'static str> {
    Ok(key.parse::<Setting>()?.describe(language.parse()?))
}
