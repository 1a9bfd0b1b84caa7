use leptos::prelude::*;

use super::modal::Modal;
use crate::components::face::Portrait;
use crate::components::fixed::Fixed;
use crate::components::name_field::NameField;
use crate::named::Named;
use crate::state::{Dialog, Head, Intent};
use crate::store::Store;
use crate::strings::{self, text};

#[component]
pub fn MeDialog() -> impl IntoView {
    let dialog = Store::from_context().dialog;
    let is_open = Memo::new(move |_| dialog.get() == Some(Dialog::Me));
    view! {
        <Modal dialog=Dialog::Me title=text!("seat-you")>
            // A live game may have a field of the same name, so this one is there only when wanted.
            {move || is_open.get().then(|| view! { <NameField id="name-me" side=None /> })}
            <fieldset class="field heads">
                <legend class="field__label">{text!("field-head")}</legend>
                {Head::all().map(|head| view! { <HeadChoice head /> }).collect_view()}
            </fieldset>
            <p class="tile__text">{text!("about-me")}</p>
        </Modal>
    }
}

#[component]
fn HeadChoice(head: Head) -> impl IntoView {
    let store = Store::from_context();
    view! {
        <label class="radio">
            <input
                type="radio"
                name="head"
                value=head.name()
                aria-label=strings::head_name(head)
                prop:checked=move || store.profile.read().my_head() == head
                on:change=move |_| store.dispatch(Intent::ChooseHead(head))
            />
            <Fixed><Portrait head=head.name() /></Fixed>
        </label>
    }
}
