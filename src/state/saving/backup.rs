//! One file with all that the player has. `docs/backups.md` has the format.

use serde::Deserialize;
use serde_json::{Value, json};

use super::journal::Journal;
use super::old;
use super::record::{parsed, ranked, written};
use super::save::{preferences, profile};
use super::storage::{Database, Storage};
use crate::state::live::FIRST_KEY_PREFIX;
use crate::state::{Added, BadBackup, Lists, Record, Restored, Saved, Totals};

/// In bytes. Twenty thousand rounds take about a tenth of that.
pub const MAX_BACKUP_LENGTH: usize = 100_000_000;
const FORMAT: &str = "tic-tac-toe-backup";
const VERSION: u64 = 2;
/// A round takes far more memory once it is read, so only so many are at a time.
const BATCH: usize = 500;

pub(super) struct Backup {
    restored: Restored,
    records: Vec<String>,
    /// Each live game's key in storage, and its record, which only the live module understands.
    live: Vec<[String; 2]>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    format: Value,
    version: Value,
    content: Value,
    records: Option<Vec<Line>>,
}

/// A record is kept as text, which takes a tenth of the memory.
#[derive(Deserialize)]
#[serde(from = "Value")]
struct Line(String);

impl From<Value> for Line {
    fn from(json: Value) -> Line {
        Line(json.to_string())
    }
}

pub(super) fn write(saved: &Saved, records: &[String], storage: &dyn Storage) -> String {
    let live = storage.keys().into_iter().filter(|key| key.starts_with(FIRST_KEY_PREFIX));
    let live: Value =
        live.filter_map(|key| Some(json!({ "key": key, "record": storage.get(&key)? }))).collect();
    let (preferences, profile) = (written(&saved.preferences), written(&saved.profile));
    let content = format!(r#"{{"preferences":{preferences},"profile":{profile},"live":{live}}}"#);
    // The format comes first, so that a file which is cut short can be told.
    let start =
        format!(r#"{{"format":"{FORMAT}","version":{VERSION},"content":{content},"records":["#);
    in_ascii(&[start, records.join(",\n"), "]}\n".into()].join("\n"))
}

impl Backup {
    pub fn read(text: &str) -> Result<Backup, BadBackup> {
        if text.len() > MAX_BACKUP_LENGTH {
            return Err(BadBackup::TooLarge);
        }
        // A mail program may break long lines anywhere, and put words of its own around them.
        let text = text.replace(['\r', '\n'], "");
        let (start, end) = (text.find('{').unwrap_or(0), text.rfind('}').unwrap_or(0));
        let cause = if text.contains(FORMAT) { BadBackup::Damaged } else { BadBackup::Foreign };
        let file: File =
            serde_json::from_str(text.get(start..=end).ok_or(cause)?).or(Err(cause))?;
        match file.version.as_u64() {
            _ if file.format != FORMAT => Err(BadBackup::Foreign),
            Some(version) if version > VERSION => Err(BadBackup::Newer),
            _ => Backup::of(file).ok_or(BadBackup::Damaged),
        }
    }

    fn of(File { version, content, records, .. }: File) -> Option<Backup> {
        let records = match version.as_u64()? {
            VERSION => records?.into_iter().map(|line| line.0).collect(),
            _ => old::in_backup(&content)?.iter().map(Record::write).collect(),
        };
        let game = |game: &Value| {
            let key = game["key"].as_str().filter(|key| key.starts_with(FIRST_KEY_PREFIX))?;
            Some([key, game["record"].as_str()?].map(String::from))
        };
        let live = content["live"].as_array()?.iter().map(game).collect::<Option<_>>()?;
        let preferences = preferences(&content["preferences"])?;
        let (profile, added) = (profile(&content["profile"])?, Added::default());
        Some(Backup { restored: Restored { preferences, profile, added }, records, live })
    }

    pub async fn merge(&mut self, journal: &mut Journal<impl Database>) -> Result<(), BadBackup> {
        let (before, added) = (journal.totals.clone(), &mut self.restored.added);
        for texts in std::mem::take(&mut self.records).chunks(BATCH) {
            let records = texts.iter().map(|text| Record::read(text)).collect::<Option<_>>();
            for record in journal.merge(records.ok_or(BadBackup::Damaged)?).await {
                added.anything = true;
                added.unfinished |= record.is_under_way();
            }
        }
        let Totals { scores, puzzles } = &journal.totals;
        added.rounds = scores.all_rounds().saturating_sub(before.scores.all_rounds());
        added.puzzles = puzzles.solved().saturating_sub(before.puzzles.solved());
        Ok(())
    }

    /// Stores the live games, once the journal has the rest.
    pub fn finish(mut self, storage: &dyn Storage, lists: &Lists) -> Result<Restored, BadBackup> {
        let added = &mut self.restored.added;
        added.unfinished &= !lists.unfinished.is_empty();
        for [key, record] in self.live {
            let known = storage.get(&key).unwrap_or_default();
            let joined = joined_seats(&known, &record);
            if joined != known {
                storage.set(&key, &joined).or(Err(BadBackup::NoRoom))?;
                added.live_games += 1;
            }
        }
        Ok(self.restored)
    }
}

/// The record with a seat holds. The friend may yet give that seat to the other's key, if it has
/// claimed it, so every secret is kept.
fn joined_seats(known: &str, restored: &str) -> String {
    let worth = |text: &&str| (!parsed(text)["party"]["seat"].is_null(), !secrets(text).is_empty());
    let [other, held] = ranked([restored, known], |text| (worth(text), !text.is_empty()));
    let mut spares = secrets(held);
    let known_spares = spares.len();
    spares.extend(secrets(other).into_iter().filter(|secret| !secrets(held).contains(secret)));
    match held
        .trim_end()
        .strip_suffix('}')
        .filter(|_| known_spares > 0 && spares.len() > known_spares)
    {
        // At the end, where it overrules an earlier list. The module looks for the secret at the start.
        Some(fields) => format!(r#"{fields},"spares":{}}}"#, json!(spares[1..])),
        None => held.into(),
    }
}

/// A live record's own, and then its spares.
fn secrets(record: &str) -> Vec<Value> {
    let record = parsed(record);
    let spares = record["spares"].as_array().into_iter().flatten();
    [&record["secret"]].into_iter().chain(spares).filter(|it| it.is_string()).cloned().collect()
}

/// With every other letter escaped, no editor's choice of encoding can spoil a name, nor can a
/// line that is broken at a space.
fn in_ascii(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ (b'\n' | b'!'..=b'~')) => text.push(byte.into()),
            _ => text += &format!("\\u{unit:04x}"),
        }
    }
    text
}
