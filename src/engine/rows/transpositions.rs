//! The transposition table: what the search has found out about the positions that it has met.

use super::cells::Cell;
use super::parameters::MOST_ENTRIES;
use super::search::DECIDED;

/// The true score lies between `low` and `high`.
#[derive(Clone, Copy)]
pub struct Entry {
    pub low: i32,
    pub high: i32,
    pub depth: i32,
    pub best: Option<Cell>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u64,
    bounds: [i16; 2],
    depth: i16,
    best: Option<Cell>,
}

/// One entry to a slot, and the latest stays.
pub struct Transpositions(Vec<Slot>);

impl Transpositions {
    /// With room for what a search of so many nodes will find, up to a limit.
    pub fn new(nodes: u32) -> Transpositions {
        Transpositions(vec![
            Slot::default();
            (nodes as usize).clamp(1, MOST_ENTRIES).next_power_of_two()
        ])
    }

    fn place(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    pub fn get(&self, hash: u64, ply: i32) -> Option<Entry> {
        let slot = self.0[self.place(hash)];
        let [low, high] = slot.bounds.map(|score| nearer(score.into(), -ply));
        (slot.hash == hash).then_some(Entry {
            low,
            high,
            depth: slot.depth.into(),
            best: slot.best,
        })
    }

    pub fn set(&mut self, hash: u64, ply: i32, Entry { low, high, depth, best }: Entry) {
        let (place, bounds) = (self.place(hash), [low, high].map(|it| nearer(it, ply) as i16));
        self.0[place] = Slot { hash, bounds, depth: depth as i16, best };
    }
}

/// A stored win counts its plies from its own position, which may come up again at another ply.
fn nearer(score: i32, plies: i32) -> i32 {
    score + if score.abs() > DECIDED { score.signum() * plies } else { 0 }
}
