//! "How the computer thinks": a second, small app, with a wasm of its own (`src/bin/lab.rs`).
//!
//! It has no store. [`model`] is plain Rust, and `parts` holds it in signals, works out the rest in
//! memos and hands both down as props. Start reading at `parts/mod.rs`.

#[cfg(feature = "ui")]
mod introduction;
pub mod model;
#[cfg(feature = "app")]
mod parts;
pub mod words;

#[cfg(feature = "ui")]
pub use introduction::Introduction;
#[cfg(feature = "app")]
pub use parts::Lab;
