//! Storage as the archive uses it, whatever state it is in.

use std::cell::{Cell, RefCell};

use super::save::{MAX_LENGTH, beginning};
use super::storage::{DAMAGED_KEY, OUTBOX_PREFIX, RESET_KEY, Storage, Unavailable};
use crate::state::Warning;

pub(super) struct Guarded {
    pub storage: Box<dyn Storage>,
    /// Why nothing may be written, while storage holds a save that must not be overwritten.
    pub lock: Cell<Option<Warning>>,
    /// What the journal has yet to hear of, and storage had no room for.
    pub held: RefCell<Vec<[String; 2]>>,
}

impl Storage for Guarded {
    fn get(&self, key: &str) -> Option<String> {
        let held = self.held.borrow().iter().rfind(|[held, _]| held == key).cloned();
        held.map(|[_, text]| text).or_else(|| self.storage.get(key))
    }

    /// Nothing gives way for it but the far end of a huge damaged save.
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        let set = || self.storage.set(key, text);
        let shorten =
            |damaged: String| self.storage.set(DAMAGED_KEY, beginning(&damaged, MAX_LENGTH));
        let is_set = self.lock.get().is_none()
            && (set().is_ok()
                || self.storage.get(DAMAGED_KEY).is_some_and(|it| shorten(it).and(set()).is_ok()));
        self.held.borrow_mut().retain(|[held, _]| held != key);
        if !is_set && (key.starts_with(OUTBOX_PREFIX) || key == RESET_KEY) {
            self.held.borrow_mut().push([key.into(), text.into()]);
        }
        is_set.then_some(()).ok_or(Unavailable)
    }

    fn remove(&self, key: &str) {
        self.held.borrow_mut().retain(|[held, _]| held != key);
        if self.lock.get().is_none() {
            self.storage.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.extend(self.held.borrow().iter().map(|[key, _]| key.clone()));
        keys
    }
}
