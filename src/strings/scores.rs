//! The scoreboard, the match and the history.

use super::status::player;
use super::{ROUND, mark};
use crate::rules::{Mark, Move, Outcome, Position};
use crate::state::Player;

pub fn score_label(side: Mark, holder: Player) -> String {
    match holder {
        Player::Mark(_) => mark(side).into(),
        _ => format!("{} · {}", player(holder), mark(side)),
    }
}

pub fn match_sign(outcome: Option<Outcome>) -> &'static str {
    outcome.map_or("", |outcome| outcome.winner().map_or("=", mark))
}

pub fn match_round(number: u8, outcome: Option<Outcome>) -> String {
    format!("{ROUND}{number}: {}", outcome.map_or("not played", result))
}

pub fn entry(number: usize, before: Position, mv: Move) -> String {
    format!("{number}. {} {}", mark(before.turn()), mv.notation(before.layout()))
}

/// `round` is the round's number, which one from a link doesn't have.
pub fn entry_result(round: Option<u32>, outcome: Outcome) -> String {
    match round {
        Some(number) => format!("{ROUND}{number}: {}", result(outcome)),
        None => format!("Shared round: {}", result(outcome)),
    }
}

pub(super) fn result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(Mark::X) => "X won",
        Outcome::Win(Mark::O) => "O won",
        Outcome::Draw => "a draw",
    }
}
