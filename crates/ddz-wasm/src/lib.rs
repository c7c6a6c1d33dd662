//! WebAssembly bindings, which `web/npm` wraps in a typed interface and whose arguments it checks.
//!
//! Hands go in as text. Plays come out as numbers, and everything else as JSON.

mod arguments;
pub mod catalog;
#[cfg(feature = "game")]
pub mod endgame;
#[cfg(feature = "game")]
pub mod game;
pub mod numbering;
pub mod solver;
pub mod text;

use ddz::Error;
use serde::Serialize;
use wasm_bindgen::prelude::*;

type Fallible<T> = Result<T, Fault>;

/// An error of the library. It is a class of its own, so that JavaScript can tell it from whatever a
/// caller's function throws.
#[wasm_bindgen]
pub struct Fault(Error);

#[wasm_bindgen]
impl Fault {
    /// Its kind, place and messages.
    pub fn into_json(self) -> String {
        json(&self.0)
    }
}

impl<E: Into<Error>> From<E> for Fault {
    fn from(error: E) -> Fault {
        Fault(error.into())
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all keys are text")
}
