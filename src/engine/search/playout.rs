use fastrand::Rng;

use super::board::{Board, Place};
use super::tables::nth;

/// Plays to the end, and scores it for the side to move: 1, 0 or -1.
pub fn playout(mut board: Board, rng: &mut Rng) -> f32 {
    let mut sign = 1.0;
    while board.open != 0 {
        if board.winning_boards() != 0 {
            return sign;
        }
        let random = rng.u32(..);
        let small = pick(board.in_play, random >> 16);
        let mut cells = board.empty(small);
        cells = prefer(cells, !board.fatal_cells());
        cells = prefer(cells, board.captures(small));
        cells = prefer(cells, board.open);
        board.play(Place { board: small, cell: pick(cells, random & 0xffff) });
        sign = -sign;
    }
    0.0
}

fn prefer(set: u16, wanted: u16) -> u16 {
    if set & wanted == 0 { set } else { set & wanted }
}

fn pick(set: u16, random: u32) -> u8 {
    nth(set, (random * set.count_ones()) >> 16)
}
