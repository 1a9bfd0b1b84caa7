use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::modal::Modal;
use crate::components::face::Portrait;
use crate::components::name_field::NameField;
use crate::named::Named;
use crate::rules::Mark;
use crate::state::{Dialog, Head, Intent};
use crate::store::Store;
use crate::strings::{self, say, text};

#[component]
pub fn MeDialog() -> impl IntoView {
    view! {
        <Modal dialog=Dialog::Me title=text!("seat-you")>
            <NameField id="name-me" side=None />
            <Heads />
            <p class="tile__text">{text!("about-me")}</p>
        </Modal>
    }
}

/// One of two players at this device. X wears the face of the device's owner.
#[component]
pub fn PlayerDialog(side: Mark) -> impl IntoView {
    let store = Store::from_context();
    let finish = move |event: SubmitEvent| {
        event.prevent_default();
        store.dispatch(Intent::Close);
    };
    view! {
        <Modal dialog=Dialog::Player(side) title=say!("action-name", mark = strings::mark(side))>
            <form on:submit=finish><NameField id="name-player" side=Some(side) autofocus=true /></form>
            {(side == Mark::X).then(Heads)}
        </Modal>
    }
}

#[component]
fn Heads() -> impl IntoView {
    view! {
        <fieldset class="field heads">
            <legend class="field__label">{text!("field-head")}</legend>
            {Head::all().map(|head| view! { <HeadChoice head /> }).collect_view()}
        </fieldset>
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
            <Portrait head=head.name() />
        </label>
    }
}
