//! The labels and descriptions of the board and its cells.

use super::mark;
use crate::engine::search::Proof;
use crate::engine::{RatedMove, Value};
use crate::rules::{Illegal, Layout, Mark, Outcome, Square, SquareSet, Zone};
use crate::state::CellView;

pub fn board(layout: Layout) -> &'static str {
    match layout {
        Layout::Cells | Layout::Tracks => "Tic tac toe board, 3 by 3",
        Layout::Nested => "Ultimate tic tac toe board, 9 by 9",
    }
}

pub fn cell_label(layout: Layout, square: Square, held: Option<Mark>) -> String {
    format!("Row {}, {}", row_and_column(layout, square), held.map_or("empty", mark))
}

pub(super) fn row_and_column(layout: Layout, square: Square) -> String {
    format!("{}, column {}", layout.row(square) + 1, layout.column(square) + 1)
}

/// All that a cell shows besides its mark.
pub fn cell_description(cell: CellView) -> String {
    let mut text = cell.zone.map(|(index, state)| zone(index, state)).unwrap_or_default();
    if let Some(next) = boards(cell.sends_to) {
        text += &format!("Sends the opponent to {next}. ");
    }
    for (applies, words) in [
        (cell.fading, "Fading: this mark goes next. "),
        (cell.aging, "Oldest: this mark goes when its side next moves. "),
        (cell.selected, "Picked. "),
        (cell.target, "Slide here. "),
        (cell.hinted, "Hint. "),
        (cell.winning, "In a completed line. "),
    ] {
        text += if applies { words } else { "" };
    }
    match cell.value.map(|value| (value, moves(value.own_moves().unwrap_or(0)))) {
        Some((Value::Win(_), moves)) => text += &format!("Wins in {moves}. "),
        Some((Value::Loss(_), moves)) => text += &format!("Loses in {moves}. "),
        Some((Value::Draw, _)) => text += "Draws. ",
        None => {}
    }
    match cell.rated.map(|rated| (rated.proof, rated.chance)) {
        Some((Some(Proof::Win), _)) => text += "Wins with best play. ",
        Some((Some(Proof::Loss), _)) => text += "Loses to best play. ",
        Some((Some(Proof::Draw), _)) => text += "Draws. ",
        Some((None, chance)) => text += &format!("Chances: about {chance} out of 100. "),
        None => {}
    }
    text.pop();
    text
}

pub fn value_badge(value: Value) -> String {
    match (value, value.own_moves()) {
        (Value::Win(_), Some(moves)) => format!("▲ {moves}"),
        (_, Some(moves)) => format!("▼ {moves}"),
        (_, None) => "=".into(),
    }
}

pub(crate) fn chance_badge(rated: RatedMove) -> String {
    match rated.proof {
        Some(Proof::Win) => "▲".into(),
        Some(Proof::Loss) => "▼".into(),
        Some(Proof::Draw) => "=".into(),
        None => rated.chance.to_string(),
    }
}

pub(super) fn moves(count: u8) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

pub(super) fn zone(index: u8, state: Zone) -> String {
    let state = match state {
        Zone::InPlay => "in play",
        Zone::Waiting => "not in play",
        Zone::Closed(Outcome::Win(Mark::X)) => "won by X",
        Zone::Closed(Outcome::Win(Mark::O)) => "won by O",
        Zone::Closed(Outcome::Draw) => "drawn",
    };
    format!("The {} board is {state}. ", zone_name(index))
}

pub(super) fn zone_name(index: u8) -> &'static str {
    const NAMES: [&str; 9] = [
        "top left",
        "top middle",
        "top right",
        "middle left",
        "centre",
        "middle right",
        "bottom left",
        "bottom middle",
        "bottom right",
    ];
    NAMES[usize::from(index) % 9]
}

pub(super) fn boards(mut boards: SquareSet) -> Option<String> {
    let first = zone_name(boards.next()?.0);
    Some(if boards.is_empty() { format!("the {first} board") } else { "any open board".into() })
}

pub(super) fn illegal(cause: Illegal) -> String {
    let text = match cause {
        Illegal::Unreadable => "It can't be read as a square.",
        Illegal::OffBoard => "That square is not on the board.",
        Illegal::RoundOver => "The round is already over.",
        Illegal::Occupied => "That square is already taken.",
        Illegal::CentreOpening => "The first piece can't go in the centre.",
        Illegal::MustPlace => "A mark must be placed here, not slid.",
        Illegal::MustSlide => "All pieces are placed: pick one of your own to slide.",
        Illegal::NotYourPiece => "The mover has no piece there.",
        Illegal::NotAdjacent => "A piece slides one step along a line.",
        Illegal::ClosedBoard => "That board is already won or full.",
        Illegal::WrongBoard(index) => {
            return format!("The last move sent play to the {} board.", zone_name(index));
        }
    };
    text.into()
}
