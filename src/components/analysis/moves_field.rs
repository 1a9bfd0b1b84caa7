use leptos::html::Textarea;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, InputEvent, KeyboardEvent};

use crate::components::dom::passing_memo;
use crate::components::fields::Checkbox;
use crate::components::words::Words;
use crate::state::{Intent, Notice, Switch, pasted};
use crate::store::Store;
use crate::strings::{self, text};

/// Reads its text when that is pasted, entered or left. The text itself is never changed.
#[component]
pub fn MovesField() -> impl IntoView {
    let store = Store::from_context();
    let field = NodeRef::<Textarea>::new();
    let last_read = StoredValue::new(String::new());
    let read = move || {
        let text = field.get_untracked().map(|field| field.value()).unwrap_or_default();
        if !text.trim().is_empty() {
            let from_bottom =
                store.settings.read_untracked().preferences.is_on(Switch::RowsFromBottom);
            let moves = pasted::read(&text, &store.history.read_untracked().round, from_bottom);
            store.dispatch(Intent::Paste(moves));
        }
        last_read.set_value(text);
    };
    let read_if_pasted = move |event: Event| {
        if event.dyn_ref::<InputEvent>().is_some_and(|it| it.input_type().starts_with("insertFrom"))
        {
            read();
        }
    };
    let read_if_new = move |event: Event| {
        if event_target_value(&event) != *last_read.read_value() {
            read();
        }
    };
    let read_if_entered = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
            event.prevent_default();
            read();
        }
    };
    let fault = passing_memo(move || match &store.messages.read().notice {
        Some(Notice::BadMoves(fault)) => strings::bad_moves(fault),
        _ => String::new(),
    });
    view! {
        <div class="field">
            <label class="field__label" for="moves">{text!("moves")}</label>
            <textarea
                id="moves"
                dir="ltr"
                rows="2"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                enterkeyhint="go"
                placeholder=text!("tools-paste")
                aria-describedby="moves-fault"
                aria-invalid=move || (!fault.read().is_empty()).then_some("true")
                node_ref=field
                on:input=read_if_pasted
                on:change=read_if_new
                on:keydown=read_if_entered
            ></textarea>
            <p class="tools__fault" id="moves-fault"><Words text=move || fault.get() /></p>
        </div>
        // Whoever sees their game upside down ticks this, and so the text is read again.
        <div on:change=move |_| read()><Checkbox switch=Switch::RowsFromBottom /></div>
        <p class="tools__note">{text!("tools-rows-note")}</p>
    }
}
