//! What the lab teaches, without Leptos or the browser.

pub mod address;
pub mod menace;
pub mod minimax;
pub mod proof;
pub mod strategy;
