//! The computer's play and the coach's reasoning. Randomness comes in as a value.

mod advice;
mod coach;
mod day;
mod dot;
mod exact;
mod level;
mod mistake;
pub mod openings;
mod opponent;
pub mod puzzles;
mod rating;
mod review;
pub mod rows;
pub mod search;
mod small_boards;
mod solver;
mod tactics;
mod threats;
mod turning_points;
mod value;
mod variation;
pub mod worker;

pub use advice::{Advice, Effect, advise};
pub use coach::{Hint, Reason};
pub use day::Day;
pub use exact::exact_values;
pub use level::Level;
pub use mistake::{Mistake, SecondTry, Slip};
pub use opponent::{choose, choose_unaided, expert_moves};
pub use rating::{LONGEST_GUESS, RatedLine, RatedMove, Rating, STUDIED_LINES};
pub use review::mistakes;
pub use solver::{Solution, move_values, symmetry_key};
pub use turning_points::{chances_for_x, costliest, turning_points};
pub use value::Value;
pub use variation::Variation;
