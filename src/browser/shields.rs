//! A button's place keeps its meaning while someone may be pressing it. Where another button has
//! just taken it, an unseen shield lies over that place for a moment. Keys and scripts pass.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{Animation, Element, HtmlElement, KeyframeEffect};

use crate::state::view::{Buttons, Places};

const SHIELD_MILLIS: u32 = 500;

thread_local! {
    static PLACES: RefCell<Option<Places>> = const { RefCell::new(None) };
}

/// A button's action, and its left, top, right and bottom on the page.
type Button = (Option<String>, [f64; 4]);

/// Call it when the state has changed and the page has yet to.
pub fn guard(buttons: Buttons) {
    let places = Some(buttons.places());
    if PLACES.replace(places.clone()) == places {
        return;
    }
    let before = measure();
    queue_microtask(move || {
        for (action, new) in measure() {
            for (_, old) in before.iter().filter(|(was, _)| *was != action) {
                cover([
                    new[0].max(old[0]),
                    new[1].max(old[1]),
                    new[2].min(old[2]),
                    new[3].min(old[3]),
                ]);
            }
        }
    });
}

fn measure() -> Vec<Button> {
    let selector = ":is(.bar, .controls, .actions, .rare-actions) > .btn";
    let Ok(all) = document().query_selector_all(selector) else { return Vec::new() };
    let [x, y] = [window().scroll_x(), window().scroll_y()].map(Result::unwrap_or_default);
    let button = |index| {
        let button: Element = all.item(index)?.unchecked_into();
        let area = button.get_bounding_client_rect();
        let edges = [x + area.left(), y + area.top(), x + area.right(), y + area.bottom()];
        Some((button.get_attribute("data-action"), edges))
    };
    (0..all.length()).filter_map(button).collect()
}

fn cover([left, top, right, bottom]: [f64; 4]) -> Option<()> {
    if right - left < 1.0 || bottom - top < 1.0 {
        return None;
    }
    let shield: HtmlElement = document().create_element("div").ok()?.unchecked_into();
    shield.set_class_name("shield");
    let lengths = [("left", left), ("top", top), ("width", right - left), ("height", bottom - top)];
    for (side, pixels) in lengths {
        _ = HtmlElement::style(&shield).set_property(side, &format!("{}px", pixels.round() as i32));
    }
    document().body()?.append_child(&shield).ok()?;
    let remove = move || shield.remove();
    Timeout::new(SHIELD_MILLIS, remove.clone()).forget();
    // A script that has stopped the page's timers would otherwise wait for ever to click.
    let wait = KeyframeEffect::new_with_opt_element_and_keyframes_and_f64(
        None,
        None,
        SHIELD_MILLIS.into(),
    );
    let wait = Animation::new_with_effect(Some(&wait.ok()?.into())).ok()?;
    wait.set_onfinish(Some(Closure::once_into_js(remove).unchecked_ref()));
    wait.play().ok()
}
