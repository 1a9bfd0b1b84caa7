//! A signal for each cell.
//!
//! A memo tells all its readers of every change, at a cost that grows with the square of their
//! number. So one effect reads the board's memos, and writes to those cells that differ.

use leptos::prelude::*;

use super::cell::Look;
use crate::rules::Square;
use crate::state::view::CellView;
use crate::store::Store;
use crate::tasks::after_paint;

/// Whether a cell offers a move is apart from the rest, as that changes in most at every turn.
type Signals = (RwSignal<Look>, RwSignal<bool>);

#[derive(Clone, Copy)]
pub struct Looks {
    store: Store,
    /// The one cell that the Tab key stops at.
    tab_stop: RwSignal<Square>,
    cells: StoredValue<Vec<Signals>>,
}

impl Looks {
    pub fn new(store: Store) -> Looks {
        let tab_stop = RwSignal::new(store.cursor.get_untracked().0);
        let looks = Looks { store, tab_stop, cells: StoredValue::default() };
        // A change to the focused cell's `tabindex` lays the page out, so the mark is painted first.
        Effect::new(move || {
            let square = store.cursor.get().0;
            after_paint(move || _ = tab_stop.try_set(square));
        });
        Effect::new(move || {
            for (&(look, is_enabled), (new, enabled)) in
                looks.cells.read_value().iter().zip(looks.all())
            {
                look.try_maybe_update(|old| (std::mem::replace(old, new) != new, ()));
                is_enabled.try_maybe_update(|old| (std::mem::replace(old, enabled) != enabled, ()));
            }
        });
        looks
    }

    /// Signals for a new board's cells, in place of the last one's.
    pub fn renew(self) -> Vec<Signals> {
        let signals = |(look, is_enabled)| (RwSignal::new(look), RwSignal::new(is_enabled));
        self.cells.set_value(untrack(|| self.all()).into_iter().map(signals).collect());
        self.cells.get_value()
    }

    fn all(self) -> Vec<(Look, bool)> {
        let (cells, lines) = (self.store.cells.read(), self.store.winning_lines.read());
        // The board may have shrunk.
        let tab_stop = self.tab_stop.get().index().min(cells.len() - 1);
        let look = |(index, cell): (usize, &CellView)| {
            let is_winning = lines.iter().any(|line| line.squares.contains(&Square(index as u8)));
            let view = CellView { enabled: false, ..*cell };
            (Look { view, is_winning, is_tab_stop: index == tab_stop }, cell.enabled)
        };
        cells.iter().enumerate().map(look).collect()
    }
}
