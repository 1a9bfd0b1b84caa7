//! A name's field. `maxlength` counts code units, and would halve a flag or spoil a word that is
//! still being composed, so the field counts letters itself.

use js_sys::Intl::{SegmentData, Segmenter};
use js_sys::{Array, JsString};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, InputEvent};

use crate::named::Named;
use crate::rules::Mark;
use crate::state::{Dialog, Intent, fitted_name};
use crate::store::Store;
use crate::strings::{self, say};

/// The name of one of two players at this device, or with no side the player's own.
#[component]
pub fn NameField(
    id: &'static str,
    side: Option<Mark>,
    #[prop(optional)] is_bare: bool,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let store = Store::from_context();
    let label =
        side.map_or(say!("field-my-name"), |side| say!("field-name", mark = strings::mark(side)));
    let typed = Memo::new(move |_| {
        let profile = store.profile.read();
        let draft = side.and_then(|side| store.tab.read().typed_names[side as usize].clone());
        draft
            .unwrap_or(side.map_or(profile.my_typed_name(), |side| profile.typed_name(side)).into())
    });
    let rename = move |field: HtmlInputElement| store.dispatch(Intent::Rename(side, fit(&field)));
    view! {
        <div class="field">
            <label class=if is_bare { "visually-hidden" } else { "field__label" } for=id>{label.clone()}</label>
            <input
                id=id
                type="text"
                dir="auto"
                autofocus=autofocus
                autocomplete="off"
                enterkeyhint="done"
                placeholder=is_bare.then_some(label)
                prop:value=move || typed.get()
                on:input=move |event| {
                    if !event.unchecked_ref::<InputEvent>().is_composing() {
                        rename(event_target(&event));
                    }
                }
                on:compositionend=move |event| rename(event_target(&event))
                on:change=move |_| store.dispatch(Intent::FinishName)
            />
        </div>
    }
}

/// Asks a player with no name for one, at their seat in a live game.
#[component]
pub fn NamePrompt() -> impl IntoView {
    let store = Store::from_context();
    let seat = Memo::new(move |_| {
        let seat = store.table.read().live()?.unnamed_seat();
        seat.filter(|_| store.dialog.get() != Some(Dialog::Me))
    });
    move || {
        let seat = seat.get()?.name();
        let is_inviting = move || store.table.read().awaits_guest();
        Some(
            view! { <div class="name-prompt" class:name-prompt--inviting=is_inviting data-side=seat><NameField id="name-prompt" side=None is_bare=true /></div> },
        )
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
