//! What the search has found out about the positions that it has met.

use super::cells::Cell;

/// The true score lies between `low` and `high`.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub low: i16,
    pub high: i16,
    pub depth: i16,
    pub best: Option<Cell>,
}

/// One entry to a slot, and the latest stays.
pub struct Memory(Vec<(u64, Entry)>);

impl Memory {
    /// With room for what a search of so many nodes will find, in at most 16 MB.
    pub fn new(nodes: u32) -> Memory {
        Memory(vec![Default::default(); (nodes as usize).clamp(1, 1 << 20).next_power_of_two()])
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let (stored, entry) = self.0[self.slot(hash)];
        (stored == hash).then_some(entry)
    }

    pub fn set(&mut self, hash: u64, entry: Entry) {
        let slot = self.slot(hash);
        self.0[slot] = (hash, entry);
    }
}
