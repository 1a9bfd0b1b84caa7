//! The ways to another language. Each is a page of its own, so `web/language.js` works them.

use leptos::prelude::*;

use super::dom::prerendered;
use crate::strings::{LANGUAGES, Language, text};

#[component]
pub fn LanguageSelect() -> impl IntoView {
    let option = |&Language { code, tag, name, .. }| {
        view! { <option value=code lang=tag selected=tag == text!("language-tag")>{name}</option> }
    };
    let options = prerendered(|| LANGUAGES.iter().map(option).collect_view());
    view! {
        <div class="field">
            <label class="field__label" for="language">{text!("field-language")}</label>
            <select id="language" autocomplete="off" translate="no" inner_html=options></select>
        </div>
    }
}

/// Shown, with its name, only to a visitor whose browser asks for another language.
#[component]
pub fn LanguageOffer() -> impl IntoView {
    view! { <button type="button" class="btn btn--update" data-action="switch-language" translate="no" hidden inner_html=""></button> }
}
