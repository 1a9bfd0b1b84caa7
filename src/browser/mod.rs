//! Every side effect: one match that runs the commands, and a short file for each.

mod address;
mod computer;
mod events;
mod focus;
mod gestures;
mod language;
mod live;
mod page;
mod search;
mod share;
mod shortcuts;
mod storage;
mod timing;

pub use crate::compat::browser::JsJson;
pub use language::speak_page_language;

use storage::with_archive;

use crate::state::saving::Archive;
use crate::state::{Command, Event, Intent, Millis, State};
use crate::store::{Host, Store};
use crate::strings;

/// The store's host in a real page.
pub struct Browser;

impl Host for Browser {
    fn now(&self) -> Millis {
        timing::now()
    }

    fn news(&self) -> Option<Intent> {
        timing::new_day().map(Intent::Today).or_else(|| with_archive(Archive::news))
    }

    fn run(&self, store: Store, state: &State, command: Command) {
        match command {
            Command::Record(table) => with_archive(|archive| archive.record(&table, self.now())),
            Command::Wipe => with_archive(|archive| archive.wipe(self.now())),
            Command::SavePuzzles => {
                with_archive(|archive| archive.store_puzzles(&state.session.study.record))
            }
            Command::ListPast => {
                store.dispatch(Intent::ListPast(with_archive(|archive| archive.past())))
            }
            Command::Save => storage::save(store, state),
            Command::Think(job) => computer::think(store, state, job),
            Command::WarmUp => search::warm_up(),
            Command::Tick(millis) => timing::tick_after(store, millis),
            Command::Dress(preferences, table, live) => page::dress(preferences, table, live),
            Command::Order(order) => live::send(&order),
            Command::ShowLink(fragment) => _ = share::show(store, &fragment),
            Command::Address(change) => address::change(change),
            Command::Share(fragment) => share::offer(store, state, &fragment),
            Command::Play(sound) => page::play(sound),
            Command::Focus(square) => focus::move_to(square),
            Command::KeepFocus(square) => focus::keep(square),
            Command::ShowBoard => focus::reveal(".words"),
            Command::ShowTop => focus::reveal(".bar"),
            Command::ShowHistory => focus::reveal(".history"),
            Command::TakeUpdate => page::take_update(),
            Command::Report(events) => events.iter().for_each(|event| log(event, state)),
        }
    }
}

/// Restores the saved game into a hydrated page, and listens for all that can happen to it.
pub fn connect(store: Store) {
    store.dispatch(Intent::Salt(js_sys::Math::random().to_bits()));
    let warning = storage::connect(store);
    live::connect(store);
    address::connect(store);
    timing::connect(store);
    language::connect(store);
    gestures::connect();
    shortcuts::connect(store);
    let state = store.snapshot();
    if state.history.round.is_empty() {
        log(&Event::RoundStarted, &state);
    }
    Browser.run(store, &state, state.dress());
    page::connect(store);
    // Last, or opening a link or playing an early tap would clear it unseen.
    if let Some(warning) = warning {
        store.dispatch(Intent::Warn(warning));
    }
}

/// Tells the scripts in `web/` of something, by an event on the window.
pub fn tell_page(name: &str) {
    events::emit(name, "");
}

fn log(event: &Event, state: &State) {
    if let Some(line) = strings::log(event, state) {
        web_sys::console::info_1(&line.into());
    }
}
