//! Saving and restoring a backup. `web/keeping.js` hands over and reads the files.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::events::{detail, emit, listen, relay};
use super::{journal, storage};
use crate::state::{BadBackup, Findings, News, Warning};
use crate::store::Store;

/// Only the settings lead here, so in a release it comes with the dialogs.
pub fn connect(store: Store) {
    listen(
        &window(),
        "backup-read",
        Box::new(move |event| spawn_local(restore(store, detail(event)))),
    );
    listen(
        &window(),
        "backup-wanted",
        Box::new(move |event| spawn_local(export(store, detail(event)))),
    );
    relay(store, "backup-too-large", |_| {
        let restored = Some(Err(BadBackup::TooLarge));
        Some(News::Journal(Box::new(Findings { restored, ..Findings::default() })))
    });
}

async fn restore(store: Store, file: String) {
    let database = journal::database().await;
    let findings = storage::errand(store).restore(database, &file).await;
    store.hear(News::Journal(Box::new(findings)));
}

/// `way` is the event that hands it over.
async fn export(store: Store, way: String) {
    let database = journal::database().await;
    match storage::errand(store).export(database).await {
        Some(text) => emit(&way, &text),
        None => store.hear(News::Warn(Warning::NoBackup)),
    }
}
