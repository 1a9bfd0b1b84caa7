mod coach;
mod levels;
mod minimax;
mod search;
mod solver;
