//! The lab's page: which part is open, and what the address says of it.

mod board;
mod branch;
mod cards;
mod chart;
mod controls;
mod learning;
mod matchbox;
mod matchboxes;
mod memory;
mod proofs;
mod rules;
mod sparring;
mod training;
mod tree;

use leptos::either::either;
use leptos::ev;
use leptos::prelude::*;
use matchboxes::Matchboxes;
use memory::{keep_rules, kept_rules};
use rules::WriteTheRules;
use tree::LookAhead;
use wasm_bindgen::JsValue;

use super::model::address::{Address, BadAddress, FIRST_RULES, Part, late_position};
use super::model::menace::Trainer;
use super::{Introduction, words};
use crate::components::LanguageSelect;
use crate::named::Named;
use crate::rules::Game;
use crate::strings::{say, text};

#[component]
pub fn Lab() -> impl IntoView {
    // These are kept here, so that they outlast a visit to another part.
    let part = RwSignal::new(Part::Tree);
    let start = RwSignal::new(late_position(Game::Classic));
    let rules = RwSignal::new(kept_rules().unwrap_or(FIRST_RULES.into()));
    Effect::new(move || _ = keep_rules(rules.get()));
    let trainer = RwSignal::new(Trainer::Random);
    let fault = RwSignal::new(None::<String>);

    let address_of = move |part| match part {
        Part::Tree => Address::Tree(start.get()).fragment(),
        Part::Rules => Address::Rules(rules.get()).fragment(),
        Part::Matchboxes => Address::Matchboxes(trainer.get()).fragment(),
    };
    let address = Memo::new(move |_| address_of(part.get()));
    let written = StoredValue::new(String::new());

    let read_address = move || {
        let read = Address::read(&location().hash().unwrap_or_default());
        fault.set(read.as_ref().err().map(words::bad_address));
        part.set(match read {
            Ok(Address::Tree(round)) => {
                start.set(round);
                Part::Tree
            }
            Ok(Address::Rules(list)) => {
                rules.set(list);
                Part::Rules
            }
            Ok(Address::Matchboxes(chosen)) => {
                trainer.set(chosen);
                Part::Matchboxes
            }
            Err(BadAddress::UnknownRule(_)) => Part::Rules,
            Err(_) => part.get_untracked(),
        });
        written.set_value(address.get_untracked());
    };
    read_address();
    window_event_listener(ev::hashchange, move |_| read_address());
    window_event_listener_untyped("language-failed", move |_| {
        fault.set(Some(say!("language-failed")))
    });

    Effect::new(move || {
        // Only a change is written, so an address that was refused stays there to be mended.
        if address.get() != written.get_value() {
            written.set_value(address.get());
            replace_address(&address.get());
            fault.set(None);
        }
    });

    let tab = move |tab: Part| {
        let current = move || (part.get() == tab).then_some("page");
        view! { <a href=move || address_of(tab) aria-current=current>{words::part(tab)}</a> }
    };
    // A memo wakes its readers only when its value changes, so a part is made once per visit.
    let open = Memo::new(move |_| part.get());
    view! {
        <Introduction />
        <nav class="tabs" aria-label=text!("lab-parts")>{Part::all().map(tab).collect_view()}</nav>
        <main>
            <h2 class="visually-hidden">{move || words::part(open.get())}</h2>
            {move || fault.get().map(|fault| view! { <p class="fault" role="alert">{fault}</p> })}
            {move || either!(open.get(),
                Part::Tree => view! { <LookAhead start /> },
                Part::Rules => view! { <WriteTheRules rules /> },
                Part::Matchboxes => view! { <Matchboxes trainer /> },
            )}
        </main>
        <footer><LanguageSelect /></footer>
    }
}

fn replace_address(fragment: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// Another seed each time.
fn dice() -> fastrand::Rng {
    fastrand::Rng::with_seed(js_sys::Math::random().to_bits())
}
