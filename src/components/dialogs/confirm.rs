use leptos::prelude::*;

use super::modal::Modal;
use crate::components::button::{ActionButton, PlainButton};
use crate::components::words::Words;
use crate::state::{Action, Dialog, Question};
use crate::store::Store;
use crate::strings;

#[component]
pub fn ConfirmDialog() -> impl IntoView {
    let store = Store::from_context();
    let words = move || match store.dialog.get().and_then(Dialog::question) {
        Some(question) => {
            let standing = store.standing.get();
            strings::confirmation(question, standing.seating.player(standing.resigner().other()))
        }
        // While it is closed any title will do, as long as it isn't empty.
        None => (strings::action(Action::Confirm), String::new()),
    };
    view! {
        <Modal dialog=Dialog::Confirm(Question::Resign) title=move || words().0.to_owned()>
            <p id="confirm-text"><Words text=move || words().1 /></p>
            <div class="dialog__buttons">
                <PlainButton action=Action::Cancel />
                <ActionButton action=Action::Confirm />
            </div>
        </Modal>
    }
}
