//! Chooses the message for each thing that a player sees or hears. The words are in `languages/`.

mod analysis;
mod board;
pub(crate) mod catalog;
mod coach;
mod controls;
mod help;
mod lessons;
mod live;
mod notices;
mod scores;
mod status;
mod study;
mod warnings;

pub use analysis::*;
pub use board::*;
pub use catalog::{GAP, LANGUAGE_NAMES, LANGUAGES, Language, around_gap};
pub(crate) use catalog::{say, text};
pub use coach::*;
pub use controls::*;
pub use help::*;
pub use lessons::*;
pub use live::*;
pub use notices::*;
pub use scores::*;
pub use status::*;
pub use study::*;
pub use warnings::bad_link;
