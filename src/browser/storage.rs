//! `localStorage`, `sessionStorage` and `JSON.parse`, under the state's [`Archive`].

use std::cell::RefCell;

use js_sys::{Array, JSON, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Storage, Window};

use super::listen;
use crate::state::saving::{Archive, Json, Shelf, Unavailable};
use crate::state::{Intent, Warning};
use crate::store::Store;

thread_local! {
    /// Empty until the save is restored, so that a blank game is never written over it.
    static ARCHIVE: RefCell<Option<Archive<WebShelf>>> = const { RefCell::new(None) };
}

/// Restores the save, and returns what the player should be told about it.
pub fn connect(store: Store) -> Option<Warning> {
    let mut archive =
        Archive::new(WebShelf(Window::local_storage), WebShelf(Window::session_storage));
    let (saved, warning) = archive.open();
    store.dispatch(Intent::Restore(Box::new(saved)));
    ARCHIVE.set(Some(archive));
    // A page that comes back from the back-forward cache has missed its storage events.
    for name in ["storage", "pageshow"] {
        let catch_up = move |_| news().into_iter().for_each(|news| store.dispatch(news));
        listen(&window(), name, Box::new(catch_up));
    }
    warning
}

pub fn news() -> Option<Intent> {
    ARCHIVE.with_borrow_mut(|archive| archive.as_mut()?.news())
}

pub fn save(store: Store) {
    let saved = store.snapshot().saved();
    if let Some(warning) = ARCHIVE.with_borrow_mut(|archive| archive.as_mut()?.store(&saved)) {
        store.dispatch(Intent::Warn(warning));
    }
}

/// Holds the getter rather than the storage, since even getting it can throw.
struct WebShelf(fn(&Window) -> Result<Option<Storage>, JsValue>);

impl WebShelf {
    fn storage(&self) -> Option<Storage> {
        self.0(&window()).ok()?
    }
}

impl Shelf for WebShelf {
    type Json = JsJson;

    fn get(&self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.storage().and_then(|storage| storage.set_item(key, text).ok()).ok_or(Unavailable)
    }

    fn remove(&self, key: &str) {
        self.storage().inspect(|storage| _ = storage.remove_item(key));
    }
}

/// A value from the browser's own JSON parser.
pub struct JsJson(JsValue);

impl Json for JsJson {
    fn parse(text: &str) -> Option<JsJson> {
        JSON::parse(text).ok().map(JsJson)
    }

    fn field(&self, name: &str) -> Option<JsJson> {
        Reflect::get(&self.0, &name.into())
            .ok()
            .filter(|value| !value.is_null_or_undefined())
            .map(JsJson)
    }

    fn items(&self) -> Option<Vec<JsJson>> {
        Some(self.0.dyn_ref::<Array>()?.iter().map(JsJson).collect())
    }

    fn text(&self) -> Option<String> {
        self.0.as_string()
    }

    fn number(&self) -> Option<f64> {
        self.0.as_f64()
    }

    fn flag(&self) -> Option<bool> {
        self.0.as_bool()
    }
}
