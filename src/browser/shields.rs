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

/// In pixels from the page's corner.
#[derive(Clone, Copy)]
struct Area {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl Area {
    fn shared_with(self, other: Area) -> Option<Area> {
        let (left, right) = (self.left.max(other.left), self.right.min(other.right));
        let (top, bottom) = (self.top.max(other.top), self.bottom.min(other.bottom));
        (right - left >= 1.0 && bottom - top >= 1.0).then_some(Area { left, top, right, bottom })
    }
}

/// Call it when the state has changed and the page has yet to.
pub fn guard(buttons: Buttons) {
    let places = Some(buttons.places());
    if PLACES.replace(places.clone()) == places {
        return;
    }
    let before = measure();
    queue_microtask(move || {
        for (action, new) in measure() {
            let others = before.iter().filter(|(was, _)| *was != action);
            others.filter_map(|(_, old)| new.shared_with(*old)).for_each(|area| _ = cover(area));
        }
    });
}

/// Each button's action and area.
fn measure() -> Vec<(Option<String>, Area)> {
    let selector = ":is(.bar, .controls, .actions, .rare-actions) > .btn";
    let Ok(all) = document().query_selector_all(selector) else { return Vec::new() };
    let [x, y] = [window().scroll_x(), window().scroll_y()].map(Result::unwrap_or_default);
    let button = |index| {
        let button: Element = all.item(index)?.unchecked_into();
        let shown = button.get_bounding_client_rect();
        let (left, top) = (x + shown.left(), y + shown.top());
        let area = Area { left, top, right: x + shown.right(), bottom: y + shown.bottom() };
        Some((button.get_attribute("data-action"), area))
    };
    (0..all.length()).filter_map(button).collect()
}

fn cover(Area { left, top, right, bottom }: Area) -> Option<()> {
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
