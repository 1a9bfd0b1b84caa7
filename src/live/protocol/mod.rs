//! How the people at a live game agree on it, whatever becomes of their letters.
//!
//! A [`Party`] knows who holds each seat, and a [`Seat`] what has been played. Each only ever adds
//! to what it knows, and what is on the screen follows from that by a fixed rule. So two browsers
//! that have heard the same things show the same game, in whatever order they heard them.
//! `docs/live-messages.md` gives the format.

mod letter;
mod message;
mod party;
mod progress;
mod roster;
mod seat;
mod transcript;

pub use letter::MAX_LETTER_LENGTH;
pub use message::Message;
pub use party::Party;
pub use roster::{Key, MAX_GRANTS, Notary};
pub use seat::Seat;
