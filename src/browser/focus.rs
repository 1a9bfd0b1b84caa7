//! Moves the focus, and keeps what matters in view.
//!
//! Each waits until the page has been updated. Both make the browser work out its styles at once,
//! which on a large board is too much for the same task, so what can wait gets a task of its own.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::rules::Square;
use crate::tasks::after_paint;

pub fn move_to(square: Square) {
    queue_microtask(move || focus_cell(square));
}

pub fn move_to_review() {
    queue_microtask(|| {
        if let Ok(Some(review)) = document().query_selector(".review") {
            _ = review.unchecked_ref::<HtmlElement>().focus();
        }
    });
}

pub fn keep(fallback: Square, by_player: bool) {
    let Some(before) = focused() else {
        return;
    };
    // Whoever has scrolled away from the focus is left there.
    let had_ring = has_ring(&before);
    let is_followed = by_player || (had_ring && is_in_view(&before));
    let action = before.get_attribute("data-action");
    queue_microtask(move || {
        // A row keeps its elements, so the focus may now be on another button than it was put on.
        let is_usurper = |element: &Element| {
            let new = element.get_attribute("data-action");
            *element == before && action.is_some() && new.is_some() && new != action
        };
        let is_there = |element: &Element| {
            element.matches("[hidden], [hidden] *, :disabled") == Ok(false) && !is_usurper(element)
        };
        match focused().filter(is_there) {
            Some(element) if is_followed && has_ring(&element) => scroll_to(&element),
            Some(_) => {}
            None if had_ring => focus_cell(fallback),
            None => after_paint(move || {
                if focused().is_none_or(|element| element == before) {
                    focus_cell(fallback);
                }
            }),
        }
    });
}

/// Only a keyboard's focus has one.
fn has_ring(element: &Element) -> bool {
    element.matches(":focus-visible") == Ok(true)
}

fn is_in_view(element: &Element) -> bool {
    let height = document().document_element().map_or(0, |page| page.client_height());
    let area = element.get_bounding_client_rect();
    area.bottom() > 0.0 && area.top() < height.into()
}

/// Where they can't all be in view, the last wins, and a keyboard's focus wins over that.
pub fn reveal(selectors: &'static [&str]) {
    after_paint(move || {
        let kept = focused().filter(|element| has_ring(element) && is_in_view(element));
        let parts = selectors.iter().filter_map(|part| document().query_selector(part).ok()?);
        parts.chain(kept).for_each(|element| scroll_to(&element));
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
