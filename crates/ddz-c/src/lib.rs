//! The C library. Its doc comments become `include/ddz.h`, so they use the names that C sees.
//!
//! Every input is a plain number, or a struct of them, and is checked before the library sees it.
//! The caller's memory comes as raw pointers, because references would promise that no two overlap.
//! Each function reads its inputs, finds its answer, and only then writes.
//!
//! Conversions are always inlined. Otherwise their fields go through memory one by one and are read
//! back as a whole, which stalls the processor for longer than a move takes to find.
//!
//! # Safety
//!
//! All functions share one contract. A pointer is null, or aligned and valid for as many items as
//! the call states. Text ends with a zero byte. The arrays of a batch do not overlap each other.
//! The exported functions do nothing unsafe but pass that contract on to `memory`.
#![allow(unsafe_code, unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

// The header follows this order.
mod cards;
mod field;
mod memory;
mod play;
mod status;

mod solver;

mod costs;
mod rules;

mod counts;
mod moves;
mod plans;
mod readings;

mod buttons;
mod game;

mod endgame;

#[cfg(test)]
mod tests;
