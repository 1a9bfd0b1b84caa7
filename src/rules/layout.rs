use strum::IntoStaticStr;

use super::Square;

/// The shape of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    /// 3×3 cells.
    Cells,
    /// Up to 15 rows of as many cells, on which a shorter line can lie anywhere.
    #[strum(serialize = "cells")]
    Open { side: u8, line: u8 },
    /// 3×3 points, joined by the lines that pieces slide along.
    Tracks,
    /// Nine small boards of 3×3 cells.
    Nested,
}

impl Layout {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// How many squares a row has.
    pub fn side(self) -> u8 {
        match self {
            Layout::Cells | Layout::Tracks => 3,
            Layout::Open { side, .. } => side,
            Layout::Nested => 9,
        }
    }

    /// How many marks, or small boards, make a line.
    pub fn line_length(self) -> u8 {
        if let Layout::Open { line, .. } = self { line } else { 3 }
    }

    /// Whether a line is shorter than the board, and so can lie anywhere on it.
    pub fn is_open(self) -> bool {
        matches!(self, Layout::Open { .. })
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

    /// The squares after `from` in a direction, up to the edge.
    pub fn ray(self, from: Square, (down, right): (i8, i8)) -> impl Iterator<Item = Square> {
        let next = move |&at: &Square| {
            self.square(
                self.row(at).checked_add_signed(down)?,
                self.column(at).checked_add_signed(right)?,
            )
        };
        std::iter::successors(next(&from), next)
    }

    /// A column letter and a row number from the top left: `a1`, `b2`, `o15`.
    pub fn notation(self, square: Square) -> String {
        format!("{}{}", char::from(b'a' + self.column(square)), self.row(square) + 1)
    }
}
