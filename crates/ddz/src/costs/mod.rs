//! Plans and moves under a cost for each play.

mod adviser;
mod file;
mod moves;
#[cfg(feature = "open")]
mod open;
mod plans;
mod search;
mod values;

pub use adviser::Adviser;
pub use plans::CheapestPlans;
pub use values::Costs;
