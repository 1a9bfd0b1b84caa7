//! The scoreboard, the match and the history.

use super::status::player;
use super::{ROUND, mark, setting};
use crate::rules::{Mark, Move, Outcome, Position};
use crate::state::{Player, Profile, Seating, Setting};

pub fn score_label(side: Mark, holder: Player) -> String {
    match holder {
        Player::Mark(_) => mark(side).into(),
        _ => format!("{} · {}", player(holder), mark(side)),
    }
}

/// Who holds a mark: a name, a level or "You", with the mark after it.
pub(crate) fn seat_label(side: Mark, seating: Seating, names: &Profile) -> String {
    let holder = seating.player(side);
    let name = match (holder, seating.level(), names.name(side)) {
        (Player::Computer, Some(level), _) => setting(Setting::Level(level)),
        (Player::Mark(_) | Player::Friend, _, Some(name)) => isolated(name),
        (Player::Friend, ..) => "Friend".into(),
        _ => return score_label(side, holder),
    };
    format!("{name} · {}", mark(side))
}

pub(super) fn named(who: Player, names: &Profile) -> String {
    let name = if let Player::Mark(side) = who { names.name(side) } else { None };
    name.map_or(player(who).into(), isolated)
}

/// A name that runs from right to left would otherwise turn the words around it.
pub(super) fn isolated(name: &str) -> String {
    const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
    let may_turn = name.chars().any(|letter| letter >= FIRST_RIGHT_TO_LEFT);
    if may_turn { format!("\u{2068}{name}\u{2069}") } else { name.into() }
}

pub(crate) fn pieces_left(count: usize) -> String {
    format!("{count} left to place")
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
