//! The labels and descriptions of the board and its cells.

use super::catalog::{say, sentences, text};
use super::controls::mark;
use crate::engine::search::Proof;
use crate::engine::{RatedMove, Value};
use crate::rules::{Illegal, Layout, Mark, Outcome, Position, Square, SquareSet, Zone};
use crate::state::view::CellView;

pub fn board(layout: Layout) -> String {
    match layout {
        Layout::Cells | Layout::Open { .. } | Layout::Tracks => say!("grid", side = layout.side()),
        Layout::Nested => say!("grid-ultimate"),
    }
}

/// Every mark's square, for a picture that has no cells.
pub fn position(position: Position) -> String {
    let held = Mark::BOTH.map(|side| {
        let squares =
            Vec::from_iter(position.held_by(side).map(|it| position.layout().notation(it)));
        let list = squares.join(text!("between-items"));
        if list.is_empty() { list } else { say!("lab-holds", mark = mark(side), squares = list) }
    });
    Some(sentences(&held)).filter(|said| !said.is_empty()).unwrap_or(say!("lab-holds-none"))
}

pub fn cell_label(layout: Layout, square: Square, held: Option<Mark>) -> String {
    let (row, column) = row_and_column(layout, square);
    match held {
        Some(side) => say!("cell-marked", column = column, mark = mark(side), row = row),
        None => say!("cell-empty", column = column, row = row),
    }
}

pub(super) fn row_and_column(layout: Layout, square: Square) -> (u8, u8) {
    (layout.row(square) + 1, layout.column(square) + 1)
}

/// All that a cell shows besides its mark.
pub fn cell_description(cell: CellView, is_winning: bool) -> String {
    let mut all = Vec::from_iter(cell.zone.map(|(index, state)| zone(index, state)));
    if !cell.sends_to.is_empty() {
        all.push(match only_board(cell.sends_to) {
            Some(board) => say!("cell-sends-to", board = board),
            None => say!("cell-sends-anywhere"),
        });
    }
    for (applies, words) in [
        (cell.fading, text!("cell-fading")),
        (cell.aging, text!("cell-aging")),
        (cell.selected, text!("cell-picked")),
        (cell.target, text!("cell-target")),
        (cell.hinted, text!("cell-hinted")),
        (cell.better, text!("cell-better")),
        (is_winning, text!("cell-winning")),
    ] {
        all.extend(applies.then(|| words.into()));
    }
    let steps = cell.steps.into_iter().flat_map(|steps| steps.all());
    all.extend(steps.map(|(number, side)| say!("cell-step", mark = mark(side), number = number)));
    all.extend(cell.number.map(|number| say!("cell-number", number = number)));
    all.extend(cell.value.map(|value| match (value, value.own_moves()) {
        (Value::Win(_), Some(moves)) => say!("cell-wins-in", count = moves),
        (_, Some(moves)) => say!("cell-loses-in", count = moves),
        (_, None) => say!("cell-draws"),
    }));
    all.extend(cell.rated.filter(|_| cell.value.is_none()).map(|rated| match rated.proof {
        Some(Proof::Win) => say!("cell-wins"),
        Some(Proof::Loss) => say!("cell-loses"),
        Some(Proof::Draw) => say!("cell-draws"),
        None => say!("cell-chance", chance = rated.chance),
    }));
    let runs = (0..).zip(cell.around).filter_map(|(side, run)| {
        let (held, number) = run?;
        Some(say!("around-run", mark = mark(held), number = number, side = side_name(side)))
    });
    let runs = runs.collect::<Vec<_>>().join(text!("between-items"));
    all.extend((!runs.is_empty()).then(|| say!("cell-around", runs = runs)));
    sentences(&all)
}

fn side_name(index: u8) -> &'static str {
    match index {
        0 => text!("around-0"),
        1 => text!("around-1"),
        2 => text!("around-2"),
        3 => text!("around-3"),
        4 => text!("around-4"),
        5 => text!("around-5"),
        6 => text!("around-6"),
        _ => text!("around-7"),
    }
}

pub fn value_badge(value: Value) -> String {
    match (value, value.own_moves()) {
        (Value::Win(_), Some(moves)) => format!("▲ {moves}"),
        (_, Some(moves)) => format!("▼ {moves}"),
        (_, None) => "=".into(),
    }
}

pub fn chance_badge(rated: RatedMove) -> String {
    match rated.proof {
        Some(Proof::Win) => "▲".into(),
        Some(Proof::Loss) => "▼".into(),
        Some(Proof::Draw) => "=".into(),
        None => rated.chance.to_string(),
    }
}

pub(super) fn zone(index: u8, state: Zone) -> String {
    let board = board_name(index);
    match state {
        Zone::InPlay => say!("zone-in-play", board = board),
        Zone::Waiting => say!("zone-waiting", board = board),
        Zone::Closed(Outcome::Win(side)) => say!("zone-won", board = board, mark = mark(side)),
        Zone::Closed(Outcome::Draw) => say!("zone-drawn", board = board),
    }
}

pub(super) fn board_name(index: u8) -> &'static str {
    match index {
        0 => text!("board-0"),
        1 => text!("board-1"),
        2 => text!("board-2"),
        3 => text!("board-3"),
        4 => text!("board-4"),
        5 => text!("board-5"),
        6 => text!("board-6"),
        7 => text!("board-7"),
        _ => text!("board-8"),
    }
}

/// The name of the small board that must be played, unless there is a choice.
pub(super) fn only_board(mut boards: SquareSet) -> Option<&'static str> {
    let first = boards.next()?;
    boards.is_empty().then(|| board_name(first.0))
}

pub(super) fn illegal(cause: Illegal) -> String {
    match cause {
        Illegal::Unreadable => say!("refused-unreadable"),
        Illegal::OffBoard => say!("refused-off-board"),
        Illegal::RoundOver => say!("refused-round-over"),
        Illegal::Occupied => say!("refused-occupied"),
        Illegal::CentreOpening => say!("refused-centre"),
        Illegal::MustPlace => say!("refused-must-place"),
        Illegal::MustSlide => say!("refused-must-slide"),
        Illegal::NotYourPiece => say!("refused-no-piece"),
        Illegal::NotAdjacent => say!("refused-too-far"),
        Illegal::ClosedBoard => say!("refused-closed-board"),
        Illegal::WrongBoard(index) => say!("refused-wrong-board", board = board_name(index)),
    }
}
