//! Keeps storage from filling up, and makes room when it has.

use super::document::Document;
use super::entry::Kind;
use super::read::{MAX_LENGTH, beginning};
use super::storage::{
    BACKUP_KEY, KEY, LEDGER_BACKUP_KEY, LEDGER_KEY, PUZZLES_BACKUP_KEY, PUZZLES_KEY, Storage,
    Unavailable,
};
use crate::state::{Kept, Millis};

/// Far longer than any tab takes to see another's writes.
const MINUTE: Millis = 60_000;
pub const MAX_PAST_ROUNDS: usize = 100;
/// How many games that were left under way are kept.
pub const MAX_UNFINISHED: usize = 64;

/// Sets a key, giving up less precious things until it fits. `save` is the one in storage.
pub(super) fn set(
    storage: &dyn Storage,
    key: &str,
    text: &str,
    save: &Document,
) -> Result<(), Unavailable> {
    let fits = || storage.set(key, text).is_ok();
    let fits_without = |other: String| {
        storage.remove(&other);
        fits()
    };
    let is_set = fits()
        || (shorten_backup(storage) && fits())
        || Kind::Uncounted
            .ids(storage)
            .into_iter()
            .map(|id| Kind::Uncounted.key(id))
            .any(fits_without)
        || save.added.iter().map(|&id| Kind::Result.key(id)).any(fits_without)
        || Kind::Unfinished
            .ids(storage)
            .into_iter()
            .map(|id| Kind::Unfinished.key(id))
            .any(fits_without);
    is_set.then_some(()).ok_or(Unavailable)
}

fn shorten_backup(storage: &dyn Storage) -> bool {
    let backup = storage.get(BACKUP_KEY).filter(|text| text.len() > MAX_LENGTH);
    backup.is_some_and(|text| storage.set(BACKUP_KEY, beginning(&text)).is_ok())
}

/// Moves a damaged save rather than copying it, because a huge one leaves no room for a copy.
pub(super) fn set_aside(
    storage: &dyn Storage,
    text: &str,
    save: &Document,
) -> Result<(), Unavailable> {
    storage.remove(KEY);
    storage
        .set(BACKUP_KEY, text)
        .or_else(|_| set(storage, BACKUP_KEY, beginning(text), save))
        .inspect_err(|_| _ = storage.set(KEY, text))
}

/// Removes the results that `save` includes and that neither the list nor another tab still needs.
pub(super) fn remove_old_results(storage: &dyn Storage, save: &mut Document, now: Millis) {
    // A result that has just ended will join the list.
    let surplus = save.added.len().saturating_sub(MAX_PAST_ROUNDS - 1);
    let mut removed = 0;
    for &id in &save.added[..surplus] {
        let result = Kind::Result.read(storage, id, save.reset);
        // The difference either way, since a clock can be set back.
        if result.is_ok_and(|result| result.at.abs_diff(now) <= MINUTE) {
            break;
        }
        storage.remove(&Kind::Result.key(id));
        removed += 1;
    }
    save.added.drain(..removed);
}

pub(super) fn remove_old_uncounted(storage: &dyn Storage, reset: Millis) {
    for old in Kind::Uncounted.read_all(storage, &[], reset).iter().skip(MAX_PAST_ROUNDS) {
        storage.remove(&Kind::Uncounted.key(old.id));
    }
}

/// Makes room for another game under way. The oldest single rounds go before any match.
pub(super) fn remove_old_games(storage: &dyn Storage, reset: Millis) {
    if Kind::Unfinished.ids(storage).len() > MAX_UNFINISHED {
        let games = Kind::Unfinished.read_all(storage, &[], reset);
        let worth = |kept: &&Kept| (kept.game.has_open_match(), kept.game.is_under_way(), kept.at);
        if let Some(least) = games.iter().min_by_key(worth).filter(|_| games.len() > MAX_UNFINISHED)
        {
            storage.remove(&Kind::Unfinished.key(least.id));
        }
    }
}

/// Removes every trace of play that is kept beside the save.
pub(super) fn remove_all(storage: &dyn Storage) {
    for kind in [Kind::Result, Kind::Uncounted, Kind::Unfinished] {
        for id in kind.ids(storage) {
            storage.remove(&kind.key(id));
        }
    }
    for key in [PUZZLES_KEY, PUZZLES_BACKUP_KEY, BACKUP_KEY, LEDGER_KEY, LEDGER_BACKUP_KEY] {
        storage.remove(key);
    }
}
