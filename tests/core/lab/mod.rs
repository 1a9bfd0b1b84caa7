mod addresses;
mod menace;
mod minimax;
mod proofs;
