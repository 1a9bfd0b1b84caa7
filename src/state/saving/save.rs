//! The save: the settings, and the player's own game. It is read part by part, so that damage to
//! one part costs no other.

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::game::{StoredGame, read_game, read_settings};
use super::old::{self, Counts};
use super::record::written;
use super::storage::Storage;
use crate::named::Named;
use crate::state::{Loss, Millis, MoveClock, OwnGame, Preferences, Profile, Saved, Switch, Theme};

/// The format that this release writes.
const VERSION: u32 = 3;
/// The most of a save that is parsed, in bytes. None is written that long.
pub const MAX_LENGTH: usize = 64 * 1024;

#[derive(Clone, Default)]
pub(super) struct Save {
    pub saved: Saved,
    /// The reset that it follows, or zero.
    pub reset: Millis,
    pub counts: Counts,
}

#[derive(Serialize)]
struct StoredSave<'a> {
    version: u32,
    #[serde(flatten)]
    counts: &'a Counts,
    reset: Millis,
    preferences: Preferences,
    profile: &'a Profile,
    table: StoredGame,
    replaced: Option<StoredGame>,
}

impl Save {
    /// What can be read, and if it is damaged what was lost. `None` if it is from a newer version.
    /// `reset` is the latest, which a save that has lost its own is taken to follow.
    pub fn read(text: &str, reset: Millis, storage: &dyn Storage) -> Option<(Save, Option<Loss>)> {
        let (root, is_whole) = readable_part(text, MAX_LENGTH);
        let version = root["version"].as_f64().unwrap_or_default();
        if version > VERSION.into() {
            return None;
        }
        let (preferences, profile) = (preferences(&root["preferences"]), profile(&root["profile"]));
        let names = profile.as_ref().map(|profile| profile.names().clone()).unwrap_or_default();
        let [game, replaced] = [&root["table"], &root["replaced"]]
            .map(|json| Some(old::identified(read_game(json)?, json).played_by(&names)));
        let (settings, own_reset) = (read_settings(&root["table"]), old::reset_of(&root));
        let (counts, is_short) = Counts::read(&root, &names, storage);
        let loss = Loss {
            // The tallies come first, and may have been cut between two.
            scores: is_short || (!is_whole && !text.contains("],\"")),
            settings: preferences.is_none() || profile.is_none() || settings.is_none(),
            round: game.is_none(),
        };
        let is_whole = is_whole
            && version >= 1.0
            && loss == Loss::default()
            && own_reset.is_some()
            && replaced.is_some() != root["replaced"].is_null();
        let saved = Saved {
            preferences: preferences.unwrap_or_default(),
            profile: profile.unwrap_or_default(),
            game: game.or(settings.map(OwnGame::new)).unwrap_or_default(),
            replaced,
        };
        let reset = own_reset.unwrap_or(reset);
        Some((Save { saved, reset, counts }, (!is_whole).then_some(loss)))
    }

    pub fn write(&self) -> String {
        let Save { saved, reset, counts } = self;
        written(&StoredSave {
            version: VERSION,
            counts,
            reset: *reset,
            preferences: saved.preferences,
            profile: &saved.profile,
            table: StoredGame::of(&saved.game),
            replaced: saved.replaced.as_ref().map(StoredGame::of),
        })
    }

    /// Forgets all that a reset wipes. Settings stay.
    pub fn start_again(&mut self, reset: Millis) {
        (self.saved.game, self.saved.replaced) = (OwnGame::new(self.saved.game.settings), None);
        (self.reset, self.counts) = (reset, Counts::default());
    }
}

/// A text as JSON, and whether that is all of it. Of one that is broken, cut short or too long, it
/// is the parts before the break.
pub(super) fn readable_part(text: &str, limit: usize) -> (Value, bool) {
    let start = beginning(text, limit);
    let end = match serde_json::from_str(start) {
        Ok(root) => return (root, start == text),
        Err(error) => error.column(),
    };
    let (before, after) = start.split_at(beginning(start, end).len());
    // The parser gives up at a number like `1e999`. With -1 there, only that number's part is lost.
    let in_number = |letter: char| "0123456789+-.eE".contains(letter);
    let mended = [before.trim_end_matches(in_number), "-1", after.trim_start_matches(in_number)];
    let closed = before.rmatch_indices(['}', ']']).take(2).map(|(at, _)| &before[..=at]);
    let closed = closed.chain(before.split_once(',').map(|(version, _)| version));
    let closed =
        closed.flat_map(|part| ["", "}", "]}", "}}", "]}}"].map(|rest| [part, rest].concat()));
    let mut tries = [mended.concat()].into_iter().chain(closed);
    (tries.find_map(|text| serde_json::from_str(&text).ok()).unwrap_or_default(), false)
}

/// As many whole characters as fit in so many bytes.
pub(super) fn beginning(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

pub(super) fn preferences(json: &Value) -> Option<Preferences> {
    let mut preferences = Preferences::default();
    preferences.clock = MoveClock::deserialize(&json["clock"]).ok()?;
    preferences.theme = Theme::deserialize(&json["theme"]).ok()?;
    for switch in Switch::all() {
        if let Some(on) = Option::<bool>::deserialize(&json[switch.name()]).ok()? {
            preferences.set(switch, on);
        }
    }
    Some(preferences)
}

pub(super) fn profile(json: &Value) -> Option<Profile> {
    let mut profile = Option::<Profile>::deserialize(json).ok()?.unwrap_or_default();
    profile.clamp();
    Some(profile)
}

impl Serialize for Preferences {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut fields = to.serialize_map(None)?;
        fields.serialize_entry("clock", &self.clock)?;
        fields.serialize_entry("theme", &self.theme)?;
        for switch in Switch::all().filter(|&it| self.is_on(it) || !it.is_for_analysis()) {
            fields.serialize_entry(switch.name(), &self.is_on(switch))?;
        }
        fields.end()
    }
}
