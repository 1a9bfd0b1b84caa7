//! The `<html>` element, and what the scripts in `web/` leave on it or ask of the app.

use leptos::prelude::*;
use web_sys::Element;

use super::relay;
use crate::named::Named;
use crate::rules::Square;
use crate::state::{Intent, Switch};
use crate::store::Store;

pub fn connect(store: Store) {
    let early_cell = document().query_selector("[data-early]").ok().flatten();
    let square = |cell: &Element| cell.get_attribute("data-index")?.parse().ok().map(Square);
    let early_focus = document().active_element().as_ref().and_then(square).map(Intent::Focus);
    let early_tap = early_cell.as_ref().and_then(square).map(Intent::Activate);
    for intent in [early_focus, early_tap].into_iter().flatten() {
        store.dispatch(intent);
    }
    relay(store, "update-ready", || Intent::UpdateReady);
    Effect::new(move || {
        let preferences = store.state().settings.preferences;
        set("data-theme", preferences.theme.name());
        set("data-animations", if preferences.is_on(Switch::Animations) { "on" } else { "off" });
    });
    // A microtask, so that the restored game has been rendered first.
    queue_microtask(move || {
        early_cell.inspect(|cell| _ = cell.remove_attribute("data-early"));
        set("data-ready", "");
    });
}

pub fn take_update() {
    if let Ok(event) = web_sys::Event::new("update-wanted") {
        _ = window().dispatch_event(&event);
    }
}

/// The address of the search worker, which the build writes into the page.
pub fn search_worker() -> Option<String> {
    document().document_element()?.get_attribute("data-search")
}

fn set(attribute: &str, value: &str) {
    let root = document().document_element();
    if let Some(root) = root.filter(|root| root.get_attribute(attribute).as_deref() != Some(value))
    {
        _ = root.set_attribute(attribute, value);
    }
}
