//! Writes a save.

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::document::Document;
use super::game::{StoredGame, StoredId};
use crate::named::Named;
use crate::rules::Game;
use crate::state::{Millis, Mode, Opponent, Pairing, Preferences, Profile, Switch, Tallies, Tally};

/// The format that this release writes.
pub(super) const VERSION: u32 = 3;

/// The version comes first and the tallies next, so that both survive a save that is cut short.
#[derive(Serialize)]
struct StoredSave<'a> {
    version: u32,
    tallies: Vec<StoredTally>,
    reset: Millis,
    added: Vec<StoredId>,
    #[serde(serialize_with = "write_preferences")]
    preferences: Preferences,
    profile: &'a Profile,
    table: StoredGame,
    replaced: Option<StoredGame>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredTally {
    pub game: Game,
    pub opponent: String,
    /// A pair's names. Before version 3, the tally was of whoever held X and O.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second: Option<String>,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

pub(super) fn write_document(Document { saved, added, reset }: &Document) -> String {
    let save = StoredSave {
        version: VERSION,
        tallies: stored_tallies(&saved.scores.own),
        reset: *reset,
        added: added.iter().copied().map(StoredId).collect(),
        preferences: saved.preferences,
        profile: &saved.profile,
        table: StoredGame::of(&saved.game),
        replaced: saved.replaced.as_ref().map(StoredGame::of),
    };
    // Only a map whose keys aren't strings can fail, and there is none.
    serde_json::to_string(&save).unwrap_or_default()
}

pub(super) fn stored_tallies(tallies: &Tallies) -> Vec<StoredTally> {
    let stored = |(Pairing { game, opponent }, Tally { wins, losses, draws }): (Pairing, Tally)| {
        let (opponent, [first, second]) = match opponent {
            Opponent::Level(level) => (level.name(), [None, None]),
            Opponent::Pair(names) => (Mode::TwoPlayers.name(), names.map(Some)),
        };
        StoredTally { game, opponent: opponent.into(), first, second, wins, losses, draws }
    };
    tallies.0.iter().cloned().map(stored).collect()
}

pub(super) fn write_preferences<S: Serializer>(
    preferences: &Preferences,
    to: S,
) -> Result<S::Ok, S::Error> {
    let mut fields = to.serialize_map(None)?;
    fields.serialize_entry("clock", &preferences.clock)?;
    fields.serialize_entry("theme", &preferences.theme)?;
    for switch in Switch::all() {
        fields.serialize_entry(switch.name(), &preferences.is_on(switch))?;
    }
    fields.end()
}
