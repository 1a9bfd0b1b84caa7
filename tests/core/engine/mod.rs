mod coach;
mod day;
mod levels;
mod minimax;
mod puzzle_proofs;
mod puzzles;
mod search;
mod solver;
