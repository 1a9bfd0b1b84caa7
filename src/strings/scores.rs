//! The scoreboard, the match and the history.

use super::catalog::{GAP, around_gap, say, text};
use super::controls::{character, mark};
use crate::rules::{Mark, Move, Outcome, Position};
use crate::state::{Names, Player, Seating, TableKind};

/// Who holds a mark, in three parts: what comes before a name, a level or "You", that, and what
/// comes after it. The mark is not in the middle, which is cut short when there is no room.
pub fn seat_label(side: Mark, seating: Seating, names: &Names) -> [String; 3] {
    let name = match (seating.player(side), &names.people[side]) {
        (_, Some(name)) => isolated(name),
        (Player::Mark(_), None) => return ["", mark(side), ""].map(String::from),
        (Player::Friend, None) => say!("seat-friend"),
        (Player::You, None) => say!("seat-you"),
        (Player::Computer, None) => names.level.map_or(text!("seat-computer"), character).into(),
    };
    let (before, after) = around_gap(&say!("seat", mark = mark(side), name = GAP));
    [before, name, after]
}

/// The key by which a message chooses its sentence about a player.
pub(super) fn who(player: Player, names: &Names) -> &'static str {
    match player {
        Player::You => "you",
        Player::Computer if names.level.is_none() => "computer",
        Player::Friend if names.friend.is_none() => "friend",
        _ => "name",
    }
}

/// What a player is called, if they have no sentences of their own.
pub(super) fn name_of(player: Player, names: &Names) -> String {
    match player {
        Player::Mark(side) => names.people[side].as_deref().map_or(mark(side).into(), isolated),
        Player::Computer => names.level.map(character).unwrap_or_default().into(),
        Player::Friend => names.friend.as_deref().map_or(say!("live-your-friend"), isolated),
        Player::You => String::new(),
    }
}

/// A name that runs from right to left would otherwise turn the words around it.
pub fn isolated(name: &str) -> String {
    const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
    let may_turn = name.chars().any(|letter| letter >= FIRST_RIGHT_TO_LEFT);
    if may_turn { format!("\u{2068}{name}\u{2069}") } else { name.into() }
}

pub fn match_sign(outcome: Option<Outcome>) -> &'static str {
    outcome.map_or("", |outcome| outcome.winner().map_or("=", mark))
}

pub fn match_round(number: u8, outcome: Option<Outcome>) -> String {
    let result = outcome.map_or(say!("result-not-played"), result);
    say!("round-result", number = number, result = result)
}

pub fn entry(number: usize, before: Position, mv: Move) -> String {
    say!("entry", mark = mark(before.turn()), move = mv.notation(before.layout()), number = number)
}

/// `round` is the round's number, at a table whose rounds have them.
pub fn entry_result(table: TableKind, round: Option<u32>, outcome: Outcome) -> String {
    match round {
        Some(number) => say!("round-result", number = number, result = result(outcome)),
        None if table == TableKind::Shared => say!("round-result-shared", result = result(outcome)),
        None => say!("round-result-alone", result = result(outcome)),
    }
}

pub(super) fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(side) => say!("result-won", mark = mark(side)),
        Outcome::Draw => say!("result-draw"),
    }
}
