//! The dialogs. The state says which is open, and one effect opens and closes them to match.

mod calendar;
mod confirm;
mod game_row;
mod games;
mod help;
mod inbox;
mod keys;
mod me;
mod modal;
mod opponent;
mod past;
mod progress;
mod puzzles;
mod settings;
mod todays;

use confirm::ConfirmDialog;
use games::GamesDialog;
pub use help::HelpDialog;
use keys::KeysDialog;
use leptos::prelude::*;
use me::MeDialog;
use opponent::OpponentDialog;
use past::PastDialog;
use progress::ProgressDialog;
use puzzles::PuzzlesDialog;
use settings::SettingsDialog;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDialogElement, HtmlElement};

use crate::named::Named;
use crate::state::{Action, Dialog, Intent};
use crate::store::Store;

#[component]
pub fn Dialogs() -> impl IntoView {
    let store = Store::from_context();
    Effect::new(move |open: Option<Vec<Dialog>>| {
        let top = store.dialog.get();
        let wanted: Vec<_> = [top.and_then(Dialog::beneath), top].into_iter().flatten().collect();
        // The focus only finds its way back if they close from the top down.
        for dialog in
            open.unwrap_or_default().into_iter().rev().filter(|dialog| !wanted.contains(dialog))
        {
            element(dialog).inspect(HtmlDialogElement::close);
        }
        for dialog in
            wanted.iter().filter_map(|&dialog| element(dialog)).filter(|dialog| !dialog.open())
        {
            _ = dialog.show_modal();
        }
        if top == Some(Dialog::Help) {
            open_help_at(store.seating.get_untracked().game.name());
        }
        wanted
    });
    let close = move || store.dispatch(Intent::Press(Action::Close));
    // The page inside fills a dialog, so only its backdrop is left to be a target.
    let is_on_dialog = |event: &Event| event_target::<Element>(event).tag_name() == "DIALOG";
    // A selection that is dragged out of the dialog ends in a click outside it too.
    let began_outside = StoredValue::new(false);
    view! {
        <div
            class="dialogs"
            on:pointerdown=move |event| began_outside.set_value(is_on_dialog(&event))
            on:click=move |event| if began_outside.get_value() && is_on_dialog(&event) { close() }
            on:cancel:capture=move |event: Event| {
                // A file field has this event too, when its picker is closed.
                if !is_on_dialog(&event) {
                    return;
                }
                // The state closes it. Left to go on, Escape could close the one beneath too.
                event.prevent_default();
                close();
            }
        >
            <HelpDialog />
            <KeysDialog />
            <GamesDialog />
            <OpponentDialog />
            <MeDialog />
            <PastDialog />
            <ProgressDialog />
            <PuzzlesDialog />
            <SettingsDialog />
            <ConfirmDialog />
        </div>
    }
}

fn element(dialog: Dialog) -> Option<HtmlDialogElement> {
    document().get_element_by_id(dialog.into()).map(JsCast::unchecked_into)
}

/// Puts a game's rule first and unfolds it, and folds the rest away.
fn open_help_at(game: &str) -> Option<()> {
    while let Some(unfolded) = document().query_selector(".help [open]").ok()? {
        unfolded.remove_attribute("open").ok()?;
    }
    let rule = document().get_element_by_id(&format!("help-{game}"))?;
    rule.set_attribute("open", "").ok()?;
    rule.parent_element()?.prepend_with_node_1(&rule).ok()?;
    rule.first_element_child()?.unchecked_ref::<HtmlElement>().focus().ok()
}
