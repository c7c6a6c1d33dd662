//! Making and freeing a solver.

use std::ffi::c_char;

use ddz::{Adviser, Costs, Rules, Solver, Table};

use crate::memory::{self, answer_or_zero, needed, read_text};
use crate::status::{Failure, Fault, Status};

/// Answers hands under one rule set, and perhaps costs. It never changes, so threads can share it.
///
/// A call that makes one stores null if it fails. Free each with `ddz_solver_free`, in any order.
pub struct Handle {
    pub(crate) adviser: Adviser,
}

// C shares it between threads, where the compiler cannot see.
const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    is_shared::<Handle>()
};

/// What a caller's solver is, unless it is null.
#[inline(always)]
pub fn adviser(solver: Option<&Handle>) -> Result<&Adviser, Fault> {
    Ok(&needed(solver, "solver")?.adviser)
}

#[inline(always)]
pub fn rules(solver: Option<&Handle>) -> Result<&Rules, Fault> {
    Ok(adviser(solver)?.solver().rules())
}

/// The body of each function that makes a solver.
pub unsafe fn make(
    made: *mut Option<Box<Handle>>,
    error: *mut Failure,
    parts: impl FnOnce() -> Result<(Solver, Option<Costs>), Fault>,
) -> Status {
    answer_or_zero((made, "made"), error, || {
        let (solver, costs) = parts()?;
        Ok(Some(Box::new(Handle { adviser: Adviser::new(solver, costs) })))
    })
}

/// Makes the solver for a preset's name, or for the path of a rule file or of a compiled table.
/// "rlcard" is the ordinary game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_solver_open(
    source: *const c_char,
    made: *mut Option<Box<Handle>>,
    error: *mut Failure,
) -> Status {
    make(made, error, || Ok((Solver::open(read_text(source, "source")?)?, None)))
}

/// Makes the solver for the text of a rule file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_solver_from_toml(
    text: *const c_char,
    made: *mut Option<Box<Handle>>,
    error: *mut Failure,
) -> Status {
    make(made, error, || {
        let rules = Rules::from_toml(read_text(text, "text")?, "custom")?;
        Ok((Solver::new(rules), None))
    })
}

/// Makes the solver for the bytes of a table that `ddz compile` wrote. It copies them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_solver_from_table(
    bytes: *const u8,
    length: usize,
    made: *mut Option<Box<Handle>>,
    error: *mut Failure,
) -> Status {
    make(made, error, || {
        let table = Table::from_bytes(memory::array(bytes, length, "bytes")?)?;
        Ok((Solver::from_table(table), None))
    })
}

/// Frees a solver that no thread is using. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn ddz_solver_free(solver: Option<Box<Handle>>) {
    drop(solver);
}

/// The library's version, such as "1.2.3". The text lasts for as long as the library is loaded.
#[unsafe(no_mangle)]
pub extern "C" fn ddz_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
