//! Chooses the message for each thing that a player sees or hears. The words are in `languages/`.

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

pub use crate::compat::strings::*;
pub use board::*;
pub(crate) use catalog::{GAP, around_gap, say, text};
pub use catalog::{LANGUAGES, Language};
pub use coach::*;
pub use controls::*;
pub(crate) use help::*;
pub use lessons::*;
pub(crate) use live::*;
pub use notices::*;
pub use scores::*;
pub use status::*;
pub(crate) use study::*;
