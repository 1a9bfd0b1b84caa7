//! Rounds in which the search plays itself, and what each position turned out to be worth.

use fastrand::Rng;
use tic_tac_toe::engine::Level;
use tic_tac_toe::engine::search::{Board, Effort, Network, Search};
use tic_tac_toe::rules::games::Ultimate;
use tic_tac_toe::rules::{Mark, Move, Rules};

use crate::training::{Turn, targets};

const SIMULATIONS: u32 = 150;

/// A search meets many bad moves, so the rounds need some.
const RANDOM_OPENING_MOVES: usize = 4;
const RANDOM_MOVE_PERCENT: u8 = 8;

pub fn round(network: &Network, rng: &mut Rng) -> Vec<(Board, f32)> {
    let effort = Effort { simulations: SIMULATIONS, ..Effort::of(Level::Expert) };
    let mut position = Ultimate::new(Mark::X);
    let mut turns = Vec::new();
    while let Some(mut search) = Search::custom(&position, network, effort, rng.u64(..)) {
        search.run(SIMULATIONS);
        let is_random = turns.len() < RANDOM_OPENING_MOVES || rng.u8(..100) < RANDOM_MOVE_PERCENT;
        turns.push(Turn { position: Board::from(&position), value: search.value(), is_random });
        let random_move = rng.choice(position.open_moves()).filter(|_| is_random);
        position.apply(random_move.unwrap_or(Move::place(search.best())));
    }
    targets(turns).filter(|(board, _)| board.plain_result().is_none()).collect()
}
