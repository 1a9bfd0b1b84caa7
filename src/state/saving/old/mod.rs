//! The one place that knows what releases stored before there was a journal. It makes records of that.
//!
//! Their keys are read and left as they are, because a tab of such a release may still be open, and
//! playing. Records join, so reading them again adds only what that tab has.

mod counts;
mod puzzles;

use std::hash::BuildHasher;

pub(super) use counts::Counts;
use rustc_hash::FxBuildHasher;
use serde_json::{Value, json};

use self::counts::{balances, browsers, name_round};
use super::game::{StoredGame, read_game};
use super::journal::Journal;
use super::record::{parsed, written};
use super::save::Save;
use super::storage::{Database, KEY, RESET_KEY, Storage};
use crate::named::Named;
use crate::rules::Mark;
use crate::state::profile::cut_name;
use crate::state::{Balance, Kept, Millis, OwnGame, Record, RoundId, Warning};

/// A round that counted here, one that didn't, and a round or match that was under way.
const RESULT: &str = "tic-tac-toe-result-";
const TABLE: &str = "tic-tac-toe-table-";
const ENTRIES: [&str; 3] = [RESULT, "tic-tac-toe-past-", TABLE];
const PUZZLES: &str = "tic-tac-toe-puzzles";
/// This browser's name in backups, and the counts that backups brought from others.
const LEDGER: &str = "tic-tac-toe-restored";
/// The journal's row that says what it has read of all those.
const READ: &str = "old";

pub(super) fn is_old(key: &str) -> bool {
    ENTRIES.iter().any(|prefix| key.starts_with(prefix)) || [PUZZLES, LEDGER].contains(&key)
}

/// Version 1 of the save had no resets.
pub(super) fn reset_of(save: &Value) -> Option<Millis> {
    save["reset"].as_u64().or((save["version"] == 1).then_some(0))
}

/// Nor had it identities. They are made from the content, so that every tab and release makes the same.
pub(super) fn identified(mut game: OwnGame, json: &Value) -> OwnGame {
    let has_begun = game.history.has_begun() || game.history.counted.is_some();
    let round_lacks_id = has_begun && game.history.id.is_none();
    let match_lacks_id = !game.series.results().is_empty() && game.series.id.is_none();
    let content = (round_lacks_id || match_lacks_id).then(|| StoredGame::read(json));
    if let Some(Some(mut content)) = content {
        content.play.view = 0;
        let id = RoundId(FxBuildHasher.hash_one(Some(written(&content))));
        game.history.id = game.history.id.or(round_lacks_id.then_some(id));
        game.series.id = game.series.id.or(match_lacks_id.then_some(id));
    }
    game
}

/// In a history entry's state, a puzzle had its result as a third part.
pub(in crate::state) fn trim_place(place: &mut Value) {
    place.get_mut("puzzle").and_then(Value::as_array_mut).into_iter().for_each(|it| it.truncate(2));
}

/// Each tab once had a save of its own. It becomes the browser's if that has none, or else its games are returned.
pub(super) fn take_tabs_save(tab: &dyn Storage, storage: &dyn Storage) -> Vec<OwnGame> {
    let reset = storage.get(RESET_KEY).and_then(|text| text.parse().ok()).unwrap_or(0);
    let Some(text) = tab.get(KEY) else { return Vec::new() };
    tab.remove(KEY);
    let Some((save, None)) = Save::read(&text, reset, storage) else { return Vec::new() };
    if save.reset != reset || (storage.get(KEY).is_none() && storage.set(KEY, &text).is_ok()) {
        return Vec::new();
    }
    [save.saved.game].into_iter().chain(save.saved.replaced).collect()
}

