//! The page's own language, which it brings with it.

use std::cell::LazyCell;

use js_sys::Intl::PluralRules;
use js_sys::{Array, Object};
use leptos::prelude::*;

use super::events::listen;
use crate::state::{Intent, News, Warning};
use crate::store::Store;
use crate::strings::{catalog, text};

/// Must come before anything is rendered.
pub fn speak_page_language() {
    // A browser is slow to load its rules, and a first move needs none.
    let rules = LazyCell::new(|| {
        PluralRules::new(&Array::of1(&text!("language-tag").into()), &Object::new())
    });
    catalog::speak(&text_of("messages"), move |count| rules.select(count.into()).as_string());
}

/// Must come before any dialog is. `web/load.js` has fetched them, if the page didn't bring them.
pub fn learn_dialog_messages() {
    catalog::learn(&text_of("dialog-messages"));
}

fn text_of(id: &str) -> String {
    document().get_element_by_id(id).and_then(|data| data.text_content()).unwrap_or_default()
}

pub fn connect(store: Store) {
    let warn = move |_| {
        store.dispatch(Intent::Close);
        store.hear(News::Warn(Warning::LanguageFailed));
    };
    listen(&window(), "language-failed", Box::new(warn));
}
