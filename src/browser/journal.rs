//! Runs the journal's errands.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, StorageEvent};

use super::events::listen;
use super::{database, storage};
use crate::state::live::FIRST_KEY_PREFIX;
use crate::state::saving::{Database, KEY};
use crate::state::{News, Warning};
use crate::store::Store;

const PATIENCE_MILLIS: u32 = 4000;

thread_local! {
    static IS_RUNNING: Cell<bool> = const { Cell::new(false) };
    /// Whether anything has happened that no errand has yet taken in.
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
}

pub fn connect(store: Store) {
    // A page that comes back from the back-forward cache has missed its events, and has no key.
    let follow = move |event: Event| {
        let is_news =
            |key: String| key.starts_with(KEY) && key != KEY && !key.starts_with(FIRST_KEY_PREFIX);
        if event.unchecked_into::<StorageEvent>().key().is_none_or(is_news) {
            consult(store);
        }
    };
    for name in ["storage", "pageshow"] {
        listen(&window(), name, Box::new(follow));
    }
}

/// One errand at a time, or a burst of news from other tabs would queue one for each item.
pub fn consult(store: Store) {
    IS_WANTED.set(true);
    if !IS_RUNNING.replace(true) {
        spawn_local(async move {
            while IS_WANTED.get() {
                run(store).await;
            }
            IS_RUNNING.set(false);
        });
    }
}

/// A database that doesn't answer must not keep the game shut.
pub async fn consult_and_wait(store: Store) {
    if in_time(run(store)).await.is_none() {
        store.hear(News::Warn(Warning::CannotKeep));
    }
}

/// Nothing, if the work takes too long. It goes on all the same.
async fn in_time<T: 'static>(work: impl Future<Output = T> + 'static) -> Option<T> {
    let (result, mut work) = (Rc::new(Cell::new(None)), Some(work));
    let ended = Promise::new(&mut |resolve, _| {
        let (result, Some(work)) = (result.clone(), work.take()) else { return };
        let go_on = move || _ = resolve.call0(&JsValue::NULL);
        let patience = Timeout::new(PATIENCE_MILLIS, go_on.clone());
        spawn_local(async move {
            result.set(Some(work.await));
            drop(patience);
            go_on();
        });
    });
    _ = ended.await;
    result.take()
}

pub async fn database() -> Option<impl Database> {
    in_time(database::open()).await.flatten()
}

async fn run(store: Store) {
    let database = database().await;
    IS_WANTED.set(false);
    let findings = storage::errand(store).run(database).await;
    store.hear(News::Journal(Box::new(findings)));
}
