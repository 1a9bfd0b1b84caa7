//! `localStorage` and `sessionStorage`, under the state's [`Archive`].

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::Window;

use super::events::relay;
use crate::state::saving::{Archive, Errand, KEY, Storage, Unavailable};
use crate::state::{Command, Input, News, State, World};
use crate::store::Store;

type Take = fn(&mut Archive, &mut State, Input, World) -> Vec<Command>;

thread_local! {
    static ARCHIVE: RefCell<Archive> = RefCell::new(Archive::new(
        Box::new(WebStorage(Window::local_storage)),
        Box::new(WebStorage(Window::session_storage)),
    ));
    /// All that only the whole one leads to is in the second wasm. See `later.rs`.
    static TAKE: Cell<Take> = const { Cell::new(Archive::take_early) };
}

pub fn has_save() -> bool {
    WebStorage(Window::local_storage).get(KEY).is_some()
}

/// From now on, every input first takes in what is stored.
pub fn connect(store: Store) {
    TAKE.set(Archive::take);
    // A page that comes back from the back-forward cache has missed its storage events.
    for name in ["storage", "pageshow"] {
        relay(store, name, |_| Some(News::Tick));
    }
}

pub fn take(state: &mut State, input: Input, world: World) -> Vec<Command> {
    ARCHIVE.with_borrow_mut(|archive| TAKE.get()(archive, state, input, world))
}

pub fn errand(store: Store) -> Errand {
    store.hear(News::Tick);
    ARCHIVE.with_borrow(|archive| archive.errand(&store.snapshot()))
}

/// Holds the getter rather than the storage, since even getting it can throw.
struct WebStorage(fn(&Window) -> Result<Option<web_sys::Storage>, JsValue>);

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
