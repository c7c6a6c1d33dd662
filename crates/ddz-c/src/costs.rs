//! Solvers that want the least cost first, and then the fewest plays.

use std::ffi::{c_char, c_void};

use ddz::{Costs, Kind, Rank};

use crate::cards::RankNumber;
use crate::memory::{needed, read_text};
use crate::play::{KindNumber, kind_number};
use crate::solver::{Handle, adviser, make};
use crate::status::{Failure, Status};

/// The cost of the plays with these fields of `ddz_play`. It must return, and so must not throw.
pub type CostFunction = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        kind: KindNumber,
        length: u8,
        rank: RankNumber,
        soft: u8,
    ) -> i64,
>;

/// Makes a solver with the rules of `solver`, and the costs "keep-bombs", "player" or those in the
/// file at a path. The two solvers share their table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_solver_with_costs(
    solver: Option<&Handle>,
    source: *const c_char,
    made: *mut Option<Box<Handle>>,
    error: *mut Failure,
) -> Status {
    make(made, error, || {
        Ok((adviser(solver)?.solver().clone(), Some(Costs::open(read_text(source, "source")?)?)))
    })
}

/// As `ddz_solver_with_costs`, for the text of a cost file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_solver_with_costs_toml(
    solver: Option<&Handle>,
    text: *const c_char,
    made: *mut Option<Box<Handle>>,
    error: *mut Failure,
) -> Status {
    make(made, error, || {
        let solver = adviser(solver)?.solver().clone();
        Ok((solver, Some(Costs::from_toml(read_text(text, "text")?, "custom")?)))
    })
}

/// As `ddz_solver_with_costs`, for a function. This call asks it for every cost, on the calling
/// thread, and then forgets it. `context` is passed on to it, and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ddz_solver_with_cost_function(
    solver: Option<&Handle>,
    cost: CostFunction,
    context: *mut c_void,
    made: *mut Option<Box<Handle>>,
    error: *mut Failure,
) -> Status {
    make(made, error, || {
        let (solver, cost) = (adviser(solver)?.solver(), needed(cost, "cost")?);
        let ask = |kind: Kind, length: usize, rank: Rank, soft: bool| {
            cost(context, kind_number(kind), length as u8, rank as u8, soft.into())
        };
        let costs =
            Costs::from_fn(solver.rules(), |kind, length, rank| ask(kind, length, rank, false))?;
        Ok((solver.clone(), Some(costs.with_soft_bombs(|rank| ask(Kind::Bomb, 1, rank, true))?)))
    })
}
