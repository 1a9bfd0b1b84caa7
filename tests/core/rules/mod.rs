mod conformance;
mod known_values;
mod small_games;
mod ultimate;
