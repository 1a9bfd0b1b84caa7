//! Released names that newer code has superseded.

use super::{Reading, Storage, Unavailable, parse};
use crate::named::Named;

/// Superseded by [`parse`].
pub fn read<J: Json>(text: &str) -> Reading {
    parse(text)
}

/// Superseded by [`Storage`], which can also list its keys.
pub trait Shelf {
    type Json: Json;

    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str);
}

impl<S: Shelf> Storage for S {
    fn get(&self, key: &str) -> Option<String> {
        Shelf::get(self, key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        Shelf::set(self, key, text)
    }

    fn remove(&self, key: &str) {
        Shelf::remove(self, key);
    }

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A parsed JSON value. Superseded by `serde_json`, and never called.
pub trait Json: Sized {
    fn parse(text: &str) -> Option<Self>;

    /// An object's field, unless it is missing or null.
    fn field(&self, name: &str) -> Option<Self>;

    fn items(&self) -> Option<Vec<Self>>;

    fn text(&self) -> Option<String>;

    fn number(&self) -> Option<f64>;

    fn flag(&self) -> Option<bool>;

    /// A whole number from zero to `max`.
    fn count(&self, max: u32) -> Option<u32> {
        let number = self.number()?;
        let count = number as u32;
        (f64::from(count) == number && count <= max).then_some(count)
    }

    fn choice<T: Named>(&self) -> Option<T> {
        T::from_name(&self.text()?)
    }
}
