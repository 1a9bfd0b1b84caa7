//! The status, and what is spoken and logged beside it.

use super::board::{only_board, row_and_column, zone};
use super::catalog::{say, sentences};
use super::controls::{game_name, mark};
use super::scores::{entry, name_of, result, who};
use crate::rules::{Game, Move, Position, Round, Zone};
use crate::state::{Event, Names, Status};

pub fn status(status: Status) -> String {
    // Names have no room here.
    let nameless = Names::default();
    let name = |winner| name_of(winner, &nameless);
    match status {
        Status::ToMove(side) => say!("status-to-move", mark = mark(side)),
        Status::YourTurn(side) => say!("status-your-turn", mark = mark(side)),
        Status::Thinking => say!("status-thinking"),
        Status::FriendsTurn => say!("status-friends-turn"),
        Status::RoundOver(None) => say!("status-draw"),
        Status::MatchOver(None) => say!("status-match-drawn"),
        Status::RoundOver(Some(winner)) => {
            say!("status-win", name = name(winner), who = who(winner, &nameless))
        }
        Status::MatchOver(Some(winner)) => {
            say!("status-match-win", name = name(winner), who = who(winner, &nameless))
        }
    }
}

pub fn page_title(game: Game) -> String {
    say!("tab-title-page", game = super::full_name(game))
}

pub fn tab_title(status: &str) -> String {
    say!("tab-title", status = status)
}

/// What "Announce moves" says of an event, with a space after it.
pub fn announcement(event: &Event, current_move: usize) -> String {
    let text = match *event {
        Event::Moved { before, mv } => spoken_move(before, mv),
        Event::RoundStarted => say!("spoken-new-round"),
        Event::PutBack => say!("spoken-put-back"),
        Event::Travelled if current_move == 0 => say!("spoken-at-start"),
        Event::Travelled => say!("spoken-at-move", number = current_move),
        _ => return String::new(),
    };
    text + " "
}

fn spoken_move(before: Position, mv: Move) -> String {
    let place = |square| row_and_column(before.layout(), square);
    let (mark, (row, column)) = (mark(before.turn()), place(mv.to));
    let mut all = vec![match mv.from.map(place) {
        Some((from_row, from_column)) => say!(
            "spoken-slide",
            column = column,
            from_column = from_column,
            from_row = from_row,
            mark = mark,
            row = row
        ),
        None => say!("spoken-move", column = column, mark = mark, row = row),
    }];
    if let Some((row, column)) = before.fading().map(place) {
        all.push(say!("spoken-vanishing", column = column, row = row));
    }
    if let (Some(played), Ok(after)) = (before.zone_of(mv.to), before.play(mv)) {
        let zones = after.zones();
        if let Some(&closed @ Zone::Closed(_)) = zones.get(usize::from(played)) {
            all.push(zone(played, closed));
        }
        let next = Zone::in_play(&zones);
        match only_board(next) {
            Some(board) => all.push(say!("spoken-next-board", board = board)),
            None if next.is_empty() => {}
            None => all.push(say!("spoken-next-anywhere")),
        }
    }
    sentences(&all)
}

/// A line for the developer console.
pub fn log(event: Event, round: &Round) -> Option<String> {
    Some(match event {
        Event::RoundStarted => {
            say!("log-round", game = game_name(round.game()), mark = mark(round.first()))
        }
        Event::Moved { before, mv } => {
            say!("log-move", entry = entry(round.len(), before, mv))
        }
        Event::RoundEnded(outcome) => say!("log-result", result = result(outcome)),
        _ => return None,
    })
}
