/// 16 times the row, and the column.
pub type Cell = u8;

/// A bit for each cell. Iterates in reading order.
#[derive(Clone, Copy, Default)]
pub struct Cells([u64; 4]);

/// For each cell, those within two steps of it, or three in a straight line.
static AROUND: [Cells; 256] = {
    let mut table = [Cells([0; 4]); 256];
    let mut pair = 0usize;
    while pair < 256 * 256 {
        let (cell, other) = (pair / 256, pair % 256);
        let (down, across) = ((cell / 16).abs_diff(other / 16), (cell % 16).abs_diff(other % 16));
        if matches!((down, across), (0..=2, 0..=2) | (0 | 3, 0 | 3)) {
            table[cell].0[other / 64] |= 1 << (other % 64);
        }
        pair += 1;
    }
    table
};

impl Cells {
    pub fn flip(&mut self, cell: Cell) {
        self.0[usize::from(cell / 64)] ^= 1 << (cell % 64);
    }

    pub fn add_around(&mut self, cell: Cell) {
        self.0 = [0, 1, 2, 3].map(|index| self.0[index] | AROUND[usize::from(cell)].0[index]);
    }

    #[must_use]
    pub fn among(self, other: Cells) -> Cells {
        Cells([0, 1, 2, 3].map(|index| self.0[index] & other.0[index]))
    }

    /// Those that are in one and not the other.
    #[must_use]
    pub fn unlike(self, other: Cells) -> Cells {
        Cells([0, 1, 2, 3].map(|index| self.0[index] ^ other.0[index]))
    }

    pub fn has(self, cell: Cell) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }

    pub fn has_any(self) -> bool {
        self.0 != [0; 4]
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let index = self.0.iter().position(|&word| word != 0)?;
        let word = self.0[index];
        self.0[index] &= word - 1;
        Some((64 * index as u32 + word.trailing_zeros()) as Cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.iter().map(|word| word.count_ones() as usize).sum();
        (count, Some(count))
    }
}

impl ExactSizeIterator for Cells {}
