//! `ddz.Plans`.

use ddz::{CheapestPlans, Play};
use foldhash::HashMap;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::play::{PyPlay, list_of, new_play};

/// The best plans of a hand, found as they are asked for.
#[pyclass(name = "Plans", module = "ddz")]
pub struct PyPlans {
    plans: CheapestPlans,
    /// The plans are a few plays in many combinations, so each play's object is made once.
    objects: HashMap<Play, Py<PyPlay>>,
}

impl PyPlans {
    pub fn new(plans: CheapestPlans) -> PyPlans {
        PyPlans { plans, objects: HashMap::default() }
    }
}

#[pymethods]
impl PyPlans {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        // `list(plans)` never returns to the interpreter, which would notice Ctrl-C.
        py.check_signals()?;
        let object = |py, play| match self.objects.get(&play) {
            Some(object) => Ok(object.bind(py).clone()),
            None => new_play(py, play).inspect(|new| {
                self.objects.insert(play, new.clone().unbind());
            }),
        };
        self.plans.next().map(|plan| list_of(py, plan, object)).transpose()
    }
}
