//! Talks to the live module, which `web/load.js` fetches on the first order.

use leptos::prelude::*;
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, Event};

use super::events::{emit, listen};
use super::page;
use crate::state::Intent;
use crate::state::live::{Order, Report};
use crate::store::Store;

pub fn connect(store: Store) {
    if !page::has_relays() {
        return;
    }
    store.dispatch(Intent::RelaysFound);
    let hear = move |event| {
        let json = serde_json::from_str::<Value>(&detail(event)).unwrap_or_default();
        if let Ok(report) = Report::deserialize(&json) {
            store.dispatch(Intent::Hear(report));
        }
    };
    listen(&window(), "live-report", Box::new(hear));
    listen(
        &window(),
        "live-qr",
        Box::new(move |event| store.dispatch(Intent::ShowCode(detail(event)))),
    );
}

pub fn send(order: &Order) {
    emit("live-order", &serde_json::to_string(order).unwrap_or_default());
}

fn detail(event: Event) -> String {
    event.unchecked_into::<CustomEvent>().detail().as_string().unwrap_or_default()
}
