//! Five games of tic-tac-toe as a static Leptos app.
//!
//! Imports run one way: `app` → `components`, `browser` → `store` → [`state`] → [`engine`] →
//! [`rules`]. The last three know nothing of Leptos or the browser.

// Much of the crate is there for the page alone, and that build still checks for what is unused.
#![cfg_attr(not(feature = "hydrate"), allow(dead_code, unused_imports))]

mod compat;
pub mod engine;
pub mod live;
pub mod named;
pub mod rules;
pub mod state;
pub mod strings;

#[cfg(feature = "ui")]
pub mod app;
#[cfg(feature = "hydrate")]
pub mod browser;
#[cfg(feature = "ui")]
pub mod components;
#[cfg(feature = "ui")]
pub mod store;
