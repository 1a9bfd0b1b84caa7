//! A plain minimax for Classic that shares no code with the engine or the rules.

use tic_tac_toe::engine::Value;
use tic_tac_toe::rules::{Round, Square};

/// 1 for the side to move, −1 for the other side, 0 for an empty cell.
pub type Grid = [i8; 9];

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub fn grid(round: &Round) -> Grid {
    let position = round.last();
    std::array::from_fn(|cell| match position.mark_at(Square(cell as u8)) {
        Some(mark) if mark == position.turn() => 1,
        Some(_) => -1,
        None => 0,
    })
}

pub fn empty(grid: Grid) -> impl Iterator<Item = usize> {
    (0..9).filter(move |&cell| grid[cell] == 0)
}

/// The empty cells where `side` would complete a line.
pub fn completions(grid: Grid, side: i8) -> Vec<usize> {
    let completes = |line: &[usize; 3], cell| {
        line.contains(&cell) && line.iter().all(|&other| other == cell || grid[other] == side)
    };
    empty(grid).filter(|&cell| LINES.iter().any(|line| completes(line, cell))).collect()
}

/// 10 less the plies for a win, the negative of that for a loss, 0 for a draw.
pub fn score(grid: Grid, cell: usize) -> i8 {
    if completions(grid, 1).contains(&cell) {
        return 9;
    }
    let mut next = grid.map(|side| -side);
    next[cell] = -1;
    let reply = empty(next).map(|cell| score(next, cell)).max().unwrap_or(0);
    -(reply - reply.signum())
}

pub fn value(score: i8) -> Value {
    match score {
        0 => Value::Draw,
        1.. => Value::Win(10 - score.unsigned_abs()),
        _ => Value::Loss(10 - score.unsigned_abs()),
    }
}
