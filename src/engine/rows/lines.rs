//! The marks, kept along each of the four directions so that a cell's surroundings are one number.

use super::cells::Cell;
use super::shape::REACH;
use crate::rules::games::InARow;
use crate::rules::{Layout, Rules, Square};

/// From a cell to the next, in each direction.
const STEPS: [i8; 4] = [1, 16, 17, 15];

/// The cells within [`REACH`] of one along a line, without itself, in two bits each: the lower for
/// X, the higher for O, and both for off the board.
pub type View = u16;

/// The same view, with the sides changed over.
pub fn swapped(view: View) -> View {
    (view & 0x5555) << 1 | (view & 0xaaaa) >> 1
}

pub fn cell_of(layout: Layout, square: Square) -> Cell {
    16 * layout.row(square) + layout.column(square)
}

/// In each direction, which line a cell is on and how far along it.
pub fn places(cell: Cell) -> [(usize, usize); 4] {
    let (row, column) = (usize::from(cell / 16), usize::from(cell % 16));
    [(row, column), (column, row), (15 + row - column, row), (row + column, row)]
}

fn view(line: u64, along: usize) -> View {
    let window = line >> (2 * along);
    (window & 0xff | window >> 2 & 0xff00) as View
}

/// An empty cell whose view in one direction has changed.
pub struct Change {
    pub cell: Cell,
    pub direction: usize,
    pub old: View,
    pub new: View,
}

#[derive(Clone)]
pub struct Lines([[u64; 32]; 4]);

impl Lines {
    pub fn of(position: &InARow) -> Lines {
        let (mut lines, layout) = (Lines([[u64::MAX; 32]; 4]), position.game().layout());
        for square in layout.squares() {
            let cleared = position.mark_at(square).map_or(3, |mark| 1 << mark.other() as usize);
            lines.flip(cell_of(layout, square), cleared);
        }
        lines
    }

    #[inline(always)]
    pub fn flip(&mut self, cell: Cell, bits: u64) {
        for (lines, (line, along)) in self.0.iter_mut().zip(places(cell)) {
            lines[line % 32] ^= bits << (2 * (along + REACH));
        }
    }

    /// Adds a side's mark, or takes it away, and tells `each` what that changes.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell, side: usize, mut each: impl FnMut(Change)) {
        for (direction, (line, along)) in places(cell).into_iter().enumerate() {
            let before = self.0[direction][line % 32];
            let after = before ^ 1 << (2 * (along + REACH) + side);
            self.0[direction][line % 32] = after;
            let window = after >> (2 * along);
            // A bit for each other empty cell within reach.
            let mut near = !(window | window >> 1) & 0x1_5455;
            while near != 0 {
                let offset = near.trailing_zeros() as usize / 2;
                near &= near - 1;
                let cell =
                    cell.wrapping_add_signed((offset as i8 - REACH as i8) * STEPS[direction]);
                let along = along + offset - REACH;
                each(Change { cell, direction, old: view(before, along), new: view(after, along) });
            }
        }
    }

    #[inline(always)]
    pub fn is_empty(&self, cell: Cell) -> bool {
        let (line, along) = places(cell)[0];
        self.0[0][line] >> (2 * (along + REACH)) & 3 == 0
    }

    #[inline(always)]
    pub fn views(&self, cell: Cell) -> [View; 4] {
        let places = places(cell);
        std::array::from_fn(|it| view(self.0[it][places[it].0 % 32], places[it].1))
    }
}
