//! Small helpers that several components share.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::rules::Square;

/// A memo for a component that comes and goes, which should read the store in no other way.
///
/// Leptos keeps a dropped reader on the lists of whatever it read, so those of the long-lived store
/// would only grow. This one takes itself off them.
pub fn passing_memo<T>(compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| {
        unsubscribe_on_cleanup();
        compute()
    })
}

/// The same, for a closure that is made again while what it reads lives on.
pub fn unsubscribe_on_cleanup() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}

/// The number in `attribute` on the element that an event came from, or the nearest around it.
pub fn number_at(event: &web_sys::Event, attribute: &str) -> Option<u8> {
    number_on(&event.target()?.dyn_into().ok()?, attribute)
}

pub fn number_on(element: &Element, attribute: &str) -> Option<u8> {
    element.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)?.parse().ok()
}

/// The square of the cell that an event is aimed at.
pub fn square_at(event: &web_sys::Event) -> Option<Square> {
    number_at(event, "data-index").map(Square)
}
