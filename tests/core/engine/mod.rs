mod coach;
mod levels;
mod minimax;
mod solver;
