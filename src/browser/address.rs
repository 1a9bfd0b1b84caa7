//! The address bar: opens links, and follows a shared round.

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::History;

use super::relay;
use crate::state::{Event, Intent, State, link};
use crate::store::Store;

pub fn connect(store: Store) {
    let visit = || Intent::Visit(fragment());
    store.dispatch(visit());
    relay(store, "hashchange", visit);
}

pub fn follow(state: &State, events: &[Event]) {
    // Only a move: stepping back must not cut short the round that a reload would open.
    let has_moved = events.iter().any(|event| matches!(event, Event::Moved { .. }));
    if has_moved && state.is_shared() {
        // Replaced, so that Back leaves the round in one step.
        set_fragment(History::replace_state_with_url, &link::write(&state.round_on_view()));
    } else if has_moved && link::read(&fragment()).is_err() {
        set_fragment(History::replace_state_with_url, "");
    } else if events.contains(&Event::LeftLink) && link::read(&fragment()) != Ok(None) {
        // Pushed, so that Back returns to the shared round if leaving it was a slip.
        set_fragment(History::push_state_with_url, "");
    }
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address without a query or a fragment.
pub fn page() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

type Navigate = fn(&History, &JsValue, &str, Option<&str>) -> Result<(), JsValue>;

fn set_fragment(navigate: Navigate, fragment: &str) {
    let address = page() + &window().location().search().unwrap_or_default() + fragment;
    if let Ok(history) = window().history() {
        _ = navigate(&history, &JsValue::NULL, "", Some(&address));
    }
}
