//! Every side effect: one match that runs the commands, and a short file for each.

mod address;
mod backups;
mod computer;
mod database;
mod early;
mod events;
mod focus;
mod gestures;
mod journal;
mod language;
mod later;
mod live;
mod search;
mod share;
mod shields;
mod shortcuts;
mod storage;
mod timing;

pub use address::game_of_page;
pub use early::is_first_visit;
use events::{emit, page_data, relay};
pub use language::{learn_dialog_messages, speak_page_language};
pub use later::connect as connect_later;
use leptos::prelude::*;

use crate::named::Named;
use crate::state::{Command, Event, Input, News, Sound, State, World};
use crate::store::{Host, Store};
use crate::strings;

/// The store's host in a real page.
pub struct Browser;

impl Host for Browser {
    fn take(&self, state: &mut State, input: Input) -> Vec<Command> {
        let (now, today, chance) = (timing::now(), timing::today(), timing::chance());
        storage::take(state, input, World { now, today, chance })
    }

    fn run(&self, store: Store, command: Command) {
        match command {
            // Storage has seen to these.
            Command::Keep(_) | Command::Wipe => {}
            Command::Persist => emit("persist-wanted", ""),
            Command::Install => emit("install-wanted", ""),
            Command::Think(work) => computer::think(store, work),
            Command::Tick(millis) => timing::tick_after(store, millis),
            Command::Lead(leads) => emit("lead-wanted", if leads { "true" } else { "false" }),
            Command::Defer(_)
            | Command::Consult
            | Command::WarmUp(_)
            | Command::Push(_)
            | Command::Replace(_)
            | Command::Share(_)
            | Command::Copy(_)
            | Command::Order(_) => later::run(store, command),
            Command::Export { by_sheet: true } => emit("backup-wanted", "backup-to-share"),
            Command::Export { by_sheet: false } => emit("backup-wanted", "backup-to-save"),
            Command::Play(Sound::Stroke(mark)) => emit("sound", mark.name()),
            Command::Play(Sound::Star) => emit("sound", "star"),
            Command::Play(Sound::Slide) => emit("sound", "slide"),
            Command::Play(Sound::Refusal) => emit("sound", "refusal"),
            Command::Play(Sound::End(finale)) => emit("sound", finale.name()),
            Command::Focus(square) => focus::move_to(square),
            Command::KeepFocus { fallback, by_player } => {
                shields::guard(store.screen.read_untracked().places_held());
                focus::keep(fallback, by_player);
            }
            Command::ShowBoard => focus::reveal(&[".frame", ".sentence", ".headline"]),
            Command::ShowTop => focus::reveal(&[".bar"]),
            Command::FocusReview => focus::move_to_review(),
            Command::TakeUpdate => emit("update-wanted", ""),
            Command::Log(event) => log(store, event),
        }
    }
}

/// Listens for all that can happen to the rendered page.
pub fn connect(store: Store) {
    store.hear(News::Started {
        page: page_data("data-home").unwrap_or_default(),
        has_relays: page_data("data-relays").is_some(),
    });
    timing::connect(store);
    language::connect(store);
    gestures::connect();
    shortcuts::connect(store);
    relay(store, "lead", |leads| Some(News::Leads(leads == "true")));
    relay(store, "installable", |_| Some(News::Installable));
    relay(store, "update-ready", |_| Some(News::UpdateReady));
    tell_page("app-listening");
}

/// Listens for what only the last part of the wasm can read.
pub fn connect_extras(store: Store) {
    backups::connect(store);
    live::connect(store);
}

/// Opens the page to input, once it shows the table that the visitor came for.
pub fn open(store: Store) {
    if !store.history.read_untracked().has_begun() {
        log(store, Event::RoundStarted);
    }
    early::take_over(store);
}

/// Has a panic written to the console, and the page say that the app has stopped.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        tell_page("app-panicked");
    }));
}

/// Tells the scripts in `web/` of something, by an event on the window.
pub fn tell_page(name: &str) {
    emit(name, "");
}

fn log(store: Store, event: Event) {
    if let Some(line) = strings::log(event, &store.history.read_untracked().round) {
        web_sys::console::info_1(&line.into());
    }
}
