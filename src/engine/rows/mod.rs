//! The engine of Four in a row, Five in a row and Gomoku. `docs/rows.md` explains it.
//!
//! Only its own worker calls it, so nobody else downloads it.

mod board;
mod cells;
mod coaching;
mod deepening;
mod knowledge;
mod levels;
mod memory;
mod prover;
pub mod puzzles;
mod search;
mod shape;

pub use board::{Board, Side};
pub use cells::Cell;
pub use coaching::Coaching;
pub use deepening::Deepening;
pub use knowledge::{FEATURES, Knowledge, Use, features, fitted};
pub use levels::Choosing;
pub use prover::{Means, Prover};
pub use shape::Threat;
