//! Real play: the computer against itself.

use fastrand::Rng;
use tic_tac_toe::engine::search::Search;
use tic_tac_toe::engine::{Level, choose};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Engine, Game, Mark, Move, Position, Round};

/// A whole round between two levels picked at random.
pub fn round(game: Game, rng: &mut Rng) -> Round {
    // Ultimate's Expert is too slow for thousands of rounds.
    let able: Vec<Level> = Level::all()
        .filter(|&level| game.engine() == Engine::Solver || level != Level::Expert)
        .collect();
    let levels = Mark::BOTH.map(|_| able[rng.usize(..able.len())]);
    let mut round = Round::new(game, Mark::X);
    while let Some(mv) = next_move(&round, levels[round.len() % 2], rng) {
        round.play(mv).expect("the computer plays legal moves");
    }
    round
}

fn next_move(round: &Round, level: Level, rng: &mut Rng) -> Option<Move> {
    let Position::Ultimate(position) = round.last() else {
        return choose(round, level, rng);
    };
    let mut search = Search::new(&position, level, rng.u64(..))?;
    search.run(u32::MAX);
    Some(Move::place(search.best()))
}
