//! The moves that the network finds worth trying, small enough to keep in one line of the processor's cache.

use super::accumulator::Accumulator;
use super::board::Board;
use super::cells::Cell;
use super::parameters::{HOPELESS_GAP, MOST_MOVES};

/// A gap in promise is kept in a byte, in steps of this.
const GAP_STEP: i32 = HOPELESS_GAP / 256;
/// In place of a gap, where there is no move.
const UNUSED: u8 = u8::MAX;

/// In no order, each with how far its promise is below the best.
#[derive(Clone, Copy)]
pub struct Candidates([(Cell, u8); MOST_MOVES]);

impl Candidates {
    pub fn of(board: &Board, accumulator: &mut Accumulator) -> Candidates {
        // Each move is its promise, negated so that the best is the least, above its cell's eight bits.
        let (mut moves, mut count, mut top) = ([0; 256], 0, i32::MIN / 2);
        let defences = board.defences();
        accumulator.follow(board);
        accumulator.promises(defences.unwrap_or(board.near()), |cell, promise| {
            top = top.max(promise);
            moves[count] = -promise << 8 | i32::from(cell);
            count += usize::from(promise > top - HOPELESS_GAP || defences.is_some());
        });
        if count > MOST_MOVES {
            moves[..count].select_nth_unstable(MOST_MOVES);
        }
        let mut candidates = Candidates::default();
        for (candidate, &packed) in candidates.0.iter_mut().zip(&moves[..count]) {
            let gap = (top + (packed >> 8)) / GAP_STEP;
            *candidate = (packed as Cell, gap.min(i32::from(UNUSED) - 1) as u8);
        }
        candidates
    }

    /// Each cell with its promise, counting the best as 0.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, i32)> {
        let used = self.0.iter().take_while(|(_, gap)| *gap != UNUSED);
        used.map(|&(cell, gap)| (cell, -GAP_STEP * i32::from(gap)))
    }
}

impl Default for Candidates {
    fn default() -> Candidates {
        Candidates([(0, UNUSED); MOST_MOVES])
    }
}
