//! The puzzle record, under a key of its own.

use super::{PUZZLES_KEY, Storage};
use crate::state::PuzzleRecord;

/// Keeps one tab's record in step with the stored one.
#[derive(Default)]
pub struct PuzzleWatch {
    last_seen: Option<String>,
}

impl PuzzleWatch {
    /// The stored record, if it has changed. One that was wiped is empty.
    pub fn news(&mut self, storage: &impl Storage) -> Option<PuzzleRecord> {
        let text = storage.get(PUZZLES_KEY);
        if text == self.last_seen {
            return None;
        }
        self.last_seen = text;
        PuzzleRecord::read(self.last_seen.as_deref().unwrap_or_default())
    }

    /// Adds to whatever is stored, unless a newer release wrote that.
    pub fn store(&self, storage: &impl Storage, record: &PuzzleRecord) {
        if let Some(mut stored) = PuzzleRecord::read(&storage.get(PUZZLES_KEY).unwrap_or_default())
        {
            stored.merge(record);
            // The main save tells the player when storage is full.
            _ = storage.set(PUZZLES_KEY, &stored.write());
        }
    }
}
