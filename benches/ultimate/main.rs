//! Measures Ultimate's rules and search: `cargo bench --profile worker --bench ultimate -- PART`.

#[cfg(not(target_arch = "wasm32"))]
mod contest;
#[cfg(not(target_arch = "wasm32"))]
mod parts;
#[cfg(not(target_arch = "wasm32"))]
mod planted;
#[cfg(not(target_arch = "wasm32"))]
mod players;
#[cfg(not(target_arch = "wasm32"))]
mod protocol;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../common/referee.rs"]
mod referee;
#[cfg(not(target_arch = "wasm32"))]
mod review;
#[cfg(not(target_arch = "wasm32"))]
mod self_play;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../common/statistics.rs"]
mod statistics;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    parts::run();
}
