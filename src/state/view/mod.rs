//! What the page shows, so that components need no rules.
//!
//! Each function takes only the facts that it needs, so that the memo which calls it wakes seldom.

mod board;
mod entries;
mod messages;
mod mistakes;
mod players;
mod puzzles;
mod review;
mod travel;

pub use board::*;
pub use entries::*;
pub use messages::*;
pub use mistakes::*;
pub use players::*;
pub use puzzles::*;
pub use review::*;
pub use travel::*;
