//! The keys that work anywhere on the page.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::events::listen;
use crate::state::{Intent, typed_key};
use crate::store::Store;

pub fn connect(store: Store) {
    let handler = move |event: web_sys::Event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| is_plain(event)) else {
            return;
        };
        if event.key() == "Escape" {
            store.dispatch(Intent::DropPick);
        } else if let Some(key) = typed_key(&event.key(), &event.code()) {
            store.dispatch(Intent::Shortcut(key));
        }
    };
    listen(&window(), "keydown", Box::new(handler));
}

/// A single press, with no modifier, that no field wants for itself.
fn is_plain(event: &KeyboardEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let in_field = target
        .is_some_and(|target| target.matches("select, option, textarea, [type=text]") == Ok(true));
    !(in_field || event.repeat() || event.ctrl_key() || event.alt_key() || event.meta_key())
}
