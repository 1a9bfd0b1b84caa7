use super::{Mark, Square, SquareSet};

/// The eight lines of a 3×3 board.
const LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

const fn set_of([a, b, c]: [u8; 3]) -> SquareSet {
    SquareSet(1 << a | 1 << b | 1 << c)
}

/// A bit for each of the 512 sets of squares: whether it holds a line. Worked out while compiling.
const HOLDS_LINE: [u8; 64] = {
    let mut table = [0; 64];
    let mut pair = 0;
    while pair < 512 * 8 {
        let (set, line) = (pair / 8, set_of(LINES[pair % 8]).0 as usize);
        if set & line == line {
            table[set / 8] |= 1 << (set % 8);
        }
        pair += 1;
    }
    table
};

/// A run of one side's marks, from one end to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub mark: Mark,
    pub squares: Vec<Square>,
}

/// Where a line of a 3×3 board runs. Rows and columns count from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Row(u8),
    Column(u8),
    Diagonal,
}

impl Line {
    pub fn direction(&self) -> Direction {
        let (first, second) = (self.squares[0], self.squares[1]);
        match second.0 - first.0 {
            1 => Direction::Row(first.0 / 3),
            3 => Direction::Column(first.0),
            _ => Direction::Diagonal,
        }
    }
}

impl SquareSet {
    pub fn has_line(self) -> bool {
        HOLDS_LINE[usize::from(self.0 / 8) % 64] >> (self.0 % 8) & 1 == 1
    }

    /// The lines that `mark` has if it holds these squares.
    pub fn lines(self, mark: Mark) -> Vec<Line> {
        let held = LINES.into_iter().filter(|&line| self.covers(set_of(line)));
        let lines = held.map(|line| Line { mark, squares: line.map(Square).into() });
        lines.collect()
    }
}

/// Whether two squares are next to each other on one of the eight lines.
pub(super) fn adjacent(a: Square, b: Square) -> bool {
    let pair = [a.0.min(b.0), a.0.max(b.0)];
    LINES.iter().any(|&[start, middle, end]| pair == [start, middle] || pair == [middle, end])
}
