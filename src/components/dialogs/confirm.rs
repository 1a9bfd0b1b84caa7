use leptos::prelude::*;

use super::modal::Modal;
use crate::components::button::ActionButton;
use crate::screen::dialogs;
use crate::state::{Dialog, Question};
use crate::store::Store;
use crate::strings;

#[component]
pub fn ConfirmDialog(question: Question) -> impl IntoView {
    let standing = Store::from_context().standing.get_untracked();
    let (title, text) =
        strings::confirmation(question, standing.seating.player(standing.resigner().other()));
    view! {
        <Modal dialog=Dialog::Confirm(question) title>
            <p id="confirm-text">{text}</p>
            <div class="dialog__buttons">{dialogs::answers(question).map(|button| view! { <ActionButton button /> })}</div>
        </Modal>
    }
}
