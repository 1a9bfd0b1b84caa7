//! The status, and what is spoken and logged beside it.

use super::board::{boards, row_and_column, zone};
use super::scores::result;
use super::{TITLE, entry, mark, setting};
use crate::rules::{Move, Position, Zone};
use crate::state::{Event, Player, Setting, State, Status};

pub fn status(status: Status) -> String {
    match status {
        Status::ToMove(side) => format!("{} to move", mark(side)),
        Status::YourTurn(side) => format!("Your turn — {}", mark(side)),
        Status::Thinking => "Computer is thinking…".into(),
        Status::FriendsTurn => "Waiting for your friend…".into(),
        Status::RoundOver(None) => "It's a draw.".into(),
        Status::MatchOver(None) => "The match is drawn.".into(),
        Status::RoundOver(Some(winner)) => victory(winner, ""),
        Status::MatchOver(Some(winner)) => victory(winner, " the match"),
    }
}

fn victory(winner: Player, prize: &str) -> String {
    let (verb, stop) = match winner {
        Player::You => ("win", "!"),
        Player::Computer | Player::Friend => ("wins", "."),
        Player::Mark(_) => ("wins", "!"),
    };
    format!("{} {verb}{prize}{stop}", player(winner))
}

pub(super) fn player(player: Player) -> &'static str {
    match player {
        Player::You => "You",
        Player::Computer => "Computer",
        Player::Friend => "Your friend",
        Player::Mark(side) => mark(side),
    }
}

pub fn tab_title(status: &str) -> String {
    format!("{status} · {TITLE}")
}

/// What "Announce moves" says of an event, with a space after it.
pub fn announcement(event: &Event, current_move: usize) -> String {
    match *event {
        Event::Moved { before, mv } => spoken_move(before, mv),
        Event::RoundStarted | Event::Rematched => "New round. ".into(),
        Event::PutBack => "Piece put back. ".into(),
        Event::Travelled if current_move == 0 => "At the start. ".into(),
        Event::Travelled => format!("At move {current_move}. "),
        _ => String::new(),
    }
}

fn spoken_move(before: Position, mv: Move) -> String {
    let place = |square| format!("row {}", row_and_column(before.layout(), square));
    let from = mv.from.map(|from| place(from) + " to ").unwrap_or_default();
    let mut text = format!("{}, {from}{}. ", mark(before.turn()), place(mv.to));
    if let Some(gone) = before.fading() {
        text += &format!("The mark at {} goes. ", place(gone));
    }
    if let (Some(played), Ok(after)) = (before.zone_of(mv.to), before.play(mv)) {
        let zones = after.zones();
        if let Some(&closed @ Zone::Closed(_)) = zones.get(usize::from(played)) {
            text += &zone(played, closed);
        }
        if let Some(next) = boards(Zone::in_play(&zones)) {
            text += &format!("Next: {next}. ");
        }
    }
    text
}

/// A line for the developer console.
pub fn log(event: &Event, state: &State) -> Option<String> {
    let round = &state.history.round;
    Some(match *event {
        Event::RoundStarted | Event::Rematched => {
            format!(
                "New round of {}: {} starts",
                setting(Setting::Game(round.game())),
                mark(round.first())
            )
        }
        Event::Moved { before, mv } => format!("Move {}", entry(state.current_move, before, mv)),
        Event::RoundEnded(outcome) => format!("Result: {}", result(outcome)),
        _ => return None,
    })
}
