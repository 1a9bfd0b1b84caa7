//! The address bar: opens links, and follows a shared round.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::relay;
use crate::state::{Event, Intent, State, link};
use crate::store::Store;

pub fn connect(store: Store) {
    let visit = || Intent::Visit(window().location().hash().unwrap_or_default());
    store.dispatch(visit());
    relay(store, "hashchange", visit);
}

pub fn follow(state: &State, events: &[Event]) {
    // Only a move: stepping back must not cut short the round that a reload would open.
    let moved = |event: &Event| matches!(event, Event::Moved { .. });
    if state.is_shared() && events.iter().any(moved) {
        replace_fragment(&link::write(&state.round_on_view()));
    } else if events.contains(&Event::LeftLink) {
        replace_fragment("");
    }
}

/// The page's address without a query or a fragment.
pub fn page() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// Replaces rather than pushes, so that Back leaves the game in one step.
fn replace_fragment(fragment: &str) {
    let address = page() + &window().location().search().unwrap_or_default() + fragment;
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
    }
}
