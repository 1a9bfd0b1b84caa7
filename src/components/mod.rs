//! The page. Components read the store and send it intents; they hold no rules.
//!
//! None touches a browser API while it renders, because all of them also render at build time.

mod actions;
mod art;
mod board;
mod cell;
mod clock;
mod controls;
mod dialogs;
#[cfg(feature = "ssr")]
mod document;
mod fields;
mod help;
mod history;
mod overlays;
mod scoreboard;
mod speech;
mod status;

pub use actions::{ActionButton, Actions, RareActions};
pub use board::Board;
pub use cell::Cell;
pub use clock::Clock;
pub use controls::{Controls, Header};
pub use dialogs::Dialogs;
#[cfg(feature = "ssr")]
pub use document::{Footer, LoadMessages, Metadata};
pub use help::HelpDialog;
pub use history::History;
pub use scoreboard::{MatchResults, Scoreboard};
pub use status::{NoticeLine, Status};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

/// Markup that never changes, for `inner_html`. Hydration keeps what was prerendered, so the
/// wasm needn't carry it.
fn prerendered<V: RenderHtml>(markup: impl FnOnce() -> V) -> String {
    if cfg!(feature = "ssr") { markup().to_html() } else { String::new() }
}

/// The number in `attribute` on the element that an event came from, or the nearest around it.
fn number_at(event: &web_sys::Event, attribute: &str) -> Option<u8> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)?.parse().ok()
}

/// `block`, and `block--modifier` for each modifier that applies.
fn classes(block: &str, modifiers: &[(&str, bool)]) -> String {
    let mut list = String::from(block);
    for (modifier, _) in modifiers.iter().filter(|(_, applies)| *applies) {
        list += &format!(" {block}--{modifier}");
    }
    list
}
