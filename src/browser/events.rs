//! Listeners that live as long as the page, and events for the scripts in `web/`.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{CustomEvent, CustomEventInit, Event, EventTarget};

use crate::state::Intent;
use crate::store::Store;

/// Hears an event on its way down, before any element's own listener.
pub fn listen(target: &EventTarget, name: &str, handler: Box<dyn Fn(Event)>) {
    let callback = Closure::wrap(handler).into_js_value();
    _ = target.add_event_listener_with_callback_and_bool(name, callback.unchecked_ref(), true);
}

/// Sends an intent each time that `name` fires on the window.
pub fn relay(store: Store, name: &str, intent: fn() -> Intent) {
    listen(&window(), name, Box::new(move |_| store.dispatch(intent())));
}

pub fn emit(name: &str, detail: &str) {
    let options = CustomEventInit::new();
    options.set_detail(&detail.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &options) {
        _ = window().dispatch_event(&event);
    }
}
