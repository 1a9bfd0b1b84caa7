//! Sets of the squares of a 3×3 grid, as plain bits: the cells of a board, or the nine boards.

use crate::rules::SquareSet;

pub const ALL: u16 = SquareSet::FULL.0;

/// In octal, each digit is a row.
pub const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The squares that would give `set` a line, whether or not they are free.
pub fn completing(set: u16) -> u16 {
    static TABLE: [u16; 512] = {
        let mut table = [0; 512];
        let mut pair = 0;
        while pair < 512 * 8 {
            let missing = LINES[pair % 8] & !(pair / 8) as u16;
            if missing.count_ones() == 1 {
                table[pair / 8] |= missing;
            }
            pair += 1;
        }
        table
    };
    TABLE[usize::from(set & ALL)]
}

/// The squares of the lines that `blocked` leaves whole.
pub fn in_open_lines(blocked: u16) -> u16 {
    static TABLE: [u16; 512] = {
        let mut table = [0; 512];
        let mut pair = 0;
        while pair < 512 * 8 {
            if LINES[pair % 8] & (pair / 8) as u16 == 0 {
                table[pair / 8] |= LINES[pair % 8];
            }
            pair += 1;
        }
        table
    };
    TABLE[usize::from(blocked & ALL)]
}
