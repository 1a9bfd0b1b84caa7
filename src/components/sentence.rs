use leptos::prelude::*;

use super::later::{Later, Part};
use super::words::{Text, Words};
use crate::named::Named;
use crate::state::Notice;
use crate::store::Store;

/// The card's sentence and the notice. Their room is fixed, and what doesn't fit opens on request.
#[component]
pub fn Sentence() -> impl IntoView {
    let store = Store::from_context();
    let (screen, notices) = (store.screen, store.notices);
    let notice = move || {
        let parts = screen.read().notice_parts().map(String::from).into_iter();
        let classes = [None, Some("visually-hidden"), None];
        parts.zip(classes).map(|(text, class)| view! { <Text text nostrip:class /> }).collect_view()
    };
    view! {
        <div class="sentence">
            <div>
                <p class="reminder" id="sentence"><Words text=move || screen.read().card.sentence.clone() /></p>
                <div
                    class="notice"
                    class:notice--warning=move || notices.read().iter().any(|notice| matches!(notice, Notice::Warning(_)))
                    data-outlook=move || notices.read().last().and_then(Notice::outlook).map(Named::name)
                >
                    {notice}
                </div>
            </div>
            <p class="visually-hidden" id="steps"><Words text=move || screen.read().steps.clone() /></p>
            <Later part=Part::ReadMore />
        </div>
    }
}
