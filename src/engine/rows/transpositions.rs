//! The transposition table: what the search has found out about the positions that it has met.

use super::cache::Cache;
use super::cells::Cell;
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
    bounds: [i16; 2],
    depth: i16,
    best: Option<Cell>,
}

#[derive(Clone)]
pub struct Transpositions(Cache<Slot>);

impl Transpositions {
    pub fn new(entries: usize) -> Transpositions {
        Transpositions(Cache::new(entries))
    }

    pub fn get(&self, hash: u64, ply: i32) -> Option<Entry> {
        let Slot { bounds, depth, best } = self.0.get(hash)?;
        let [low, high] = bounds.map(|score| nearer(score.into(), -ply));
        Some(Entry { low, high, depth: depth.into(), best })
    }

    pub fn set(&self, hash: u64, ply: i32, Entry { low, high, depth, best }: Entry) {
        let bounds = [low, high].map(|it| nearer(it, ply) as i16);
        self.0.set(hash, Slot { bounds, depth: depth as i16, best });
    }
}

/// A stored win counts its plies from its own position, which may come up again at another ply.
fn nearer(score: i32, plies: i32) -> i32 {
    score + if score.abs() > DECIDED { score.signum() * plies } else { 0 }
}
