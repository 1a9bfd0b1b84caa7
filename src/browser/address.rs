//! The address bar: opens links, and follows a shared round.

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::History;

use super::events::relay;
use crate::state::{Address, Intent, link};
use crate::store::Store;

pub fn connect(store: Store) {
    let visit = || Intent::Visit(fragment());
    store.dispatch(visit());
    relay(store, "hashchange", visit);
}

pub fn change(change: Address) {
    match (change, link::parse(&fragment())) {
        (Address::Follow(new), Ok(None)) => set_fragment(History::push_state_with_url, &new),
        (Address::Follow(new), _) => set_fragment(History::replace_state_with_url, &new),
        (Address::Leave, Ok(Some(_)) | Err(_)) => set_fragment(History::push_state_with_url, ""),
        (Address::Tidy, Err(_)) => set_fragment(History::replace_state_with_url, ""),
        (Address::Leave | Address::Tidy, _) => {}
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