/// All that storage has of old, unless the journal has read just that already.
pub(super) async fn news(
    journal: &mut Journal<impl Database>,
    storage: &dyn Storage,
    &Save { ref counts, reset, .. }: &Save,
) -> (Vec<Record>, Vec<Warning>) {
    let current = |json: &Value| json["reset"].as_u64().is_none_or(|follows| follows == reset);
    let mut ledger = storage.get(LEDGER).map(|text| parsed(&text)).filter(current);
    let origin = ledger.as_ref().and_then(|ledger| ledger["origin"].as_str().map(String::from));
    // From the counts themselves, so that two copies of one profile have the same.
    let hash = FxBuildHasher.hash_one(written(counts));
    let own = origin.clone().unwrap_or_else(|| format!("{hash:x}"));
    let ledger = ledger.get_or_insert(json!({ "version": 1, "reset": reset, "browsers": [] }));
    let others = browsers(&ledger["browsers"]).filter(|_| ledger["version"] == 1);
    if origin.is_none() && others.is_some() && !counts.is_empty() {
        // So that it stays the same when an open tab adds to them, or makes a backup of them.
        ledger["origin"] = own.as_str().into();
        _ = storage.set(LEDGER, &ledger.to_string());
    }

    let keys = storage.keys().into_iter().filter(|key| is_old(key));
    let items: Vec<_> = keys.filter_map(|key| Some((storage.get(&key)?, key))).collect();
    // In whatever order the keys come.
    let sum = items.iter().fold(hash, |sum, item| sum ^ FxBuildHasher.hash_one(item)).to_string();
    if (items.is_empty() && counts.is_empty()) || journal.text(READ).await.as_ref() == Some(&sum) {
        return Default::default();
    }
    journal.note(READ, sum);

    let mut warnings = Vec::from_iter(others.is_none().then_some(Warning::UnreadLedger));
    let (mut records, mut entries) = (Vec::new(), Vec::new());
    for (text, key) in items.iter().filter(|(_, key)| key != LEDGER) {
        if key == PUZZLES {
            let is_whole = puzzles::read_text(text, &mut records);
            warnings.extend((!is_whole).then_some(Warning::DamagedPuzzles));
        } else if let Some(json) = Some(parsed(text)).filter(current) {
            match entry(&json) {
                Some(kept) if key.starts_with(TABLE) => records.extend(kept.game.records()),
                // The save was yet to count it.
                Some(kept) if key.starts_with(RESULT) && !counts.includes(kept.game.history.id) => {
                    records.extend(of_entry(Kept { counts: kept.is_finished(), ..kept }))
                }
                Some(kept) => entries.push((kept, key.starts_with(RESULT).then_some(own.as_str()))),
                None => journal.has_damage = true,
            }
        }
    }
    let all = [balances(&own, counts), others.unwrap_or_default()].concat();
    ([records, settle(all, entries)].concat(), warnings)
}

/// The records in a backup of version 1.
pub(super) fn in_backup(content: &Value) -> Option<Vec<Record>> {
    let mut records = Vec::new();
    puzzles::read(&content["puzzles"], &mut records).then_some(())?;
    for json in content["unfinished"].as_array()? {
        records.extend(entry(json)?.game.records());
    }
    let entries = content["past"].as_array()?.iter().map(|json| Some((entry(json)?, None)));
    let entries = entries.collect::<Option<_>>()?;
    Some([records, settle(browsers(&content["browsers"])?, entries)].concat())
}

/// A finished round is in some browser's counts already. Where it is known in whose, it counts for
/// itself instead, so that it counts once however many browsers have it.
fn settle(mut balances: Vec<Balance>, entries: Vec<(Kept, Option<&str>)>) -> Vec<Record> {
    // The latest first: the earliest rounds may have no names, and be counted under some.
    let mut ordered: Vec<(Kept, Option<&str>)> = Vec::new();
    for entry in entries {
        let at = entry.0.game.history.at;
        let place = ordered.partition_point(|(other, _)| other.game.history.at > at);
        ordered.insert(place, entry);
    }
    let mut records = Vec::new();
    for (mut kept, origin) in ordered {
        kept.counts = name_round(&mut balances, &kept, origin).is_some();
        records.extend(of_entry(kept));
    }
    records.extend(balances.into_iter().map(Record::Balance));
    records
}

fn entry(json: &Value) -> Option<Kept> {
    let mut game = read_game(&json["table"]).filter(|_| json["version"] == 1)?;
    game.id()?;
    let name = |side: usize| cut_name(json["names"][side].as_str().unwrap_or_default());
    game.history.at = json["at"].as_u64()?;
    let has_names = json["names"].is_array() && game.settings.computer().is_none();
    game.players = has_names.then(|| [0, 1].map(name));
    Some(Kept { game, seat: json["seat"].as_str().and_then(Mark::from_name), counts: false })
}

fn of_entry(kept: Kept) -> Vec<Record> {
    let mut records = kept.game.records();
    records.extend(kept.is_finished().then(|| Record::Round(Box::new(kept))));
    records
}
