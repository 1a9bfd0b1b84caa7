//! The dialogs. The state says which is open, and only that one is in the page.

mod calendar;
mod code;
mod confirm;
mod explanation;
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

use code::CodeDialog;
use confirm::ConfirmDialog;
use explanation::ExplanationDialog;
use games::GamesDialog;
use help::HelpDialog;
use keys::KeysDialog;
use leptos::either::either;
use leptos::prelude::*;
use me::{MeDialog, PlayerDialog};
use opponent::{OpponentDialog, PlayOnDialog};
use past::PastDialog;
use progress::ProgressDialog;
use puzzles::PuzzlesDialog;
use settings::SettingsDialog;

use crate::state::Dialog;
use crate::store::Store;

#[component]
pub fn Dialogs() -> impl IntoView {
    let open = Store::from_context().dialog;
    let question = Memo::new(move |_| open.get()?.question());
    let page = Memo::new(move |_| open.get().map(|top| top.beneath().unwrap_or(top)));
    let content = |dialog| {
        either!(dialog,
            Dialog::Help => view! { <HelpDialog /> },
            Dialog::Keys => view! { <KeysDialog /> },
            Dialog::Games => view! { <GamesDialog /> },
            Dialog::Opponent => view! { <OpponentDialog /> },
            Dialog::PlayOn => view! { <PlayOnDialog /> },
            Dialog::Me => view! { <MeDialog /> },
            Dialog::Player(side) => view! { <PlayerDialog side /> },
            Dialog::Past => view! { <PastDialog /> },
            Dialog::Progress => view! { <ProgressDialog /> },
            Dialog::Puzzles => view! { <PuzzlesDialog /> },
            Dialog::Settings => view! { <SettingsDialog /> },
            Dialog::Explanation => view! { <ExplanationDialog /> },
            Dialog::Code => view! { <CodeDialog /> },
            Dialog::Confirm(_) => (),
        )
    };
    view! {
        {move || page.get().map(content)}
        {move || question.get().map(|question| view! { <ConfirmDialog question /> })}
    }
}
