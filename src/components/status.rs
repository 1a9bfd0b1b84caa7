use leptos::html::P;
use leptos::prelude::*;
use leptos_meta::Title;

use super::live_region::speak_through;
use crate::store::Store;
use crate::strings;

/// A longer status is drawn smaller, so that it stays on one line.
const FEW_LETTERS: usize = 21;

/// The sentence above the board, and the page's only live region.
#[component]
pub fn Status() -> impl IntoView {
    let status = Store::from_context().status;
    let sentence = Memo::new(move |_| strings::status(status.get()));
    let is_long = move || sentence.read().chars().count() > FEW_LETTERS;
    let region = NodeRef::<P>::new();
    speak_through(region, sentence);
    view! {
        <Title text=move || strings::tab_title(&sentence.read()) />
        <p class="status" class:status--long=is_long role="status" aria-live="polite" aria-atomic="true" node_ref=region>
            {sentence.get_untracked()}
        </p>
    }
}
