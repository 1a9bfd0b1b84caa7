use leptos::prelude::*;

use super::dom::after_paint;
use crate::rules::Square;
use crate::store::Store;

/// The one cell that the Tab key stops at. It follows the cursor once the mark has been painted,
/// because a change to the focused cell's `tabindex` lays the page out.
#[derive(Clone, Copy)]
pub struct TabStop {
    store: Store,
    square: StoredValue<Square>,
}

impl TabStop {
    pub fn new(store: Store) -> TabStop {
        let stop = TabStop { store, square: StoredValue::new(store.cursor.get_untracked().0) };
        Effect::new(move || {
            let square = store.cursor.get().0;
            after_paint(move || _ = stop.move_to(square));
        });
        stop
    }

    /// On the board as it is now, which may have shrunk.
    pub fn square(self) -> Square {
        let last = self.store.squares.read_untracked().layout().last();
        Square(self.square.get_value().0.min(last.0))
    }

    /// Nothing happens if the board has gone from the page.
    fn move_to(self, square: Square) -> Option<()> {
        self.square.try_get_value().filter(|&old| old != square)?;
        self.store.each_cell().wake(self.square());
        self.square.set_value(square);
        self.store.each_cell().wake(self.square());
        Some(())
    }
}
