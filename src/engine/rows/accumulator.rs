//! The network's first layer, which follows a board by redoing only the cells near each change.

use super::board::Board;
use super::cells::{Cell, Cells};
use super::lines::{Change, Lines};
use super::network::{self, FULL, Network, POOLING, Row, UNITS, Units};
use crate::engine::dot::dot;

/// A score of this much makes the odds of winning e times better.
pub const SCORE_UNIT: f32 = 200.0;
/// And a promise of this much, the odds of being the best move.
const PROMISE_UNIT: f32 = 256.0;

pub struct Accumulator<'a> {
    network: &'a Network,
    /// Of the board as it last saw it.
    lines: Lines,
    marks: [Cells; 2],
    mover: usize,
    hash: Option<u64>,
    /// Each empty cell's units, before they are clipped, and their sums after.
    cells: Box<[Units; 256]>,
    pooled: Units,
    hidden: Row,
}

impl<'a> Accumulator<'a> {
    pub fn new(network: &'a Network, board: &Board) -> Accumulator<'a> {
        let mut accumulator = Accumulator {
            network,
            lines: board.lines().clone(),
            marks: board.marks(),
            mover: 0,
            hash: None,
            cells: Box::new([Units::NONE; 256]),
            pooled: Units::NONE,
            hidden: [0.0; UNITS],
        };
        board.empty().for_each(|cell| accumulator.take_in(cell));
        accumulator
    }

    /// How the mover stands.
    pub fn estimate(&mut self, board: &Board) -> i32 {
        self.follow(board);
        (network::value(&self.network.rows, &self.hidden) * SCORE_UNIT) as i32
    }

    /// Catches up with the board, however many moves it has played or taken back.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn follow(&mut self, board: &Board) {
        if self.hash.replace(board.hash()) == Some(board.hash()) {
            return;
        }
        for (side, marks) in board.marks().into_iter().enumerate() {
            for cell in marks.unlike(self.marks[side]) {
                self.toggle(cell, side);
            }
        }
        (self.marks, self.mover) = (board.marks(), board.turn());
        let mut pooled = [[0.0; UNITS]; 2];
        for (side, sums) in self.pooled.0.as_chunks::<UNITS>().0.iter().enumerate() {
            for (pooled, &sum) in pooled[side ^ self.mover].iter_mut().zip(sums) {
                *pooled = f32::from(sum as u16) * (POOLING / f32::from(FULL));
            }
        }
        self.hidden = network::hidden(&self.network.rows, &pooled);
    }

    /// Gives each cell's promise, on the board that was last followed.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn promises(&self, cells: Cells, mut each: impl FnMut(Cell, i32)) {
        let (policy, mut weights) =
            (network::policy(&self.network.rows, &self.hidden), Units::NONE);
        for (side, weights) in weights.0.as_chunks_mut::<UNITS>().0.iter_mut().enumerate() {
            for (weight, exact) in weights.iter_mut().zip(policy[side ^ self.mover]) {
                *weight = rounded(exact * PROMISE_UNIT);
            }
        }
        for cell in cells {
            let mut units = self.cells[usize::from(cell)].0;
            for unit in &mut units {
                *unit = clipped(*unit);
            }
            each(cell, dot(&units, &weights.0) >> FULL.count_ones());
        }
    }

    #[inline(always)]
    fn toggle(&mut self, cell: Cell, side: usize) {
        let (by_view, mut pooled) = (&*self.network.by_view, self.pooled.0);
        if self.lines.is_empty(cell) {
            for (sum, &unit) in pooled.iter_mut().zip(&self.cells[usize::from(cell)].0) {
                *sum = sum.wrapping_sub(clipped(unit));
            }
        }
        let cells = &mut *self.cells;
        self.lines.toggle(
            cell,
            side,
            #[inline(always)]
            |Change { cell, old, new, .. }| {
                let (old, new) = (&by_view[usize::from(old)].0, &by_view[usize::from(new)].0);
                let before = cells[usize::from(cell)].0;
                let mut after = before;
                for unit in 0..2 * UNITS {
                    after[unit] = before[unit].wrapping_add(new[unit]).wrapping_sub(old[unit]);
                    pooled[unit] = pooled[unit]
                        .wrapping_add(clipped(after[unit]).wrapping_sub(clipped(before[unit])));
                }
                cells[usize::from(cell)].0 = after;
            },
        );
        self.pooled.0 = pooled;
        if self.lines.is_empty(cell) {
            self.take_in(cell);
        }
    }

    /// Counts a cell that has become empty.
    #[inline(always)]
    fn take_in(&mut self, cell: Cell) {
        let mut units = Units::NONE;
        for view in self.lines.views(cell) {
            for (unit, &more) in units.0.iter_mut().zip(&self.network.by_view[usize::from(view)].0)
            {
                *unit = unit.wrapping_add(more);
            }
        }
        for (sum, &unit) in self.pooled.0.iter_mut().zip(&units.0) {
            *sum = sum.wrapping_add(clipped(unit));
        }
        self.cells[usize::from(cell)] = units;
    }
}

#[inline(always)]
fn clipped(unit: i16) -> i16 {
    unit.clamp(0, FULL)
}

/// Beside so large a number, a float has no room for a fraction, and its low bits are the whole
/// part. Unlike `as`, which checks the range of each, this is done four at a time.
#[inline(always)]
fn rounded(exact: f32) -> i16 {
    const LARGE: f32 = (3 << 22) as f32;
    (exact + LARGE).to_bits() as i16
}
