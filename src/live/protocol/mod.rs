//! How two seats agree on a live game, whatever becomes of their messages.
//!
//! A seat only ever adds to what it has said in a round, and the round on its screen follows from
//! what both have said by a fixed rule. So two seats that have heard the same things show the same
//! round, in whatever order they heard them. `docs/live-messages.md` gives the format.

mod message;
mod progress;
mod seat;
mod transcript;

pub use message::MAX_MESSAGE_LENGTH;
pub use seat::Seat;
