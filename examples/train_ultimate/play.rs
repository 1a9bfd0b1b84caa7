//! Rounds in which the search plays itself, and what each position turned out to be worth.

use fastrand::Rng;
use tic_tac_toe::engine::Level;
use tic_tac_toe::engine::search::{Board, Effort, Network, Search};
use tic_tac_toe::rules::games::Ultimate;
use tic_tac_toe::rules::{Mark, Move, Rules};

use crate::training::{Turn, targets};

/// A round's positions share its luck, so many quick rounds teach more than a few careful ones.
const SIMULATIONS: u32 = 40;

/// A search meets many bad moves, so the rounds need some.
const RANDOM_OPENING_MOVES: usize = 4;
const RANDOM_MOVE_PERCENT: u8 = 4;

pub fn round(network: &Network, rng: &mut Rng) -> Vec<(Board, f32)> {
    let effort = Effort { simulations: SIMULATIONS, blur: 0.03, ..Effort::of(Level::Expert) };
    let mut position = Ultimate::new(Mark::X);
    let mut turns = Vec::new();
    while let Some(mut search) = Search::custom(&position, network, effort, rng.u64(..)) {
        search.run(SIMULATIONS);
        let is_random = turns.len() < RANDOM_OPENING_MOVES || rng.u8(..100) < RANDOM_MOVE_PERCENT;
        turns.push(Turn { position: Board::from(&position), value: search.value(), is_random });
        let random_move = rng.choice(position.open_moves()).filter(|_| is_random);
        position.apply(random_move.unwrap_or(Move::place(search.best())));
    }
    let unproved = targets(turns).filter(|(board, _)| board.plain_result().is_none());
    // Half are kept, to halve the memory. The network speaks for the side that has just moved.
    unproved.filter(|_| rng.bool()).map(|(board, target)| (board, -target)).collect()
}
