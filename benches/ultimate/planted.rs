//! Rounds with a blunder planted in them, for the benchmark and the tests of the review.

use fastrand::Rng;
use tic_tac_toe::engine::search::{Effort, Network, Proof, Search};
use tic_tac_toe::engine::{Level, Rating};
use tic_tac_toe::rules::{Game, Mark, Move, Position, Round};

/// Four times a rating's, so that some blunders are deeper than the review can prove.
const PROVING: Effort = Effort { simulations: 100_000, memory: 30_000_000, ..Effort::RATING };

/// Hardly anything can be proved sooner.
const EARLIEST: usize = 36;

/// A finished round in which one move, whose number is given, is proved to worsen its side's result.
///
/// Medium or Hard plays the other moves, so the blunder has their own mistakes for rivals.
pub fn round_with_blunder(rng: &mut Rng) -> (Round, usize) {
    let level = if rng.bool() { Level::Medium } else { Level::Hard };
    loop {
        let mut round = Round::new(Game::Ultimate, Mark::X);
        let mut number = None;
        while let Some(player) = searched(round.last(), Effort::of(level), rng) {
            let is_due = number.is_none() && round.len() >= EARLIEST;
            let planted = is_due.then(|| blunder(round.last(), rng)).flatten();
            round.play(planted.unwrap_or(Move::place(player.best()))).unwrap();
            number = number.or(planted.map(|_| round.len()));
        }
        if let Some(number) = number {
            return (round, number);
        }
    }
}

/// A rating of every unfinished position, as the worker makes them.
pub fn ratings(round: &Round, rng: &mut Rng) -> Vec<Rating> {
    let rate = |played| {
        let Position::Ultimate(position) = round.position(played) else { return None };
        let mut search = Search::for_rating(&position, Effort::RATING, rng.u64(..))?;
        search.run(u32::MAX);
        Some(search.rating())
    };
    (0..=round.len()).map_while(rate).collect()
}

fn blunder(position: Position, rng: &mut Rng) -> Option<Move> {
    let best = result(position, rng).filter(|&best| best > Proof::Loss)?;
    let mut moves = position.legal_moves();
    rng.shuffle(&mut moves);
    let is_worse = |&mv: &Move| result(position.play(mv).unwrap(), rng).is_some_and(|r| -r < best);
    moves.into_iter().find(is_worse)
}

fn result(position: Position, rng: &mut Rng) -> Option<Proof> {
    searched(position, PROVING, rng)?.proof()
}

fn searched(position: Position, effort: Effort, rng: &mut Rng) -> Option<Search<'static>> {
    let Position::Ultimate(position) = position else { return None };
    let mut search = Search::custom(&position, Network::trained(), effort, rng.u64(..))?;
    search.run(u32::MAX);
    Some(search)
}
