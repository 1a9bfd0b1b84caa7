use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::fields::{Checkbox, Select, choices};
use super::help::KeysDialog;
use super::{ActionButton, HelpDialog};
use crate::named::Named;
use crate::state::{Action, Dialog, Intent, Question, Setting, Switch};
use crate::store::Store;
use crate::strings;

pub(super) const HELP: &str = "help";
pub(super) const KEYS: &str = "keys";
const SETTINGS: &str = "settings";
const CONFIRM: &str = "confirm";

fn id(dialog: Dialog) -> &'static str {
    match dialog {
        Dialog::Help => HELP,
        Dialog::Keys => KEYS,
        Dialog::Settings => SETTINGS,
        Dialog::Confirm(_) => CONFIRM,
    }
}

#[component]
pub fn Dialogs() -> impl IntoView {
    let store = Store::from_context();
    // One effect for all, as the focus only finds its way back if they close from the top down.
    Effect::new(move || {
        let top = store.state().session.dialog;
        let wanted = [top, top.and_then(Dialog::beneath)].map(|dialog| dialog.map(id));
        let element =
            |id| document().get_element_by_id(id).map(JsCast::unchecked_into::<HtmlDialogElement>);
        for id in
            [CONFIRM, SETTINGS, KEYS, HELP].into_iter().filter(|&id| !wanted.contains(&Some(id)))
        {
            element(id).inspect(HtmlDialogElement::close);
        }
        for dialog in wanted.into_iter().rev().flatten().filter_map(element) {
            if !dialog.open() {
                _ = dialog.show_modal();
            }
        }
    });
    view! {
        <HelpDialog />
        <KeysDialog />
        <SettingsDialog />
        <ConfirmDialog />
    }
}

/// A native modal dialog, named by the heading in its content.
pub(super) fn modal(id: &'static str, content: impl IntoView) -> impl IntoView {
    let store = Store::from_context();
    view! {
        <dialog
            id=id
            class="dialog"
            aria-labelledby=format!("{id}-title")
            aria-describedby=(id == CONFIRM).then_some("confirm-text")
            on:cancel=move |event: web_sys::Event| {
                // The state closes it. Left to go on, Escape could close the one beneath too.
                event.prevent_default();
                store.dispatch(Intent::Press(Action::Close));
            }
        >
            {content}
        </dialog>
    }
}

/// A dialog's name, with a close button beside it.
#[component]
pub(super) fn Heading(dialog: &'static str, text: &'static str) -> impl IntoView {
    view! {
        <div class="dialog__heading">
            <h2 id=format!("{dialog}-title")>{text}</h2>
            <ActionButton action=Action::Close class="btn btn--icon" />
        </div>
    }
}

#[component]
fn SettingsDialog() -> impl IntoView {
    let content = view! {
        <Heading dialog=SETTINGS text=strings::SETTINGS />
        <div class="dialog__fields">
            <Select id="person" label=strings::PERSON choices=choices(Setting::Person) />
            <Select id="match" label=strings::MATCH choices=choices(Setting::BestOf) />
            <Select id="clock" label=strings::CLOCK choices=choices(Setting::Clock) />
            <Select id="theme" label=strings::THEME choices=choices(Setting::Theme) />
            {Switch::all().map(|switch| view! { <Checkbox switch /> }).collect_view()}
        </div>
        <ActionButton action=Action::ResetEverything class="btn btn--quiet" />
    };
    modal(SETTINGS, content)
}

#[component]
fn ConfirmDialog() -> impl IntoView {
    let store = Store::from_context();
    let words = move || {
        let state = store.state();
        // While it is closed any question will do, as long as its heading isn't empty.
        let question = state.question().unwrap_or(Question::ResetEverything);
        strings::question(question, state.player(state.resigner()))
    };
    let content = view! {
        <h2 id="confirm-title">{move || words().0.to_owned()}</h2>
        <p id="confirm-text">{move || words().1.to_owned()}</p>
        <div class="dialog__buttons">
            <ActionButton action=Action::Cancel autofocus=true />
            <ActionButton action=Action::Confirm class="btn btn--primary" />
        </div>
    };
    modal(CONFIRM, content)
}
