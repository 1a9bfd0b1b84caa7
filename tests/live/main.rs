//! Native tests of the live protocol.
#![cfg(not(target_arch = "wasm32"))]

mod cheats;
mod crossings;
mod devices;
mod format;
mod network;
mod rules;
mod seats;
mod simulation;
mod support;
