//! A game between two browsers.

#[cfg(feature = "live")]
pub mod client;
pub mod json;
pub mod protocol;
