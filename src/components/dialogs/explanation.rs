use leptos::prelude::*;

use super::modal::Modal;
use crate::components::words::Words;
use crate::state::Dialog;
use crate::store::Store;
use crate::strings;

/// All that the card has to say.
#[component]
pub fn ExplanationDialog() -> impl IntoView {
    let store = Store::from_context();
    let screen = store.screen;
    let headline = screen.read_untracked().card.headline.clone();
    view! {
        <Modal dialog=Dialog::Explanation title=headline.unwrap_or_else(|| strings::status(store.status.get_untracked()))>
            <p><Words text=move || screen.read().card.sentence.clone() /></p>
            <p><Words text=move || screen.read().notice.clone() /></p>
        </Modal>
    }
}
