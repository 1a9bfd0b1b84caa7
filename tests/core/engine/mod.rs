mod advice;
mod coach;
mod day;
mod four;
mod levels;
mod minimax;
mod oracle;
#[path = "../../../benches/ultimate/planted.rs"]
mod planted;
mod puzzle_proofs;
mod puzzles;
mod ratings;
pub mod row_proofs;
mod rows;
pub mod search;
mod solver;
mod truth;
