//! Writes a save.

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::document::Document;
use super::game::{StoredGame, StoredId};
use crate::engine::Level;
use crate::named::Named;
use crate::rules::Game;
use crate::state::{Millis, Mode, Pairing, Preferences, Profile, Scores, Switch, Tally};

/// The format that this release writes.
pub(super) const VERSION: u32 = 2;

/// The version comes first and the tallies next, so that both survive a save that is cut short.
#[derive(Serialize)]
struct StoredSave<'a> {
    version: u32,
    tallies: Vec<StoredTally>,
    reset: Millis,
    added: Vec<StoredId>,
    #[serde(serialize_with = "preferences")]
    preferences: Preferences,
    profile: &'a Profile,
    table: StoredGame,
    replaced: Option<StoredGame>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredTally {
    pub game: Game,
    pub opponent: String,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

pub(super) fn write_document(Document { saved, added, reset }: &Document) -> String {
    let save = StoredSave {
        version: VERSION,
        tallies: tallies(&saved.scores),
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

fn tallies(scores: &Scores) -> Vec<StoredTally> {
    let mut list = Vec::new();
    for game in Game::all() {
        for level in [None].into_iter().chain(Level::all().map(Some)) {
            let tally @ Tally { wins, losses, draws } = scores[Pairing { game, level }];
            if tally.rounds() > 0 {
                let opponent = level.map_or(Mode::TwoPlayers.name(), Level::name).into();
                list.push(StoredTally { game, opponent, wins, losses, draws });
            }
        }
    }
    list
}

fn preferences<S: Serializer>(preferences: &Preferences, to: S) -> Result<S::Ok, S::Error> {
    let mut fields = to.serialize_map(None)?;
    fields.serialize_entry("clock", &preferences.clock)?;
    fields.serialize_entry("theme", &preferences.theme)?;
    for switch in Switch::all() {
        fields.serialize_entry(switch.name(), &preferences.is_on(switch))?;
    }
    fields.end()
}
