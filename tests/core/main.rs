//! Native tests of everything below the store, as one program so that it links once.
#![cfg(not(target_arch = "wasm32"))]

mod engine;
mod languages;
mod rules;
mod state;
mod support;
