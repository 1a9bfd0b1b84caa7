//! `localStorage` and `sessionStorage`, under the state's [`Archive`].

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::Window;

use super::events::listen;
use crate::state::saving::{Archive, Storage, Unavailable};
use crate::state::{Intent, State, Warning};
use crate::store::Store;

thread_local! {
    /// Empty until the save is restored, so that a blank game is never written over it.
    static ARCHIVE: RefCell<Option<Archive<WebStorage>>> = const { RefCell::new(None) };
}

/// Restores the save, and returns what the player should be told about it.
pub fn connect(store: Store) -> Option<Warning> {
    let mut archive =
        Archive::new(WebStorage(Window::local_storage), WebStorage(Window::session_storage));
    let (saved, warning) = archive.open();
    store.dispatch(Intent::Restore(Box::new(saved)));
    ARCHIVE.set(Some(archive));
    // A page that comes back from the back-forward cache has missed its storage events.
    for name in ["storage", "pageshow"] {
        let catch_up = move |_| {
            with_archive(Archive::rescan);
            // Any intent takes in the news.
            store.dispatch(Intent::Tick);
        };
        listen(&window(), name, Box::new(catch_up));
    }
    warning
}

pub fn with_archive<T: Default>(act: impl FnOnce(&mut Archive<WebStorage>) -> T) -> T {
    ARCHIVE.with_borrow_mut(|archive| archive.as_mut().map(act).unwrap_or_default())
}

pub fn save(store: Store, state: &State) {
    if let Some(warning) = with_archive(|archive| archive.store(&state.saved())) {
        store.dispatch(Intent::Warn(warning));
    }
}

/// Holds the getter rather than the storage, since even getting it can throw.
pub struct WebStorage(fn(&Window) -> Result<Option<web_sys::Storage>, JsValue>);

impl WebStorage {
    fn storage(&self) -> Option<web_sys::Storage> {
        self.0(&window()).ok()?
    }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.storage().and_then(|storage| storage.set_item(key, text).ok()).ok_or(Unavailable)
    }

    fn remove(&self, key: &str) {
        self.storage().inspect(|storage| _ = storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.storage() else {
            return Vec::new();
        };
        (0..).map_while(|index| storage.key(index).ok()?).collect()
    }
}
