//! A hash table of a fixed size, for what has been worked out about positions.

use std::cell::Cell;
use std::iter::repeat_n;
use std::rc::Rc;

/// One entry to a slot, and the latest stays. A clone shares the entries.
#[derive(Clone)]
pub struct Cache<T: Copy>(Rc<[Cell<(u64, T)>]>);

impl<T: Copy + Default> Cache<T> {
    /// With at least so many slots.
    pub fn new(slots: usize) -> Cache<T> {
        Cache(repeat_n(Cell::default(), slots.next_power_of_two()).collect())
    }

    fn slot(&self, hash: u64) -> &Cell<(u64, T)> {
        &self.0[hash as usize & (self.0.len() - 1)]
    }

    pub fn get(&self, hash: u64) -> Option<T> {
        let (held, entry) = self.slot(hash).get();
        (held == hash).then_some(entry)
    }

    pub fn set(&self, hash: u64, entry: T) {
        self.slot(hash).set((hash, entry));
    }

    pub fn get_or(&self, hash: u64, work_out: impl FnOnce() -> T) -> T {
        self.get(hash).unwrap_or_else(|| {
            let entry = work_out();
            self.set(hash, entry);
            entry
        })
    }
}
