//! Reading JSON. The module writes it with serde, but reading with serde would add a tenth to its
//! download, in error messages that nobody sees and in tables for numbers that it never uses.

pub use jzon::JsonValue as Json;

use crate::named::Named;

/// Null if the text is not JSON.
pub fn parse(text: &str) -> Json {
    jzon::parse(text).unwrap_or(Json::Null)
}

pub fn named<T: Named>(json: &Json) -> Option<T> {
    T::from_name(json.as_str()?)
}

/// Nothing, unless it is a list and all of it can be read.
pub fn list<T>(json: &Json, read: impl Fn(&Json) -> Option<T>) -> Option<Vec<T>> {
    let mut all = Vec::new();
    for item in json.as_array()? {
        all.push(read(item)?);
    }
    Some(all)
}
