use leptos::prelude::*;

use super::modal::Modal;
use crate::components::button::ActionButton;
use crate::screen::dialogs;
use crate::state::{Dialog, Question};
use crate::store::Store;
use crate::strings;

#[component]
pub fn ConfirmDialog(question: Question) -> impl IntoView {
    let store = Store::from_context();
    let (standing, names) = (store.standing.get_untracked(), store.names.get_untracked());
    let winner = standing.seating.player(standing.resigner().other());
    let (title, text) = strings::confirmation(question, winner, &names);
    view! {
        <Modal dialog=Dialog::Confirm(question) title>
            <p id="confirm-text">{text}</p>
            <div class="dialog__buttons">{dialogs::answers(question).map(|button| view! { <ActionButton button /> })}</div>
        </Modal>
    }
}
