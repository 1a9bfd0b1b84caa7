//! A button's place keeps its meaning while someone may be pressing it. Where it has to change,
//! the new button takes no press for a moment. Keys and scripts pass.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{Animation, KeyframeEffect};

use super::timing;
use crate::screen::PlacesHeld;

const SHIELD_MILLIS: u32 = 500;

thread_local! {
    static SHOWN: RefCell<PlacesHeld> = RefCell::default();
}

pub fn guard(places: PlacesHeld) {
    let usurpers = places.usurpers(&SHOWN.take());
    SHOWN.set(places);
    // A microtask, so that the page has been updated first.
    queue_microtask(move || usurpers.into_iter().for_each(|name| _ = shield(name)));
}

fn shield(name: &str) -> Option<()> {
    let button = document().query_selector(&format!("[data-action={name}]")).ok()??;
    // A later shield on the same place isn't this one's to lift.
    let token = timing::chance().to_string();
    button.set_attribute("data-shield", &token).ok()?;
    let lift = move || {
        if button.get_attribute("data-shield").as_ref() == Some(&token) {
            _ = button.remove_attribute("data-shield");
        }
    };
    set_timeout(lift.clone(), Duration::from_millis(SHIELD_MILLIS.into()));
    // A script that has stopped the page's timers would otherwise wait for ever to click.
    let wait = KeyframeEffect::new_with_opt_element_and_keyframes_and_f64(
        None,
        None,
        SHIELD_MILLIS.into(),
    );
    let wait = Animation::new_with_effect(Some(&wait.ok()?.into())).ok()?;
    wait.set_onfinish(Some(Closure::once_into_js(lift).unchecked_ref()));
    wait.play().ok()
}
