//! Listeners that live as long as the page, and what passes to and from the scripts in `web/`.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{CustomEvent, CustomEventInit, Event, EventTarget};

use crate::state::News;
use crate::store::Store;

/// Hears an event on its way down, before any element's own listener.
pub fn listen(target: &EventTarget, name: &str, handler: Box<dyn Fn(Event)>) {
    let callback = Closure::wrap(handler).into_js_value();
    _ = target.add_event_listener_with_callback_and_bool(name, callback.unchecked_ref(), true);
}

/// Passes on what `news` makes of each such event on the window, given its `detail`.
pub fn relay(store: Store, name: &str, news: fn(String) -> Option<News>) {
    let hear = move |event: Event| {
        if let Some(news) = news(detail(event)) {
            store.hear(news);
        }
    };
    listen(&window(), name, Box::new(hear));
}

/// The text that a script has sent with an event.
pub fn detail(event: Event) -> String {
    event.unchecked_into::<CustomEvent>().detail().as_string().unwrap_or_default()
}

/// What the build has written on `<html>`.
pub fn page_data(attribute: &str) -> Option<String> {
    document().document_element()?.get_attribute(attribute)
}

pub fn emit(name: &str, detail: &str) {
    let options = CustomEventInit::new();
    options.set_detail(&detail.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &options) {
        _ = window().dispatch_event(&event);
    }
}
