//! Takes over from `web/early.js`, which looks after the page until the app has started.

use leptos::prelude::*;
use web_sys::Element;

use super::events::page_data;
use super::{computer, storage};
use crate::rules::Square;
use crate::state::{Intent, News};
use crate::store::Store;

/// The prerendered board is kept out of sight from anyone with a save or a link. Another tab may
/// have made a save since.
pub fn is_first_visit() -> bool {
    page_data("data-load").is_none() && !storage::has_save()
}

pub fn take_over(store: Store) {
    let square = |cell: &Element| cell.get_attribute("data-index")?.parse().ok().map(Square);
    if let Some(focused) = document().active_element().as_ref().and_then(square) {
        store.dispatch(Intent::Focus(focused));
    }
    let aimed = document().query_selector(".cell--aimed").ok().flatten();
    if let Some(square) = aimed.as_ref().and_then(square) {
        store.dispatch(Intent::Aim(square));
    }
    let tapped = document().query_selector("[data-early]").ok().flatten();
    if let Some((cell, square)) = tapped.as_ref().and_then(|cell| Some((cell, square(cell)?))) {
        computer::has_waited_since(cell.get_attribute("data-early").and_then(|at| at.parse().ok()));
        store.hear(News::TappedEarly(square));
    }
    // A microtask, so that the restored game has been rendered first.
    queue_microtask(move || {
        if let Some(cell) = tapped {
            ["data-early", "data-ink"].into_iter().for_each(|name| _ = cell.remove_attribute(name));
        }
        document().document_element().inspect(|root| _ = root.set_attribute("data-ready", ""));
    });
}
