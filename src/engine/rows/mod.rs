//! The engine of Four in a row, Five in a row and Gomoku. `docs/rows.md` explains it.
//!
//! Only its own worker calls it, so nobody else downloads it.

mod accumulator;
mod board;
mod cache;
mod candidates;
mod cells;
mod coaching;
mod deepening;
mod four;
mod knowledge;
mod levels;
pub mod lines;
mod memory;
pub mod network;
mod parameters;
mod prover;
pub mod puzzles;
mod search;
mod shape;
mod transpositions;

pub use accumulator::{Accumulator, SCORE_UNIT};
pub use board::{Board, Side};
pub use cells::Cell;
pub use coaching::Coaching;
pub use deepening::Deepening;
pub use four::Four;
pub use levels::Choosing;
pub use memory::Memory;
pub use network::Network;
pub use prover::{Means, Prover};
pub use search::Search;
pub use shape::Threat;
