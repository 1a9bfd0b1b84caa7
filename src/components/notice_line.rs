use leptos::prelude::*;

use super::words::Text;
use crate::named::Named;
use crate::state::{Notice, view};
use crate::store::Store;
use crate::strings;

/// Notices that together have more letters than this are drawn smaller, so that they fit above the board.
const FEW_LETTERS: usize = 110;

/// The line under the status. While there is no notice, it reminds the player of the rule.
#[component]
pub fn NoticeLine() -> impl IntoView {
    let store = Store::from_context();
    move || {
        let (notices, squares) = (store.notices.read(), store.squares.get());
        let text = strings::notices(
            &notices,
            squares.layout(),
            &view::names(&store.profile.read(), &store.table.read()),
        );
        let is_long = notices.len() > 1 && text.chars().count() > FEW_LETTERS;
        let reminder =
            view::reminder(squares, store.seating.get(), store.settings.read().preferences);
        view! {
            <div class="notices">
                <p
                    class="notice"
                    class:notice--warning=notices.iter().any(|notice| matches!(notice, Notice::Warning(_)))
                    class:notice--long=is_long
                    data-outlook=notices.last().and_then(Notice::outlook).map(Named::name)
                >
                    <Text text />
                </p>
                <p class="reminder" hidden=!notices.is_empty()><Text text=strings::reminder(reminder) /></p>
            </div>
        }
    }
}
