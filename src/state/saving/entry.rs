//! Games that are stored beside the save, each under a key of its own.

use serde::Serialize;
use serde_json::Value;

use super::game::{StoredGame, read_game};
use super::storage::Storage;
use crate::named::Named;
use crate::rules::Mark;
use crate::state::{Kept, MAX_NAME_CHARS, Millis, RoundId, Unread};

/// The longest entry that is parsed, in bytes. The longest real one is half of that.
pub const MAX_ENTRY_LENGTH: usize = 4096;
/// The format of an entry, which can change apart from the save's.
const ENTRY_VERSION: u32 = 1;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// A counted round as it ended, under the round's identity.
    Result,
    /// A finished round that is in no tally of this browser's: a live one, or one from a backup.
    Uncounted,
    /// A round or a match that is under way, under the game's identity.
    Unfinished,
}

pub(super) enum NoEntry {
    /// It is missing, or from before the latest reset.
    Gone,
    Damaged,
    Newer,
}

pub(super) fn write_entry(Kept { at, game, names, seat, .. }: &Kept, reset: Millis) -> String {
    #[derive(Serialize)]
    struct StoredEntry<'a> {
        version: u32,
        reset: Millis,
        at: Millis,
        table: StoredGame,
        names: &'a [String; 2],
        seat: Option<Mark>,
    }
    let entry = StoredEntry {
        version: ENTRY_VERSION,
        reset,
        at: *at,
        table: StoredGame::of(game),
        names,
        seat: *seat,
    };
    serde_json::to_string(&entry).unwrap_or_default()
}

impl Kind {
    fn prefix(self) -> &'static str {
        match self {
            Kind::Result => "tic-tac-toe-result-",
            Kind::Uncounted => "tic-tac-toe-past-",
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
        self.of_json(&json).filter(|kept| kept.id == id).ok_or(NoEntry::Damaged)
    }

    pub fn of_json(self, json: &Value) -> Option<Kept> {
        let game = read_game(&json["table"]).filter(|_| json["version"] == ENTRY_VERSION)?;
        let id = match self {
            Kind::Result | Kind::Uncounted => game.history.outcome().and(game.history.id),
            Kind::Unfinished => game.id(),
        }?;
        let name = |side: usize| {
            json["names"][side].as_str().unwrap_or_default().chars().take(MAX_NAME_CHARS).collect()
        };
        let seat = json["seat"].as_str().and_then(Mark::from_name);
        Some(Kept { id, at: json["at"].as_u64()?, game, names: [name(0), name(1)], seat })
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
