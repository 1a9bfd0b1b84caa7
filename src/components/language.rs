//! The ways to another language. Each is a page of its own, so `web/language.js` works them.

use leptos::prelude::*;

use super::fixed::Fixed;
use super::picture::Picture;
use crate::strings::{LANGUAGE_NAMES, text};

#[component]
pub fn LanguageSelect() -> impl IntoView {
    let option = |&[code, tag, name]: &[&'static str; 3]| {
        view! { <option value=code lang=tag selected=tag == text!("language-tag")>{name}</option> }
    };
    view! {
        <div class="field field--select field--wide">
            <label class="field__label" for="language">{text!("field-language")}</label>
            <select id="language" autocomplete="off" translate="no">{LANGUAGE_NAMES.iter().map(option).collect_view()}</select>
        </div>
    }
}

/// Shown, with its name, only to a visitor whose browser asks for another language.
#[component]
pub fn LanguageOffer() -> impl IntoView {
    view! {
        <Fixed>
            <span class="offer" hidden>
                <button type="button" class="btn btn--answer" data-action="switch-language" translate="no" hidden></button>
                <button type="button" class="offer__dismiss" data-action="dismiss-language" aria-label=text!("page-keep-language")>
                    <Picture class="icon" name="icon-close" />
                </button>
                {LANGUAGE_NAMES.iter().map(|&[code, tag, name]| view! { <data value=code lang=tag translate="no" hidden>{name}</data> }).collect_view()}
            </span>
        </Fixed>
    }
}
