/// A cell, numbered in reading order across the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Square(pub u8);

impl Square {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Some of the squares of a 3×3 board, a bit for each. Iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub u16);

impl SquareSet {
    pub const FULL: SquareSet = SquareSet(0b111_111_111);

    pub fn contains(self, square: Square) -> bool {
        square.0 < 9 && self.0 >> square.0 & 1 == 1
    }

    pub fn covers(self, other: SquareSet) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn insert(&mut self, square: Square) {
        self.0 |= 1 << square.0;
    }

    pub fn remove(&mut self, square: Square) {
        self.0 &= !(1 << square.0);
    }

    #[must_use]
    pub fn without(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 & !other.0)
    }
}

impl Iterator for SquareSet {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let first = (self.0 != 0).then_some(Square(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}
