use leptos::prelude::*;

use super::words::Words;
use crate::named::Named;
use crate::state::{Notice, view};
use crate::store::Store;
use crate::strings;

/// Notices with more letters than this are drawn smaller, to fit above the board.
const FEW_LETTERS: usize = 110;

/// The line under the status. While there is no notice, it reminds the player of the rule.
#[component]
pub fn NoticeLine() -> impl IntoView {
    let store = Store::from_context();
    let notices = store.notices;
    let text = Memo::new(move |_| {
        let names = store.names.get();
        strings::notices(&notices.read(), store.seating.get().game.layout(), &names)
    });
    let reminder = Memo::new(move |_| {
        let preferences = store.settings.read().preferences;
        strings::reminder(view::reminder(store.squares.get(), store.seating.get(), preferences))
            .to_owned()
    });
    let is_long = move || text.read().chars().count() > FEW_LETTERS;
    view! {
        <div class="notices">
            <p
                class="notice"
                class:notice--warning=move || notices.read().iter().any(|notice| matches!(notice, Notice::Warning(_)))
                class:notice--long=is_long
                data-outlook=move || notices.read().last().and_then(Notice::outlook).map(Named::name)
            >
                <Words text=move || text.get() />
            </p>
            <p class="reminder" hidden=move || !notices.read().is_empty()><Words text=move || reminder.get() /></p>
        </div>
    }
}
