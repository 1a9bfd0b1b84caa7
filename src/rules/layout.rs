use super::Square;
use crate::named::Named;

/// The shape of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// 3×3 cells.
    Cells,
    /// 3×3 points, joined by the lines that pieces slide along.
    Tracks,
    /// Nine small boards of 3×3 cells.
    Nested,
}

impl Layout {
    /// How many squares a row has.
    pub fn side(self) -> u8 {
        match self {
            Layout::Cells | Layout::Tracks => 3,
            Layout::Nested => 9,
        }
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..=self.last().0).map(Square)
    }

    pub fn centre(self) -> Square {
        Square(self.last().0 / 2)
    }

    pub fn last(self) -> Square {
        Square(self.side() * self.side() - 1)
    }

    pub fn contains(self, square: Square) -> bool {
        square.0 <= self.last().0
    }

    pub fn row(self, square: Square) -> u8 {
        square.0 / self.side()
    }

    pub fn column(self, square: Square) -> u8 {
        square.0 % self.side()
    }

    pub fn square(self, row: u8, column: u8) -> Option<Square> {
        let side = self.side();
        (row < side && column < side).then(|| Square(row * side + column))
    }

    /// The square some rows down and columns right, wrapping round at the edges.
    pub fn step(self, from: Square, rows: i8, columns: i8) -> Square {
        let side = self.side();
        let wrap = |start: u8, by: i8| (start + side).wrapping_add_signed(by) % side;
        Square(wrap(self.row(from), rows) * side + wrap(self.column(from), columns))
    }

    /// A column letter and a row number from the top left: `a1`, `b2`.
    pub fn notation(self, square: Square) -> String {
        let mut name = String::new();
        name.push(char::from(b'a' + self.column(square)));
        name.push(char::from(b'1' + self.row(square)));
        name
    }
}

impl Named for Layout {
    const NAMES: &[(Self, &str)] =
        &[(Layout::Cells, "cells"), (Layout::Tracks, "tracks"), (Layout::Nested, "nested")];
}
