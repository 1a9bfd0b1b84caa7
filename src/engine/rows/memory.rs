//! All that a search remembers. Iterative deepening meets most positions several times, and the
//! search for the next move meets many of them again.

use super::cache::Cache;
use super::candidates::Candidates;
use super::parameters::{MOST_ENTRIES, NODES_PER_BRANCHING};
use super::transpositions::Transpositions;

/// A clone shares it, which is how one search learns from the last. It can serve any game.
#[derive(Clone)]
pub struct Memory {
    pub(super) transpositions: Transpositions,
    /// The network's opinions, which take far longer to work out than to look up.
    pub(super) estimates: Cache<i32>,
    pub(super) candidates: Cache<Candidates>,
}

impl Memory {
    /// With room for what a search of so many nodes will find, up to a limit.
    pub fn for_nodes(nodes: u32) -> Memory {
        let entries = (nodes as usize).min(MOST_ENTRIES);
        Memory {
            transpositions: Transpositions::new(entries),
            estimates: Cache::new(entries),
            candidates: Cache::new(entries / NODES_PER_BRANCHING),
        }
    }
}

impl Default for Memory {
    /// The largest.
    fn default() -> Memory {
        Memory::for_nodes(u32::MAX)
    }
}
