//! Moves the focus, and keeps what matters in view.
//!
//! Each waits for a microtask, so that the page has been updated first.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::rules::Square;

pub fn move_to(square: Square) {
    queue_microtask(move || focus_cell(square));
}

pub fn keep(fallback: Square) {
    if focused().is_none() {
        return;
    }
    queue_microtask(move || {
        let is_lost =
            |element: Element| element.matches("[hidden], :disabled, dialog:not([open]) *");
        if focused().is_none_or(|element| is_lost(element) == Ok(true)) {
            focus_cell(fallback);
        }
    });
}

pub fn reveal(selector: &'static str) {
    queue_microtask(move || {
        if let Ok(Some(element)) = document().query_selector(selector) {
            scroll_to(&element);
        }
    });
}

fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}

fn focus_cell(square: Square) {
    let Some(cell) = document().get_element_by_id(&format!("cell-id-{}", square.0)) else {
        return;
    };
    // A cell that was tapped has the focus already, and must not move from under the finger.
    if focused().as_ref() != Some(&cell) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = cell.unchecked_ref::<HtmlElement>().focus_with_options(&options);
        scroll_to(&cell);
    }
}

/// Scrolls as little as will bring it into view.
fn scroll_to(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
