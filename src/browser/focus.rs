//! Moves the focus to the board when the state asks, or when it would otherwise be lost.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use crate::state::{Event, State};

pub fn follow(state: &State, events: &[Event]) {
    let wanted = events.contains(&Event::FocusBoard);
    let shows_stage = wanted && events.contains(&Event::Travelled);
    let before = focused();
    let cell = format!("cell-id-{}", state.session.cursor.0);
    // A microtask, so that the page has been updated first.
    queue_microtask(move || {
        if shows_stage {
            // Try again is below the board, and its explanation above.
            reveal(".stage");
        }
        if wanted || (before.is_some() && !focused().is_some_and(|now| can_keep_focus(&now))) {
            let was_on_board = before.is_some_and(|element| element.has_attribute("data-index"));
            focus(&cell, !was_on_board);
        }
    });
}

fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}

fn can_keep_focus(element: &Element) -> bool {
    element.matches("[hidden], :disabled, dialog:not([open]) *") != Ok(true)
}

fn reveal(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector)
        && element.get_bounding_client_rect().top() < 0.0
    {
        element.scroll_into_view();
    }
}

fn focus(id: &str, may_scroll: bool) {
    if let Some(element) = document().get_element_by_id(id) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(!may_scroll);
        _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}
