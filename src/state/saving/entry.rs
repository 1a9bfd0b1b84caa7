//! Games that are stored beside the save, each under a key of its own.

use serde::Serialize;
use serde_json::Value;

use super::game::{StoredGame, read_game};
use super::storage::Storage;
use crate::state::{Kept, Millis, OwnGame, RoundId, Unread};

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

pub(super) enum NoEntry {
    /// It is missing, or from before the latest reset.
    Gone,
    Damaged,
    Newer,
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

    pub fn read(self, storage: &dyn Storage, id: RoundId, reset: Millis) -> Result<Kept, NoEntry> {
        let text = storage.get(&self.key(id)).ok_or(NoEntry::Gone)?;
        let parsed = (text.len() <= MAX_ENTRY_LENGTH).then(|| serde_json::from_str(&text).ok());
        let json: Value = parsed.flatten().ok_or(NoEntry::Damaged)?;
        if json["version"].as_u64().is_some_and(|version| version > ENTRY_VERSION.into()) {
            return Err(NoEntry::Newer);
        } else if json["reset"].as_u64().ok_or(NoEntry::Damaged)? != reset {
            return Err(NoEntry::Gone);
        }
        let game = read_game(&json["table"]).filter(|game| match self {
            Kind::Result => game.history.id == Some(id) && game.history.outcome().is_some(),
            Kind::Unfinished => game.id() == Some(id),
        });
        let whole = game.zip(json["at"].as_u64()).filter(|_| json["version"] == ENTRY_VERSION);
        whole.map(|(game, at)| Kept { id, at, game }).ok_or(NoEntry::Damaged)
    }

    /// All that can be read but `known`, latest first.
    pub fn read_all(self, storage: &dyn Storage, known: &[RoundId], reset: Millis) -> Vec<Kept> {
        self.survey(storage, known, reset, &mut Unread::default())
    }

    /// The same, counting those that can't.
    pub fn survey(
        self,
        storage: &dyn Storage,
        known: &[RoundId],
        reset: Millis,
        unread: &mut Unread,
    ) -> Vec<Kept> {
        let mut entries: Vec<Kept> = Vec::new();
        for id in self.ids(storage).into_iter().filter(|id| !known.contains(id)) {
            match self.read(storage, id, reset) {
                Ok(entry) => entries.insert(entries.partition_point(|it| it.at > entry.at), entry),
                Err(NoEntry::Damaged) => unread.damaged += 1,
                Err(NoEntry::Newer) => unread.newer += 1,
                Err(NoEntry::Gone) => {}
            }
        }
        entries
    }
}
