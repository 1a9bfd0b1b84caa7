//! The `<html>` element, and what the scripts in `web/` leave on it or ask of the app.

use leptos::prelude::*;
use web_sys::Element;

use super::computer;
use super::events::{emit, relay};
use crate::named::Named;
use crate::rules::Square;
use crate::state::live::Connection;
use crate::state::{Intent, Preferences, Sound, Switch, TableKind};
use crate::store::Store;

pub fn connect(store: Store) {
    let early_cell = document().query_selector("[data-early]").ok().flatten();
    let square = |cell: &Element| cell.get_attribute("data-index")?.parse().ok().map(Square);
    let early_focus = document().active_element().as_ref().and_then(square).map(Intent::Focus);
    let early_tap = early_cell.as_ref().and_then(square).map(Intent::Activate);
    let tapped =
        early_cell.as_ref().and_then(|cell| cell.get_attribute("data-early")?.parse().ok());
    tapped.into_iter().for_each(computer::has_waited_since);
    for intent in [early_focus, early_tap].into_iter().flatten() {
        store.dispatch(intent);
    }
    relay(store, "update-ready", || Intent::UpdateReady);
    // A microtask, so that the restored game has been rendered first.
    queue_microtask(move || {
        early_cell.inspect(|cell| _ = cell.remove_attribute("data-early"));
        set("data-ready", "");
    });
}

pub fn dress(preferences: Preferences, table: TableKind, live: Option<Connection>) {
    set("data-theme", preferences.theme.name());
    set("data-animations", if preferences.is_on(Switch::Animations) { "on" } else { "off" });
    set("data-table", table.name());
    match live {
        Some(connection) => set("data-live", connection.name()),
        None => _ = document().document_element().map(|root| root.remove_attribute("data-live")),
    }
}

/// `web/sound.js` makes the sounds.
pub fn play(sound: Sound) {
    let name = match sound {
        Sound::Stroke(mark) => mark.name(),
        Sound::Slide => "slide",
        Sound::Refusal => "refusal",
        Sound::End(finale) => finale.name(),
    };
    emit("sound", name);
}

pub fn take_update() {
    emit("update-wanted", "");
}

/// The address of the search worker, which the build writes into the page.
pub fn search_worker() -> Option<String> {
    document().document_element()?.get_attribute("data-search")
}

pub fn has_relays() -> bool {
    document().document_element().is_some_and(|root| root.has_attribute("data-relays"))
}

fn set(attribute: &str, value: &str) {
    let root = document().document_element();
    if let Some(root) = root.filter(|root| root.get_attribute(attribute).as_deref() != Some(value))
    {
        _ = root.set_attribute(attribute, value);
    }
}
