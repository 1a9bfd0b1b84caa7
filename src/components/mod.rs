//! The page. Components read the store and send it intents; they hold no rules.
//!
//! None touches a browser API in its first render, because that also happens at build time.

mod art;
mod board;
mod button;
mod button_row;
mod cell;
mod chances;
mod clock;
mod controls;
mod dates;
mod dialogs;
mod document;
mod dom;
mod drawings;
mod face;
mod fields;
mod finger;
mod fixed;
mod header;
mod history;
mod language;
mod later;
mod live_region;
mod match_results;
mod miniature;
mod name_field;
mod notice_line;
mod outside_link;
mod picture;
mod review;
mod root;
mod scoreboard;
mod share_link;
mod shelf;
mod sprites;
mod stars;
mod status;
mod strokes;
mod study_heading;
mod tab_stop;
mod words;
mod zones;

pub use board::Board;
pub use button::ActionButton;
pub use button_row::ButtonRow;
pub use cell::Cell;
pub use controls::Controls;
pub use dialogs::HelpDialog;
pub use document::{Footer, LoadMessages, Metadata};
pub use header::Header;
#[cfg(feature = "hydrate")]
pub use later::hydrate_later_parts;
pub use later::{Later, Part};
pub use notice_line::NoticeLine;
pub use picture::Picture;
pub use root::Root;
pub use scoreboard::Scoreboard;
pub use sprites::Sprites;
pub use status::Status;
