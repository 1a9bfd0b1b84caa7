//! Talks to the live module, which `web/live-loader.js` fetches on the first order.

use serde::Deserialize;
use serde_json::Value;

use super::events::{emit, relay};
use crate::state::News;
use crate::state::live::{Order, Report};
use crate::store::Store;

pub fn connect(store: Store) {
    relay(store, "live-report", |text| {
        Report::deserialize(&serde_json::from_str::<Value>(&text).ok()?).ok().map(News::Live)
    });
    emit("live-listening", "");
}

pub fn send(order: &Order) {
    emit("live-order", &serde_json::to_string(order).unwrap_or_default());
}
