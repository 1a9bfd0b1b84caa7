//! One file with all that the player has. `docs/backups.md` has the format.

use serde_json::{Value, json};

use super::Archive;
use super::entry::{Kind, write_entry};
use super::ledger::{self, Ledger, NoLedger, read_browsers};
use super::read::{preferences, profile};
use super::room::{self, MAX_PAST_ROUNDS, MAX_UNFINISHED};
use super::save::Save;
use super::storage::{LEDGER_BACKUP_KEY, LEDGER_KEY, PUZZLES_KEY, Unavailable};
use super::write::{stored_tallies, write_preferences};
use crate::state::live::{FIRST_KEY_PREFIX, MAX_GAMES};
use crate::state::{BadBackup, FoundRecord, Kept, Preferences, Profile, PuzzleRecord, Tallies};

/// In bytes. A real one is a tenth of that at most.
pub const MAX_BACKUP_LENGTH: usize = 5_000_000;
const FORMAT: &str = "tic-tac-toe-backup";
const VERSION: u64 = 1;

/// A file that has been read and checked whole, before anything is changed.
struct Backup {
    browsers: Vec<(String, Tallies)>,
    puzzles: PuzzleRecord,
    profile: Profile,
    preferences: Preferences,
    past: Vec<Kept>,
    unfinished: Vec<Kept>,
    /// Each live game's key in storage, and its record, which only the live module understands.
    live: Vec<(String, String)>,
}

impl Archive {
    /// `puzzles` is the tab's record, which is there even if storage is blocked. `chance` is a
    /// random number.
    pub fn export(&mut self, puzzles: &PuzzleRecord, chance: u64) -> String {
        let save = &mut self.save;
        if save.ledger.origin.is_none() {
            save.ledger.origin = Some(format!("{chance:x}"));
            _ = write_ledger(save, &save.ledger);
        }
        let (saved, lists) = (&save.document.saved, save.lists());
        let own = (save.ledger.origin.clone().unwrap_or_default(), saved.scores.own.clone());
        let entries =
            |all: &[Kept]| Vec::from_iter(all.iter().map(|kept| parsed(&write_entry(kept, 0))));
        let on_board = saved.game.id().filter(|_| saved.game.is_under_way()).map(|id| {
            let at = Kind::Unfinished
                .read(&*save.storage, id, save.document.reset)
                .map_or(0, |kept| kept.at);
            Kept {
                id,
                at,
                game: saved.game.clone(),
                names: saved.profile.names().clone(),
                seat: None,
            }
        });
        let live = save.storage.keys().into_iter().filter(|key| key.starts_with(FIRST_KEY_PREFIX));
        let live: Vec<_> = live
            .filter_map(|key| Some([save.storage.get(&key)?, key]))
            .map(|[record, key]| json!({ "key": key, "record": record }))
            .collect();
        let content = json!({
            "browsers": written_browsers(&[&save.ledger.browsers[..], &[own]].concat()),
            "puzzles": parsed(&puzzles.write()),
            "profile": saved.profile,
            "preferences": write_preferences(&saved.preferences, serde_json::value::Serializer).unwrap_or_default(),
            "past": entries(&lists.past),
            "unfinished": entries(&[on_board.as_slice(), &lists.unfinished].concat()),
            "live": live,
        });
        // The format and the version come first, so that a file which is cut short can be told.
        in_ascii(&format!(
            "{{\n\"format\": \"{FORMAT}\",\n\"version\": {VERSION},\n\"content\": {content:#}\n}}\n"
        ))
    }

    /// Merges a backup into storage. The next input takes it in from there.
    pub fn restore(&mut self, text: &str) -> Result<(), BadBackup> {
        let backup = Backup::read(text)?;
        let save = &mut self.save;
        let puzzles = save.storage.get(PUZZLES_KEY).map(|text| PuzzleRecord::read(&text));
        if save.is_newer
            || matches!(save.no_ledger, Some(NoLedger::Newer))
            || puzzles == Some(FoundRecord::Newer)
        {
            return Err(BadBackup::StoredIsNewer);
        }
        save.wants_rescan = true;
        backup.merge_into(save, puzzles).or(Err(BadBackup::NoRoom))
    }
}

