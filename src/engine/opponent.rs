//! The four levels, for the games that are solved.

use fastrand::Rng;

use super::tactics::{caution, winning_moves};
use super::{Level, Solution, Value, move_values};
use crate::rules::{Move, Round};

/// Of a hundred moves, how many Hard plays perfectly. It plays the rest as Medium would.
const HARD_PERFECT_PERCENT: u8 = 85;

/// The computer's move at the end of `round`, if the round is unfinished.
pub fn choose(round: &Round, level: Level, rng: &mut Rng) -> Option<Move> {
    let moves = match level {
        Level::Easy => best(round, &|_, value| (within(1, value), 0)),
        Level::Hard if rng.u8(..100) < HARD_PERFECT_PERCENT => {
            best(round, &|mv, value| (value.rank(), caution(round.last(), mv)))
        }
        // Three plies is one reply and, where a line loses, the move that it forces.
        Level::Medium | Level::Hard => best(round, &|mv, value| {
            let sight = if matches!(value, Value::Win(_)) { 2 } else { 3 };
            (within(sight, value), caution(round.last(), mv))
        }),
        Level::Expert => expert_moves(round),
    };
    rng.choice(moves)
}

/// Every move that Expert might play.
pub fn expert_moves(round: &Round) -> Vec<Move> {
    let position = round.last();
    let solution = Solution::of(round.game());
    best(round, &|mv, value| match value {
        _ if round.is_empty() => (value.result(), 0),
        Value::Draw => {
            let ends = round.with(mv).is_ok_and(|next| next.outcome().is_some());
            let traps = solution.filter(|_| !ends).map(|s| s.trap_chance(&position.after(mv)));
            (0, traps.unwrap_or(0) as i32)
        }
        _ => (value.rank(), caution(position, mv)),
    })
}

/// A sensible move in any game, with neither solver nor search: for when a search has failed.
pub fn choose_unaided(round: &Round, rng: &mut Rng) -> Option<Move> {
    let position = round.last();
    let wins = winning_moves(position);
    let score = |mv| (i32::from(wins.contains(&mv)), caution(position, mv));
    let scored = round.legal_moves().into_iter().map(|mv| (mv, score(mv)));
    rng.choice(highest(scored.collect()))
}

/// Compared by its first part; the second breaks ties.
type Score = (i32, i32);

/// The moves that score highest.
pub(super) fn best(round: &Round, score: &dyn Fn(Move, Value) -> Score) -> Vec<Move> {
    let scored = move_values(round).into_iter().map(|(mv, value)| (mv, score(mv, value)));
    highest(scored.collect())
}

fn highest(scored: Vec<(Move, Score)>) -> Vec<Move> {
    let top = scored.iter().map(|&(_, score)| score).max();
    scored.iter().filter(|&&(_, score)| Some(score) == top).map(|&(mv, _)| mv).collect()
}

/// A value's rank to a player who sees only so many plies ahead.
fn within(sight: u8, value: Value) -> i32 {
    if value.plies().is_some_and(|plies| plies <= sight) { value.rank() } else { 0 }
}
