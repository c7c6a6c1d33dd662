//! Python bindings. They convert arguments and results; every answer comes from the `ddz` crate.
//!
//! Imports point one way: `error`, `memory`, `workers` and `arrays` know nothing of the classes;
//! then come `hand`, `play`, the readers of arguments, `move_batch` and `solver`, and last the game.

mod against;
mod arrays;
mod collector;
mod column;
mod convert;
mod costs;
mod endgame;
mod error;
mod game;
mod game_batch;
mod hand;
mod hands;
mod memory;
mod move_batch;
mod plans;
mod play;
mod proof;
mod rules;
mod seats;
mod solver;
mod wild;
mod workers;

use pyo3::prelude::*;

type Object<'py> = Bound<'py, PyAny>;

#[pymodule]
mod _ddz {
    use ddz::Preset;
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    use crate::{arrays, move_batch, play, solver};
    #[pymodule_export]
    use crate::{
        convert::{from_numbers, from_rlcard_ids},
        convert::{to_counts, to_features, to_numbers, to_rlcard_ids, to_text},
        endgame::PyEndgame,
        error::exception::Error,
        game::PyGame,
        game_batch::{game_batch, hint_batch},
        hand::{PyCards, PyHand},
        move_batch::PyMoveBatch,
        plans::PyPlans,
        play::{PyHint, PyMove, PyPlay, assign},
        rules::{PyRules, describe_preset, describe_setting},
        solver::PySolver,
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        arrays::load_numpy(module.py())?;
        // Pickles name these. Unlike `add`, `setattr` leaves them out of `__all__`.
        module.setattr("_unpickle_play", wrap_pyfunction!(play::unpickle_play, module)?)?;
        module.setattr("_unpickle_solver", wrap_pyfunction!(solver::unpickle_solver, module)?)?;
        module.setattr("_restore_play", wrap_pyfunction!(solver::restore_play, module)?)?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("KINDS", PyTuple::new(module.py(), move_batch::kind_names())?)?;
        module.add("PRESETS", PyTuple::new(module.py(), Preset::ALL.map(Preset::name))?)
    }
}
