//! Hands the board's memos out cell by cell.
//!
//! A memo tells all its readers of every change, at a cost that grows with the square of their
//! number. So the cells don't follow the memos themselves: each is woken only if it differs.

use leptos::prelude::*;

use super::memos::Memos;
use crate::rules::{Game, Square};
use crate::state::view::CellView;

/// A cell, and whether it is in a completed line.
type Look = (CellView, bool);

pub struct Cells {
    looks: StoredValue<Vec<Look>>,
    /// One for each square of the largest board.
    changes: Vec<Changes>,
}

/// Whether a cell offers a move is apart from the rest, as that changes in most at every turn.
#[derive(Default)]
struct Changes {
    look: ArcTrigger,
    offer: ArcTrigger,
}

impl Cells {
    pub(super) fn new(memos: &Memos) -> Cells {
        let changes = Game::Gomoku.layout().squares().map(|_| Changes::default()).collect();
        Cells { looks: StoredValue::new(looks(memos)), changes }
    }

    /// Call it whenever the signals have been written.
    pub(super) fn follow(&self, memos: &Memos) {
        let old = std::mem::replace(&mut *self.looks.write_value(), looks(memos));
        // To the edge of the larger board, which may be back before its cells have gone.
        let count = old.len().max(self.looks.read_value().len());
        for (square, changes) in (0..).map(Square).zip(&self.changes[..count]) {
            let (old, new) =
                (old.get(square.index()).copied().unwrap_or_default(), self.peek(square));
            if old.0.enabled != new.0.enabled {
                changes.offer.notify();
            }
            if (CellView { enabled: new.0.enabled, ..old.0 }, old.1) != new {
                changes.look.notify();
            }
        }
    }

    /// Follows all but `enabled`.
    pub fn look(&self, square: Square) -> Look {
        self.changes[square.index()].look.track();
        self.peek(square)
    }

    pub fn is_enabled(&self, square: Square) -> bool {
        self.changes[square.index()].offer.track();
        self.peek(square).0.enabled
    }

    /// Has a cell's look read again, for a reason of the reader's own.
    pub fn wake(&self, square: Square) {
        self.changes[square.index()].look.notify();
    }

    fn peek(&self, square: Square) -> Look {
        self.looks.read_value().get(square.index()).copied().unwrap_or_default()
    }
}

fn looks(memos: &Memos) -> Vec<Look> {
    let lines = memos.winning_lines.read_untracked();
    let is_winning = |index| lines.iter().any(|line| line.squares.contains(&Square(index)));
    memos.cells.read_untracked().iter().copied().zip((0..).map(is_winning)).collect()
}
