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
    let messages = document().get_element_by_id("messages").and_then(|data| data.text_content());
    // A browser is slow to load its rules, and a first move needs none.
    let rules = LazyCell::new(|| {
        PluralRules::new(&Array::of1(&text!("language-tag").into()), &Object::new())
    });
    catalog::speak(&messages.unwrap_or_default(), move |count| {
        rules.select(count.into()).as_string()
    });
}

pub fn connect(store: Store) {
    let warn = move |_| {
        store.dispatch(Intent::Close);
        store.hear(News::Warn(Warning::LanguageFailed));
    };
    listen(&window(), "language-failed", Box::new(warn));
}
