//! Joins backups to `web/keeping.js`, which hands over and reads the files.

use leptos::prelude::*;

use super::events::{emit, relay};
use super::{storage, timing};
use crate::state::{BadBackup, News};
use crate::store::Store;

pub fn connect(store: Store) {
    relay(store, "backup-read", |text| {
        Some(News::Restored(storage::with_archive(|archive| archive.restore(&text))))
    });
    relay(store, "backup-too-large", |_| Some(News::Restored(Err(BadBackup::TooLarge))));
}

pub fn export(store: Store, by_sheet: bool) {
    let record = store.puzzles.get_untracked().record;
    let text = storage::with_archive(|archive| archive.export(&record, timing::chance()));
    emit(if by_sheet { "backup-to-share" } else { "backup-to-download" }, &text);
}
