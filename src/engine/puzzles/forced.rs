//! An exact search for short wins. It plays whole rounds, so it sees every draw by repetition.

use crate::rules::{Engine, Game, Mark, Outcome, Round};

/// The most moves that a puzzle may ask for: as far as the search can look without a wait.
pub fn longest_goal(game: Game) -> u8 {
    match game.engine() {
        Engine::Solver => 5,
        Engine::TreeSearch => 3,
        // Those have a prover of their own.
        Engine::Rows => 1,
    }
}

/// Whether `player` wins, whatever the replies, with at most so many more moves of their own.
///
/// The last move can be the opponent's: in Misère it always is.
pub fn wins_within(round: &Round, player: Mark, moves: u8) -> bool {
    if let Some(outcome) = round.outcome() {
        return outcome == Outcome::Win(player);
    }
    let position = round.last();
    let is_players_turn = position.turn() == player;
    if is_players_turn && moves == 0 {
        return false;
    }
    let mut next = position.legal_moves().into_iter().filter_map(|mv| round.with(mv).ok());
    if is_players_turn {
        next.any(|round| wins_within(&round, player, moves - 1))
    } else {
        next.all(|round| wins_within(&round, player, moves))
    }
}

/// How many more moves `player` needs to force a win, unless it is more than `limit`.
pub fn fewest_moves(round: &Round, player: Mark, limit: u8) -> Option<u8> {
    (0..=limit).find(|&moves| wins_within(round, player, moves))
}
