//! Measures Ultimate's rules and search: `cargo bench --profile worker --bench ultimate -- PART`.

// The peer crate doesn't build for the browser.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/chances.rs"]
mod chances;
mod contest;
mod parts;
mod planted;
mod players;
mod protocol;
#[path = "../common/referee.rs"]
mod referee;
mod review;
mod self_play;
#[path = "../common/statistics.rs"]
mod statistics;
#[path = "../common/threads.rs"]
mod threads;

fn main() {
    parts::run();
}
