//! The address bar and the browser's history, which hold the table that the tab is at.

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::History;

use super::events::relay;
use crate::state::{Address, News, Place, link};
use crate::store::Store;

pub fn connect(store: Store) {
    if !fragment().is_empty() {
        store.hear(visit());
    }
    relay(store, "hashchange", |_| Some(visit()));
}

fn visit() -> News {
    let place = || Place::read(&window().history().ok()?.state().ok()?.as_string()?);
    News::visit(Address { fragment: fragment(), place: place() })
}

pub fn push(new: &Address) {
    let is_there = new.fragment == fragment();
    go(if is_there { History::replace_state_with_url } else { History::push_state_with_url }, new);
}

pub fn replace(new: &Address) {
    go(History::replace_state_with_url, new);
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

fn go(navigate: Navigate, Address { fragment: new, place }: &Address) {
    // Any fragment that is not a link stands for the player's own game.
    if new.is_empty() && matches!(link::parse(&fragment()), Ok(None)) {
        return;
    }
    let address = page() + &window().location().search().unwrap_or_default() + new;
    if let Ok(history) = window().history() {
        _ = navigate(&history, &place.as_ref().map(Place::write).into(), "", Some(&address));
    }
}
