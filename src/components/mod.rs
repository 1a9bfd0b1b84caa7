//! The page. Components read the store and send it intents; they hold no rules.
//!
//! None touches a browser API in its first render, because that also happens at build time.

mod analysis;
pub(crate) mod art;
mod board;
mod button;
mod card;
mod cell;
mod chances;
mod clock;
mod controls;
mod dates;
mod diagram;
mod dialogs;
mod document;
mod dom;
mod doodle;
mod drawings;
mod face;
mod fields;
mod finger;
mod fixed;
mod guide;
mod header;
mod heading;
mod history;
mod language;
mod later;
mod live_region;
mod looks;
mod match_results;
mod miniature;
mod name_field;
mod outside_link;
mod picture;
mod places;
mod qr_code;
mod read_more;
mod root;
mod scoreboard;
mod sentence;
mod share_link;
mod shelf;
mod sprites;
mod stars;
mod status;
mod strokes;
mod words;
mod zones;

pub use board::Board;
pub use card::Card;
pub use controls::Controls;
pub use document::{Footer, LoadMessages, Metadata};
pub use guide::Guide;
pub use header::Header;
pub use language::LanguageSelect;
pub use later::{Later, Part};
#[cfg(feature = "hydrate")]
pub use later::{mount_extras, mount_later_parts};
pub use picture::Picture;
pub use places::Places;
pub use root::Root;
pub use scoreboard::Scoreboard;
pub use sprites::Sprites;
pub use status::Status;
