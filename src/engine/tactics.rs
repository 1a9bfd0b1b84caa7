//! What anyone can see by looking one move ahead.

use crate::rules::{Line, Move, Outcome, Position};

/// The moves that win at once for the side to move.
pub fn winning_moves(position: Position) -> Vec<Move> {
    let win = Some(Outcome::Win(position.turn()));
    let mut moves = position.legal_moves();
    moves.retain(|&mv| position.after(mv).outcome() == win);
    moves
}

/// The lines that the side to move could win with at once.
pub fn open_lines(position: Position) -> Vec<Line> {
    distinct(winning_moves(position).into_iter().flat_map(|mv| position.after(mv).strikes()))
}

/// Each line once, in the order that they came.
pub fn distinct(all: impl Iterator<Item = Line>) -> Vec<Line> {
    let mut lines = Vec::new();
    for line in all {
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

/// The opponent's lines that `mv` blocks, by taking the square that they need.
pub fn blocked_lines(position: Position, mv: Move) -> Vec<Line> {
    let opponent = position.passed();
    let threat = winning_moves(opponent).into_iter().find(|threat| threat.to == mv.to);
    threat.map(|threat| opponent.after(threat).strikes()).unwrap_or_default()
}

/// The lines of the fork that `mv` makes: threats on two squares, which one move can't both stop.
///
/// Where marks move or vanish a double threat is not that simple, so it isn't called a fork.
pub fn fork_lines(position: Position, mv: Move) -> Vec<Line> {
    let next = position.after(mv);
    let is_fork =
        position.marks_stay() && next.outcome().is_none() && winning_moves(next.passed()).len() > 1;
    if is_fork { open_lines(next.passed()) } else { Vec::new() }
}

/// Higher for a move that leaves the opponent fewer ways to win at once.
pub fn caution(position: Position, mv: Move) -> i32 {
    -(winning_moves(position.after(mv)).len() as i32)
}