impl Backup {
    fn read(text: &str) -> Result<Backup, BadBackup> {
        if text.len() > MAX_BACKUP_LENGTH {
            return Err(BadBackup::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        let Ok(file) = serde_json::from_str::<Value>(text) else {
            return Err(if text.contains(FORMAT) {
                BadBackup::Damaged
            } else {
                BadBackup::Foreign
            });
        };
        if file["format"] != FORMAT {
            return Err(BadBackup::Foreign);
        } else if file["version"].as_u64().ok_or(BadBackup::Damaged)? > VERSION {
            return Err(BadBackup::Newer);
        }
        let content = &file["content"];
        let puzzles = match PuzzleRecord::read(&content["puzzles"].to_string()) {
            FoundRecord::Whole(record) => record,
            FoundRecord::Damaged(_) => return Err(BadBackup::Damaged),
            FoundRecord::Newer => return Err(BadBackup::Newer),
        };
        Backup::of_content(content, puzzles).ok_or(BadBackup::Damaged)
    }

    fn of_content(content: &Value, puzzles: PuzzleRecord) -> Option<Backup> {
        let entries = |name: &str, kind: Kind, most| {
            content[name]
                .as_array()?
                .iter()
                .take(most)
                .map(|entry| kind.of_json(entry))
                .collect::<Option<_>>()
        };
        let game = |game: &Value| {
            let key = game["key"].as_str().filter(|key| key.starts_with(FIRST_KEY_PREFIX))?;
            Some((key.into(), game["record"].as_str()?.into()))
        };
        Some(Backup {
            browsers: read_browsers(&content["browsers"])?,
            puzzles,
            profile: profile(&content["profile"])?,
            preferences: preferences(&content["preferences"])?,
            past: entries("past", Kind::Uncounted, MAX_PAST_ROUNDS)?,
            unfinished: entries("unfinished", Kind::Unfinished, MAX_UNFINISHED)?,
            live: content["live"]
                .as_array()?
                .iter()
                .take(4 * MAX_GAMES)
                .map(game)
                .collect::<Option<_>>()?,
        })
    }

    /// The most precious parts first. Whatever storage had no room for comes with another try.
    fn merge_into(self, save: &mut Save, puzzles: Option<FoundRecord>) -> Result<(), Unavailable> {
        let (mut ledger, mut saved) = (save.ledger.clone(), save.document.saved.clone());
        for (origin, tallies) in self.browsers {
            let known = match ledger.browsers.iter().position(|(known, _)| *known == origin) {
                _ if ledger.origin.as_ref() == Some(&origin) => &mut saved.scores.own,
                Some(index) => &mut ledger.browsers[index].1,
                None => {
                    ledger.browsers.push((origin, tallies));
                    continue;
                }
            };
            tallies.0.iter().for_each(|(pairing, tally)| known.join(pairing, *tally, u32::max));
        }
        write_ledger(save, &ledger)?;
        saved.profile.fill_from(self.profile);
        if saved.preferences == Preferences::default() {
            saved.preferences = self.preferences;
        }
        save.document.saved = saved;
        save.write()?;

        let mut record = self.puzzles;
        if let Some(FoundRecord::Whole(known) | FoundRecord::Damaged(known)) = puzzles {
            record.merge(&known);
        }
        save.set(PUZZLES_KEY, &record.write())?;
        for (key, record) in &self.live {
            // A browser that has only asked for a seat gives way to the one that had it.
            let has_seat = |text: String| !parsed(&text)["party"]["seat"].is_null();
            if !save.storage.get(key).is_some_and(has_seat) {
                save.set(key, record)?;
            }
        }
        let finished = save.lists().past;
        let is_new = |kind: Kind, kept: &Kept| {
            save.storage.get(&kind.key(kept.id)).is_none()
                && finished.iter().all(|known| known.id != kept.id)
        };
        for (kind, all) in [(Kind::Uncounted, &self.past), (Kind::Unfinished, &self.unfinished)] {
            all.iter()
                .filter(|kept| is_new(kind, kept))
                .try_for_each(|kept| save.keep(kind, kept))?;
        }
        room::remove_old_uncounted(&*save.storage, save.document.reset);
        Ok(())
    }
}

/// A damaged one is set aside first, and a newer one is never written over.
fn write_ledger(save: &Save, ledger: &Ledger) -> Result<(), Unavailable> {
    match (&save.no_ledger, save.storage.get(LEDGER_KEY)) {
        (Some(NoLedger::Newer), _) => return Err(Unavailable),
        (Some(NoLedger::Damaged), Some(text)) => save.set(LEDGER_BACKUP_KEY, &text)?,
        _ => {}
    }
    let browsers = written_browsers(&ledger.browsers);
    let stored = json!({ "version": ledger::VERSION, "reset": save.document.reset, "origin": ledger.origin, "browsers": browsers });
    save.set(LEDGER_KEY, &stored.to_string())
}

fn written_browsers(browsers: &[(String, Tallies)]) -> Value {
    browsers
        .iter()
        .map(|(origin, tallies)| json!({ "origin": origin, "tallies": stored_tallies(tallies) }))
        .collect()
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_default()
}

/// With every other letter escaped, no editor's choice of encoding can spoil a name.
fn in_ascii(json: &str) -> String {
    let unit = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..0x80) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(unit).collect()
}
