//! What anyone can see of Ultimate's small boards by looking one move ahead.

use crate::rules::games::Ultimate;
use crate::rules::{Line, Move, Position, SquareSet, Zone};

/// The winning of a small board.
pub struct Capture {
    pub board: u8,
    /// The lines that win it, in squares of the whole board.
    pub lines: Vec<Line>,
}

/// The board that `mv` takes, if any.
pub fn capture(position: Position, mv: Move) -> Option<Capture> {
    let Position::Ultimate(after) = position.after(mv) else { return None };
    let (mover, (board, _)) = (position.turn(), Ultimate::split(mv.to));
    let lines = after.lines_in(board, mover);
    (!lines.is_empty()).then_some(Capture { board: board.0, lines })
}

/// Every capture that the side to move could make at once.
pub fn captures(position: Position) -> Vec<Capture> {
    position.legal_moves().into_iter().filter_map(|mv| capture(position, mv)).collect()
}

/// The opponent's capture that `mv` blocks, if they have no other in that board.
pub fn block(position: Position, mv: Move) -> Option<Capture> {
    let opponent = position.passed();
    let blocked = capture(opponent, mv)?;
    let ways = captures(opponent).iter().filter(|way| way.board == blocked.board).count();
    (ways == 1).then_some(blocked)
}

/// The capture that `mv` leaves its player one mark short of, in a board where they had none.
pub fn new_threat(position: Position, mv: Move) -> Option<Capture> {
    let (board, _) = Ultimate::split(mv.to);
    let threat = |position: Position| {
        let Position::Ultimate(boards) = position else { return None };
        let mut cells = boards.empty(board).map(|cell| Ultimate::join(board, cell));
        cells.find_map(|square| capture(position, Move::place(square)))
    };
    threat(position.after(mv).passed()).filter(|_| threat(position).is_none())
}

/// The boards that the side to move may play in.
pub fn destinations(position: Position) -> SquareSet {
    Zone::in_play(&position.zones())
}
