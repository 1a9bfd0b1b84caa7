//! A name's field. `maxlength` counts code units, and would halve a flag or spoil a word that is
//! still being composed, so the field counts letters itself.

use js_sys::Intl::{SegmentData, Segmenter};
use js_sys::{Array, JsString};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, InputEvent};

use crate::named::Named;
use crate::rules::Mark;
use crate::state::{Intent, fitted_name};
use crate::store::Store;
use crate::strings::{self, say};

#[component]
pub fn NameField(side: Mark) -> impl IntoView {
    let store = Store::from_context();
    let id = format!("name-{}", side.name());
    let rename = move |field: HtmlInputElement| store.dispatch(Intent::Rename(side, fit(&field)));
    view! {
        <div class="field">
            <label class="field__label" for=id.clone()>{say!("field-name", mark = strings::mark(side))}</label>
            <input
                id=id
                type="text"
                dir="auto"
                autocomplete="off"
                prop:value=move || store.profile.read().typed_name(side).to_owned()
                on:input=move |event| {
                    if !event.unchecked_ref::<InputEvent>().is_composing() {
                        rename(event_target(&event));
                    }
                }
                on:compositionend=move |event| rename(event_target(&event))
            />
        </div>
    }
}

/// Takes whatever is too much off the end of what has just been typed, and returns the rest.
fn fit(field: &HtmlInputElement) -> String {
    let typed = JsString::from(field.value());
    let caret = field.selection_end().ok().flatten().unwrap_or(typed.length());
    // Far more than can stay, however much was pasted.
    let [before, after] =
        [typed.slice(0, caret.min(1000)), typed.slice(caret, caret + 1000)].map(letters);
    let [before, after] = fitted_name(&before, &after);
    let (caret, name) = (before.encode_utf16().count() as u32, before + &after);
    if name != field.value() {
        field.set_value(&name);
        _ = field.set_selection_range(caret, caret);
    }
    name
}

fn letters(text: JsString) -> Vec<String> {
    let segments = Array::from(&Segmenter::default().segment(&String::from(text)));
    segments.iter().map(|letter| letter.unchecked_into::<SegmentData>().segment().into()).collect()
}
