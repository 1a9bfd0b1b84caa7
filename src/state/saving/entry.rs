//! Games that are stored beside the save, each under a key of its own.

use serde::Serialize;
use serde_json::Value;

use super::game::{StoredGame, read_game};
use super::storage::Storage;
use crate::state::{Kept, Millis, OwnGame, RoundId};

/// The longest entry that is parsed, in bytes. The longest real one is a quarter of that.
pub const MAX_ENTRY_LENGTH: usize = 4096;
/// The format of an entry, which can change apart from the save's.
const ENTRY_VERSION: u32 = 1;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// A counted round as it ended, under the round's identity.
    Result,
    /// A round or a match that is under way, under the game's identity.
    Unfinished,
}

pub(super) fn write_entry(game: &OwnGame, at: Millis, reset: Millis) -> String {
    #[derive(Serialize)]
    struct StoredEntry {
        version: u32,
        reset: Millis,
        at: Millis,
        table: StoredGame,
    }
    let entry = StoredEntry { version: ENTRY_VERSION, reset, at, table: StoredGame::of(game) };
    serde_json::to_string(&entry).unwrap_or_default()
}

impl Kind {
    fn prefix(self) -> &'static str {
        match self {
            Kind::Result => "tic-tac-toe-result-",
            Kind::Unfinished => "tic-tac-toe-table-",
        }
    }

    pub fn key(self, id: RoundId) -> String {
        format!("{}{}", self.prefix(), id.0)
    }

    /// The identities of all entries of this kind, readable or not.
    pub fn ids(self, storage: &dyn Storage) -> Vec<RoundId> {
        let id = |key: &String| key.strip_prefix(self.prefix())?.parse().ok().map(RoundId);
        storage.keys().iter().filter_map(id).collect()
    }

    /// `None` if the entry is missing, damaged, newer or from before `reset`.
    pub fn read(self, storage: &dyn Storage, id: RoundId, reset: Millis) -> Option<Kept> {
        let text = storage.get(&self.key(id)).filter(|text| text.len() <= MAX_ENTRY_LENGTH)?;
        let json: Value = serde_json::from_str(&text).ok()?;
        let game = read_game(&json["table"])?;
        let belongs = match self {
            Kind::Result => game.history.id == Some(id) && game.history.outcome().is_some(),
            Kind::Unfinished => game.id() == Some(id),
        };
        let is_valid = belongs && json["version"] == ENTRY_VERSION && json["reset"] == reset;
        is_valid.then_some(Kept { id, at: json["at"].as_u64()?, game })
    }

    /// All that can be read but `known`, latest first.
    pub fn read_all(self, storage: &dyn Storage, known: &[RoundId], reset: Millis) -> Vec<Kept> {
        let mut entries: Vec<Kept> = Vec::new();
        for id in self.ids(storage).into_iter().filter(|id| !known.contains(id)) {
            if let Some(entry) = self.read(storage, id, reset) {
                entries.insert(entries.partition_point(|other| other.at > entry.at), entry);
            }
        }
        entries
    }
}
