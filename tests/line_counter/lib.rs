//! A second search for wins by force on the open boards, which only counts the marks in each
//! possible line. As a crate of its own it can share nothing with the engine, and is optimised.

use rustc_hash::FxHashMap;

const ATTACKER: usize = 0;
const DEFENDER: usize = 1;

pub struct Counter {
    length: u8,
    lines: Vec<Vec<usize>>,
    /// For each cell, the lines that it is in.
    through: Vec<Vec<usize>>,
    marks: Vec<[u8; 2]>,
    /// For each side and number of its marks, the lines with so many and none of the other's.
    live: [[[u64; 9]; 6]; 2],
    taken: [[u128; 2]; 2],
    known: FxHashMap<([[u128; 2]; 2], u8), bool>,
}

impl Counter {
    /// `cells` has each cell's owner, in reading order: 0 for the attacker, who is to move, or 1.
    pub fn new(cells: &[Option<usize>], length: u8) -> Counter {
        let side = cells.len().isqrt() as i32;
        let mut lines = Vec::new();
        for (start, (down, right)) in
            (0..side * side).flat_map(|at| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|way| (at, way)))
        {
            let cells =
                (0..i32::from(length)).map(|n| (start / side + n * down, start % side + n * right));
            let cells = cells.filter(|&(row, column)| row < side && (0..side).contains(&column));
            let line = Vec::from_iter(cells.map(|(row, column)| (row * side + column) as usize));
            lines.extend((line.len() == usize::from(length)).then_some(line));
        }
        let through = |cell| (0..lines.len()).filter(|&line| lines[line].contains(&cell)).collect();
        let (through, marks) =
            ((0..(side * side) as usize).map(through).collect(), vec![[0; 2]; lines.len()]);
        let mut counter = Counter {
            length,
            lines,
            through,
            marks,
            live: Default::default(),
            taken: Default::default(),
            known: Default::default(),
        };
        (0..counter.lines.len()).for_each(|line| counter.flip_live(line));
        for (cell, owner) in cells.iter().enumerate() {
            owner.inspect(|&side| counter.flip(cell, side));
        }
        counter
    }

    fn flip_live(&mut self, line: usize) {
        for side in [ATTACKER, DEFENDER] {
            if self.marks[line][1 - side] == 0 {
                self.live[side][usize::from(self.marks[line][side])][line / 64] ^= 1 << (line % 64);
            }
        }
    }

    /// Places a mark, or takes it back.
    fn flip(&mut self, cell: usize, side: usize) {
        let change = if self.is_empty(cell) { 1 } else { -1 };
        self.taken[side][cell / 128] ^= 1 << (cell % 128);
        for index in 0..self.through[cell].len() {
            let line = self.through[cell][index];
            self.flip_live(line);
            self.marks[line][side] = self.marks[line][side].wrapping_add_signed(change);
            self.flip_live(line);
        }
    }

    fn is_empty(&self, cell: usize) -> bool {
        (self.taken[0][cell / 128] | self.taken[1][cell / 128]) >> (cell % 128) & 1 == 0
    }

    /// The empty cells of a side's lines that lack just so many marks, line by line.
    fn gaps(&self, side: usize, lacking: u8) -> Vec<usize> {
        let mut gaps = Vec::new();
        for (index, mut bits) in
            self.live[side][usize::from(self.length - lacking)].into_iter().enumerate()
        {
            while bits != 0 {
                let line = &self.lines[64 * index + bits.trailing_zeros() as usize];
                gaps.extend(line.iter().filter(|&&cell| self.is_empty(cell)));
                bits &= bits - 1;
            }
        }
        gaps
    }

    /// For a cell that would leave two ways to win: it, and those two. One mark on any may stop it.
    fn double(&self, side: usize) -> Option<[usize; 3]> {
        let pairs = Vec::from_iter(
            self.gaps(side, 2).chunks(2).flat_map(|it| [(it[0], it[1]), (it[1], it[0])]),
        );
        pairs.iter().find_map(|&(cell, one)| {
            pairs.iter().find(|it| it.0 == cell && it.1 != one).map(|it| [cell, one, it.1])
        })
    }

    /// The cells in lines that lack at most so many for each side, the busiest first.
    fn useful(&self, lacking: [u8; 2]) -> Vec<usize> {
        let mut weights = vec![0; self.through.len()];
        for side in [ATTACKER, DEFENDER] {
            for lacks in 1..=lacking[side].min(self.length) {
                self.gaps(side, lacks)
                    .into_iter()
                    .for_each(|cell| weights[cell] += (2 - side as i32) << (3 * (5 - lacks)));
            }
        }
        let mut cells = Vec::from_iter((0..weights.len()).filter(|&cell| weights[cell] > 0));
        cells.sort_by_key(|&cell| -weights[cell]);
        cells
    }

    /// Whether the attacker, to move, wins within so many moves.
    pub fn wins(&mut self, moves: u8) -> bool {
        if moves == 0 || !self.gaps(ATTACKER, 1).is_empty() {
            return moves > 0;
        } else if let Some(&block) = self.gaps(DEFENDER, 1).first() {
            return self.wins_by(block, moves);
        }
        let has_double = self.double(ATTACKER).is_some();
        if has_double || moves <= 2 {
            return has_double && moves >= 2;
        } else if let Some(&known) = self.known.get(&(self.taken, moves)) {
            return known;
        }
        // A mark in no line that either side could finish in time changes nothing.
        let mut cells = self.useful([moves, moves - 1]);
        if let Some(blocks) = self.double(DEFENDER) {
            let fours = self.gaps(ATTACKER, 2);
            cells.retain(|cell| blocks.contains(cell) || fours.contains(cell));
        }
        let wins = cells.into_iter().any(|cell| self.wins_by(cell, moves));
        self.known.insert((self.taken, moves), wins);
        wins
    }

    pub fn wins_by(&mut self, cell: usize, moves: u8) -> bool {
        if self.gaps(ATTACKER, 1).contains(&cell) {
            return true;
        }
        self.flip(cell, ATTACKER);
        let wins = self.has_no_defence(moves - 1);
        self.flip(cell, ATTACKER);
        wins
    }

    fn has_no_defence(&mut self, moves: u8) -> bool {
        let replies = match (self.gaps(ATTACKER, 1).first(), self.double(ATTACKER)) {
            _ if moves == 0 || !self.gaps(DEFENDER, 1).is_empty() => return false,
            (Some(&block), _) => vec![block],
            (None, Some(blocks)) if moves >= 2 => [self.gaps(DEFENDER, 2), blocks.into()].concat(),
            // If doing nothing holds out, so does any move.
            _ if !self.wins(moves) => return false,
            _ => {
                let mut cells = self.useful([3, 3]);
                let rest = Vec::from_iter(
                    (0..self.through.len()).filter(|it| self.is_empty(*it) && !cells.contains(it)),
                );
                cells.extend(rest);
                cells
            }
        };
        replies.into_iter().all(|cell| {
            self.flip(cell, DEFENDER);
            let wins = self.wins(moves);
            self.flip(cell, DEFENDER);
            wins
        })
    }
}
