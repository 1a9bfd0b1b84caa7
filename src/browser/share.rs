//! Hands a link to the system's share sheet, or else to the clipboard.

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;

use super::focus;
use crate::state::{Delivery, News};
use crate::store::Store;
use crate::strings;

// Declared here with `catch`, because either may be missing altogether.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

pub fn offer(store: Store, url: String) {
    // An invitation's code is there to be scanned.
    if store.table.read_untracked().awaits_guest() {
        focus::reveal(&[".share"]);
    }
    let data = Object::new();
    _ = Reflect::set(&data, &"url".into(), &url.as_str().into());
    let mut message = url;
    let (table, puzzles) = (store.table.get_untracked(), store.puzzles.get_untracked());
    if let Some(boast) = table.attempt().map(|it| strings::puzzle_boast(it, &puzzles)) {
        message = format!("{boast} {message}");
        _ = Reflect::set(&data, &"text".into(), &boast.into());
    }
    leptos::task::spawn_local(async move {
        let was_cancelled =
            |error: JsValue| Reflect::get(&error, &"name".into()) == Ok("AbortError".into());
        if settle(share(&data)).await.err().is_none_or(was_cancelled) {
            return;
        }
        copy(store, message, News::LinkDelivered).await;
    });
}

pub fn copy_moves(store: Store, moves: String) {
    leptos::task::spawn_local(copy(store, moves, News::MovesDelivered));
}

async fn copy(store: Store, text: String, news: fn(Delivery) -> News) {
    if settle(write_text(&text)).await.is_ok() {
        store.hear(news(Delivery::Copied));
    } else {
        store.hear(news(Delivery::ByHand));
        // A microtask, so that the field has been shown first.
        queue_microtask(select_field);
    }
}

async fn settle(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    call?.await
}

fn select_field() {
    if let Ok(Some(field)) = document().query_selector(".share-link") {
        let field: HtmlInputElement = field.unchecked_into();
        _ = field.focus();
        field.select();
        focus::reveal(&[".share"]);
    }
}
