use leptos::html::P;
use leptos::prelude::*;
use leptos_meta::Title;

use super::live_region::speak_through;
use crate::store::Store;
use crate::strings;

/// A longer headline is drawn smaller, so that it stays on one line.
pub fn length_class(headline: &str) -> &'static str {
    match headline.chars().count() {
        0 => "none",
        1..=21 => "short",
        22..=27 => "long",
        _ => "longest",
    }
}

/// The sentence above the board, and the page's only live region.
#[component]
pub fn Status() -> impl IntoView {
    let store = Store::from_context();
    let sentence = Memo::new(move |_| strings::status(store.status.get()));
    let region = NodeRef::<P>::new();
    speak_through(region, sentence);
    let title = move || match store.current_move.get() {
        0 => strings::page_title(store.seating.get().game),
        _ => strings::tab_title(&sentence.read()),
    };
    view! {
        <Title text=title />
        <p class="status" data-length=move || length_class(&sentence.read()) role="status" aria-live="polite" aria-atomic="true" node_ref=region>
            {sentence.get_untracked()}
        </p>
    }
}
