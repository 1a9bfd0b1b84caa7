//! The computer's play and the coach's reasoning. Randomness comes in as a value.

mod coach;
mod day;
mod level;
mod opponent;
pub mod puzzles;
mod review;
pub mod search;
mod solver;
mod tactics;
mod value;

pub use coach::{Hint, Reason, hint};
pub use day::Day;
pub use level::Level;
pub use opponent::{choose, choose_unaided, expert_moves};
pub use review::{Mistake, Slip, mistakes};
pub use solver::{Solution, is_solved, move_values};
pub use value::Value;
