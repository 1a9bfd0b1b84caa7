//! Runs the journal's errands, backups among them. `web/keeping.js` hands over and reads the files.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CustomEvent, Event, StorageEvent};

use super::events::{emit, listen, relay};
use super::{database, storage};
use crate::state::saving::KEY;
use crate::state::{BadBackup, Findings, News, Warning};
use crate::store::Store;

const PATIENCE_MILLIS: u32 = 4000;

thread_local! {
    /// Whether an errand is about to start, and so will take in whatever happens until then.
    static IS_STARTING: Cell<bool> = const { Cell::new(false) };
}

pub fn connect(store: Store) {
    let restore = move |event: Event| {
        let text = event.unchecked_into::<CustomEvent>().detail().as_string();
        spawn_local(run(store, Some(text.unwrap_or_default())));
    };
    listen(&window(), "backup-read", Box::new(restore));
    relay(store, "backup-too-large", |_| {
        let restored = Some(Err(BadBackup::TooLarge));
        Some(News::Journal(Box::new(Findings { restored, ..Findings::default() })))
    });
    // A move changes only the save. A page that comes back from the back-forward cache has missed its events.
    let follow = move |event: Event| {
        if event.unchecked_into::<StorageEvent>().key().as_deref() != Some(KEY) {
            consult(store);
        }
    };
    for name in ["storage", "pageshow"] {
        listen(&window(), name, Box::new(follow));
    }
}

pub fn consult(store: Store) {
    if !IS_STARTING.replace(true) {
        spawn_local(run(store, None));
    }
}

/// It gives up waiting for a database that doesn't answer, which must not keep the game shut.
pub async fn consult_and_wait(store: Store) {
    let answered = Promise::new(&mut |resolve, _| {
        let go_on = move || _ = resolve.call0(&JsValue::NULL);
        let patience = Timeout::new(PATIENCE_MILLIS, go_on.clone());
        spawn_local(async move {
            run(store, None).await;
            drop(patience);
            go_on();
        });
    });
    _ = answered.await;
}

/// `file` is a backup to restore.
async fn run(store: Store, file: Option<String>) {
    let database = database::open().await;
    IS_STARTING.set(false);
    let findings = storage::errand(store).run(database, file.as_deref()).await;
    store.hear(News::Journal(Box::new(findings)));
}

pub fn export(store: Store, by_sheet: bool) {
    spawn_local(async move {
        let database = database::open().await;
        match storage::errand(store).export(database).await {
            Some(text) => emit(if by_sheet { "backup-to-share" } else { "backup-to-save" }, &text),
            None => store.hear(News::Warn(Warning::NoBackup)),
        }
    });
}
