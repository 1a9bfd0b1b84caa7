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
        let intent = match event.key().as_str() {
            "Escape" => Some(Intent::DropPick),
            // The board has taken an arrow for its cursor.
            _ if event.default_prevented() => None,
            "ArrowLeft" => Some(Intent::Shortcut('←')),
            "ArrowRight" => Some(Intent::Shortcut('→')),
            key => typed_key(key, &event.code()).map(Intent::Shortcut),
        };
        intent.into_iter().for_each(|intent| store.dispatch(intent));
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
