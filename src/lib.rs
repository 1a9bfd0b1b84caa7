//! Eight games of tic-tac-toe as a static Leptos app.
//!
//! Imports run one way: `app` → `components`, `browser` → `store` → [`screen`] → [`state`] →
//! [`engine`] → [`rules`]. The last four know nothing of Leptos or the browser.

pub mod engine;
pub mod guide;
pub mod lab;
pub mod live;
pub mod named;
pub mod rules;
pub mod screen;
pub mod state;
pub mod strings;
mod unicode;

#[cfg(feature = "ui")]
pub mod app;
#[cfg(feature = "hydrate")]
pub mod browser;
#[cfg(feature = "ui")]
pub mod components;
#[cfg(feature = "store")]
pub mod store;
#[cfg(feature = "ui")]
mod tasks;
