//! The address bar and the browser's history, which hold the table that the tab is at.

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::History;

use super::events::{page_data, relay};
use crate::named::Named;
use crate::rules::Game;
use crate::state::{Address, News, Place, link};
use crate::store::Store;

pub fn connect(store: Store) {
    match link::parse(&fragment()) {
        Ok(None) => game_of_page().into_iter().for_each(|game| store.hear(News::PageOpened(game))),
        _ => store.hear(visit()),
    }
    // Not `hashchange`, which some browsers leave out if the path has changed too.
    relay(store, "popstate", |_| Some(visit()));
    relay(store, "page-opened", |game| Game::from_name(&game).map(News::PageOpened));
}

/// None at a language's first page, which opens whatever game the player left.
pub fn game_of_page() -> Option<Game> {
    Game::from_name(&page_data("data-opens")?)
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
fn page() -> String {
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
