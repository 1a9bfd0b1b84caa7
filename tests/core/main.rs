//! Native tests of the store and everything below it, as one program so that it links once.
#![cfg(not(target_arch = "wasm32"))]

mod engine;
mod guide;
mod lab;
mod languages;
mod rules;
mod state;
mod store;
mod support;
