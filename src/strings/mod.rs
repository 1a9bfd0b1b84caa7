//! Every word that a player sees or hears.

mod board;
mod coach;
mod controls;
mod document;
mod help;
mod lessons;
mod live;
mod notices;
mod scores;
mod status;
mod study;
mod warnings;

pub use board::*;
pub use coach::*;
pub use controls::*;
pub use document::*;
pub use help::*;
pub use lessons::*;
pub use live::*;
pub use notices::*;
pub use scores::*;
pub use status::*;
pub use study::*;
