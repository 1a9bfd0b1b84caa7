//! The ways to another language. Each is a page of its own, so `web/language.js` works them.

use leptos::prelude::*;

use super::fixed::Fixed;
use super::picture::Picture;
use crate::strings::{LANGUAGES, Language, text};

#[component]
pub fn LanguageSelect() -> impl IntoView {
    let option = |&Language { code, tag, name, .. }| {
        view! { <option value=code lang=tag selected=tag == text!("language-tag")>{name}</option> }
    };
    view! {
        <Fixed>
            <div class="field field--wide">
                <label class="field__label" for="language">{text!("field-language")}</label>
                <select id="language" autocomplete="off" translate="no">{LANGUAGES.iter().map(option).collect_view()}</select>
            </div>
        </Fixed>
    }
}

/// Shown, with its name, only to a visitor whose browser asks for another language.
#[component]
pub fn LanguageOffer() -> impl IntoView {
    view! {
        <Fixed>
            <span class="offer" hidden>
                <button type="button" class="btn btn--update" data-action="switch-language" translate="no" hidden></button>
                <button type="button" class="offer__dismiss" data-action="dismiss-language" aria-label=text!("page-keep-language")>
                    <Picture class="icon" name="icon-close" />
                </button>
            </span>
        </Fixed>
    }
}
