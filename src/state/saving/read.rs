//! Reads a save part by part, so that damage to one part costs no other.

use serde::Deserialize;
use serde_json::Value;

use super::document::Document;
use super::game::{StoredId, read_game, read_settings};
use super::write::{StoredTally, VERSION};
use crate::engine::Level;
use crate::named::Named;
use crate::rules::Mark;
use crate::state::{
    Loss, MAX_COUNT, Millis, Mode, MoveClock, Opponent, OwnGame, Pairing, Preferences, Profile,
    RoundId, Saved, Scores, Switch, Tallies, Tally, Theme,
};

/// The longest save that is parsed, in bytes. None is written that long.
pub const MAX_LENGTH: usize = 64 * 1024;

/// What could be read of a save that is not from a newer version.
pub(super) struct Found {
    pub saved: Saved,
    /// As in [`Document`], unless damage has cost them.
    pub added: Option<Vec<RoundId>>,
    pub reset: Option<Millis>,
    pub damage: Option<Loss>,
}

impl Found {
    pub fn whole(self) -> Option<Document> {
        let document = Document { saved: self.saved, added: self.added?, reset: self.reset? };
        self.damage.is_none().then_some(document)
    }
}

/// `None` for a save from a newer version.
pub(super) fn examine(text: &str) -> Option<Found> {
    let Some(root) = json(text) else {
        return salvage(text);
    };
    if is_newer(&root["version"]) {
        return None;
    }
    let (saved, loss) = parts(&root);
    let is_version_1 = root["version"] == 1;
    let (added, reset) = match is_version_1 {
        true => (Some(Vec::new()), Some(0)),
        false => (ids(&root["added"]), root["reset"].as_u64()),
    };
    let is_whole = root["version"].as_u64().is_some_and(|version| version > 0)
        && loss == Loss::default()
        && saved.replaced.is_some() != root["replaced"].is_null()
        && added.is_some()
        && reset.is_some();
    Some(Found { saved, added, reset, damage: (!is_whole).then_some(loss) })
}

fn parts(root: &Value) -> (Saved, Loss) {
    let (preferences, profile) = (preferences(&root["preferences"]), profile(&root["profile"]));
    let (own, scores_lost) = tallies(&root["tallies"], profile.clone().unwrap_or_default().names());
    let scores = Scores { own, ..Scores::default() };
    let (settings, game) = (read_settings(&root["table"]), read_game(&root["table"]));
    let loss = Loss {
        scores: scores_lost,
        settings: preferences.is_none() || profile.is_none() || settings.is_none(),
        round: game.is_none(),
    };
    let saved = Saved {
        scores,
        preferences: preferences.unwrap_or_default(),
        game: game.or(settings.map(OwnGame::new)).unwrap_or_default(),
        replaced: read_game(&root["replaced"]),
        profile: profile.unwrap_or_default(),
    };
    (saved, loss)
}

fn json(text: &str) -> Option<Value> {
    if text.len() > MAX_LENGTH {
        return None;
    }
    serde_json::from_str(text).map_or_else(|error| past_number(text, error.column()), Some)
}

/// The parser gives up at a number like `1e999`. With -1 there, only that number's part is lost.
fn past_number(text: &str, column: usize) -> Option<Value> {
    let in_number = |character: char| "0123456789+-.eE".contains(character);
    let (before, after) = text.split_at_checked(column)?;
    let (before, after) = (before.trim_end_matches(in_number), after.trim_start_matches(in_number));
    serde_json::from_str(&format!("{before}-1{after}")).ok()
}

fn is_newer(version: &Value) -> bool {
    version.as_f64().is_some_and(|version| version > f64::from(VERSION))
}

/// Looks at the start of a save that can't be parsed, where the version and the tallies are.
fn salvage(text: &str) -> Option<Found> {
    let between = |opening, closing: &str| {
        Some(beginning(text).split_once(opening)?.1.split_once(closing)?.0)
    };
    let version = between("{\"version\":", ",").and_then(json).unwrap_or_default();
    // A later format may well be longer than this release allows.
    if text.len() > MAX_LENGTH && is_newer(&version) {
        return None;
    }
    let list = between("\"tallies\":[", "],\"").or_else(|| between("\"tallies\":[", "]"));
    let list = list.and_then(|list| json(&format!("[{list}]")));
    let (own, scores_lost) = tallies(&list.unwrap_or_default(), &Default::default());
    let scores = Scores { own, ..Scores::default() };
    Some(Found {
        saved: Saved { scores, ..Saved::default() },
        added: None,
        reset: None,
        damage: Some(Loss { scores: scores_lost, settings: true, round: true }),
    })
}

/// As many whole characters as fit in [`MAX_LENGTH`].
pub(super) fn beginning(text: &str) -> &str {
    (0..=MAX_LENGTH.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// Every valid tally, and whether any was lost. One between two players with no names of its own
/// goes to `names`.
pub(super) fn tallies(list: &Value, names: &[String; 2]) -> (Tallies, bool) {
    let (mut tallies, mut lost) = (Tallies::default(), !list.is_array());
    for item in list.as_array().into_iter().flatten() {
        match tally(item, names) {
            Some((pairing, tally)) => tallies.join(&pairing, tally, u32::max),
            None => lost = true,
        }
    }
    (tallies, lost)
}

fn tally(json: &Value, names: &[String; 2]) -> Option<(Pairing, Tally)> {
    let StoredTally { game, opponent, first, second, wins, losses, draws } =
        StoredTally::deserialize(json).ok()?;
    let (opponent, owner) = match opponent == Mode::TwoPlayers.name() {
        true => Opponent::pair(&first.zip(second).map_or(names.clone(), Into::into)),
        false => (Opponent::Level(Level::from_name(&opponent)?), Mark::X),
    };
    let (wins, losses) = if owner == Mark::X { (wins, losses) } else { (losses, wins) };
    let is_in_range = wins.max(losses).max(draws) <= MAX_COUNT;
    is_in_range.then_some((Pairing { game, opponent }, Tally { wins, losses, draws }))
}

fn ids(list: &Value) -> Option<Vec<RoundId>> {
    Some(Vec::<StoredId>::deserialize(list).ok()?.into_iter().map(|id| id.0).collect())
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
