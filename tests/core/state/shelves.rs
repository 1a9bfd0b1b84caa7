//! The superseded `Shelf` and `Json`, in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value;
use tic_tac_toe::state::saving::{Json, Shelf, Unavailable};

pub struct Serde(Value);

impl Json for Serde {
    fn parse(text: &str) -> Option<Serde> {
        serde_json::from_str(text).ok().map(Serde)
    }

    fn field(&self, name: &str) -> Option<Serde> {
        self.0.get(name).filter(|value| !value.is_null()).cloned().map(Serde)
    }

    fn items(&self) -> Option<Vec<Serde>> {
        Some(self.0.as_array()?.iter().cloned().map(Serde).collect())
    }

    fn text(&self) -> Option<String> {
        self.0.as_str().map(String::from)
    }

    fn number(&self) -> Option<f64> {
        self.0.as_f64()
    }

    fn flag(&self) -> Option<bool> {
        self.0.as_bool()
    }
}

/// Clones share their contents, as tabs share `localStorage`.
#[derive(Clone, Default)]
pub struct Memory {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    /// The most bytes of keys and values that fit.
    pub quota: Rc<Cell<Option<usize>>>,
}

impl Shelf for Memory {
    type Json = Serde;

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        let mut items = self.items.borrow_mut();
        let others = items.iter().filter(|(other, _)| *other != key);
        let used: usize = others.map(|(key, text)| key.len() + text.len()).sum();
        if self.quota.get().is_some_and(|quota| used + key.len() + text.len() > quota) {
            return Err(Unavailable);
        }
        items.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}
