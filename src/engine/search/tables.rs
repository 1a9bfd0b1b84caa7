//! Answers about every set of squares of a 3×3 grid, worked out once.

use crate::rules::SquareSet;

pub const ALL: u16 = SquareSet::FULL.0;

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The squares that would give `set` a line.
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

/// The member of `set` that has `n` others before it.
pub fn nth(set: u16, n: u32) -> u8 {
    static TABLE: [u64; 512] = {
        let mut table = [0; 512];
        let mut set = 1;
        while set < 512 {
            table[set] = table[set & (set - 1)] << 4 | set.trailing_zeros() as u64;
            set += 1;
        }
        table
    };
    (TABLE[usize::from(set & ALL)] >> (4 * n) & 15) as u8
}
