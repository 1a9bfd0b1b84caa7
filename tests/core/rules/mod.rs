mod conformance;
mod known_values;
pub mod rows;
mod small_games;
mod ultimate;
