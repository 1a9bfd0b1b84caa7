//! Every side effect, one to a file.

mod address;
mod computer;
mod focus;
mod page;
mod search;
mod share;
mod shortcuts;
mod storage;
mod timing;

pub use storage::JsJson;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::EventTarget;

use crate::state::{Event, Intent, Millis, State};
use crate::store::{Host, Store};
use crate::strings;

/// The store's host in a real page.
pub struct Browser;

impl Host for Browser {
    fn now(&self) -> Millis {
        js_sys::Date::now() as Millis
    }

    fn news(&self) -> Option<Intent> {
        storage::news()
    }

    fn follow(&self, store: Store, state: &State, events: &[Event]) {
        for event in events {
            match event {
                Event::ShareWanted => share::offer(store, state),
                Event::UpdateWanted => page::take_update(),
                _ => log(event, state),
            }
        }
        address::follow(state, events);
        focus::follow(state, events);
        storage::save(store);
    }
}

/// Restores the saved game into a hydrated page and starts everything that drives it.
pub fn connect(store: Store) {
    let warning = storage::connect(store);
    address::connect(store);
    timing::connect(store);
    shortcuts::connect(store);
    computer::connect(store);
    let state = store.snapshot();
    if state.history.round.is_empty() {
        log(&Event::RoundStarted, &state);
    }
    page::connect(store);
    // Last, or opening a link or playing an early tap would clear it unseen.
    if let Some(warning) = warning {
        store.dispatch(Intent::Warn(warning));
    }
}

fn log(event: &Event, state: &State) {
    if let Some(line) = strings::log(event, state) {
        web_sys::console::info_1(&line.into());
    }
}

/// Listens for as long as the page lives.
fn listen(target: &EventTarget, name: &str, handler: Box<dyn Fn(web_sys::Event)>) {
    let callback = Closure::wrap(handler).into_js_value();
    _ = target.add_event_listener_with_callback(name, callback.unchecked_ref());
}

/// Sends an intent each time that `name` fires on the window.
fn relay(store: Store, name: &str, intent: fn() -> Intent) {
    listen(&window(), name, Box::new(move |_| store.dispatch(intent())));
}
