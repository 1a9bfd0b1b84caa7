//! Tables that are stored beside the save, each under a key of its own.

use serde::Serialize;
use serde_json::Value;

use super::Storage;
use super::table::{StoredTable, read_table};
use crate::state::{Millis, RoundId, Table};

/// How many past rounds are kept.
pub const MAX_PAST_ROUNDS: usize = 100;
/// The longest entry that is parsed, in bytes. The longest real one is a quarter of that.
pub const MAX_ENTRY_LENGTH: usize = 4096;
/// The format of an entry, which can change apart from the save's.
const ENTRY_VERSION: u32 = 1;

/// A counted round: when it ended, and its table at that moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastRound {
    pub at: Millis,
    pub table: Table,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// A counted round, under the round's identity. Written once.
    Result,
    /// The latest copy of a table, under the table's identity.
    Copy,
}

pub(super) struct Entry {
    pub id: RoundId,
    /// A result's time. For a copy, how many rounds had been counted.
    pub at: u64,
    pub table: Table,
}

#[derive(Serialize)]
struct StoredEntry {
    version: u32,
    reset: Millis,
    at: u64,
    table: StoredTable,
}

impl Entry {
    pub fn write(&self, reset: Millis) -> String {
        let table = StoredTable::of(&self.table);
        let entry = StoredEntry { version: ENTRY_VERSION, reset, at: self.at, table };
        serde_json::to_string(&entry).unwrap_or_default()
    }
}

impl Kind {
    fn prefix(self) -> &'static str {
        match self {
            Kind::Result => "tic-tac-toe-result-",
            Kind::Copy => "tic-tac-toe-table-",
        }
    }

    pub fn key(self, id: RoundId) -> String {
        format!("{}{}", self.prefix(), id.0)
    }

    /// The identities of all entries of this kind, readable or not.
    pub fn ids(self, storage: &impl Storage) -> Vec<RoundId> {
        let id = |key: &String| key.strip_prefix(self.prefix())?.parse().ok().map(RoundId);
        storage.keys().iter().filter_map(id).collect()
    }

    /// `None` if the entry is missing, damaged, newer or from before `reset`.
    pub fn read(self, storage: &impl Storage, id: RoundId, reset: Millis) -> Option<Entry> {
        let text = storage.get(&self.key(id)).filter(|text| text.len() <= MAX_ENTRY_LENGTH)?;
        let json: Value = serde_json::from_str(&text).ok()?;
        let table = read_table(&json["table"])?;
        let belongs = match self {
            Kind::Result => table.history.id == Some(id) && table.history.outcome().is_some(),
            Kind::Copy => table.id() == Some(id),
        };
        let is_valid = belongs && json["version"] == ENTRY_VERSION && json["reset"] == reset;
        is_valid.then_some(Entry { id, at: json["at"].as_u64()?, table })
    }

    /// Those of `ids` that can be read, oldest first.
    pub fn read_all(self, storage: &impl Storage, ids: &[RoundId], reset: Millis) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        for entry in ids.iter().filter_map(|&id| self.read(storage, id, reset)) {
            entries.insert(entries.partition_point(|other| other.at <= entry.at), entry);
        }
        entries
    }
}
