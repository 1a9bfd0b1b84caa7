//! Keeps the matchboxes in `localStorage`, alike in every tab, and the rules in the tab's own storage.

use leptos::ev;
use leptos::prelude::*;
use web_sys::Storage;

use crate::lab::model::address::Address;
use crate::lab::model::menace::Menace;
use crate::lab::model::strategy::Rule;
use crate::strings::text;

const KEY: &str = "tic-tac-toe-matchboxes";
const UNREADABLE_KEY: &str = "tic-tac-toe-matchboxes-unreadable";
const RULES_KEY: &str = "tic-tac-toe-rules";

/// Signals are `Copy`, so a struct of them can be handed to any number of closures.
#[derive(Clone, Copy)]
pub struct Memory {
    pub menace: ReadSignal<Menace>,
    set_menace: WriteSignal<Menace>,
    pub trouble: RwSignal<Option<&'static str>>,
}

impl Memory {
    pub fn open() -> Memory {
        let (menace, set_menace) = signal(Menace::default());
        let memory = Memory { menace, set_menace, trouble: RwSignal::new(None) };
        memory.load();
        let listener = window_event_listener(ev::storage, move |event| {
            if event.key().as_deref() == Some(KEY) {
                memory.load();
            }
        });
        on_cleanup(move || listener.remove());
        memory
    }

    /// Not an effect: that would also store what another tab has sent, over whatever it did next.
    pub fn change(self, change: impl FnOnce(&mut Menace)) {
        self.set_menace.update(change);
        let text = self.menace.read_untracked().write();
        let is_stored = storage().is_some_and(|storage| storage.set_item(KEY, &text).is_ok());
        self.trouble.set((!is_stored).then_some(text!("lab-not-stored")));
    }

    fn load(self) -> Option<()> {
        let text = storage()?.get_item(KEY).ok()??;
        match Menace::read(&text) {
            Some(stored) => self.set_menace.set(stored),
            None => {
                self.trouble.set(Some(text!("lab-unreadable")));
                storage()?.set_item(UNREADABLE_KEY, &text).ok()?;
            }
        }
        Some(())
    }
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// The address has them only while their part is open.
pub fn keep_rules(rules: Vec<Rule>) -> Option<()> {
    window().session_storage().ok()??.set_item(RULES_KEY, &Address::Rules(rules).fragment()).ok()
}

pub fn kept_rules() -> Option<Vec<Rule>> {
    let fragment = window().session_storage().ok()??.get_item(RULES_KEY).ok()??;
    if let Ok(Address::Rules(rules)) = Address::read(&fragment) { Some(rules) } else { None }
}
