//! The whole live client, with real keys, against relays and devices in memory.
#![cfg(not(target_arch = "wasm32"))]

mod backups;
mod formats;
mod inbox;
mod migration;
mod network;
mod relays;
mod seats;
mod storage;
mod world;
