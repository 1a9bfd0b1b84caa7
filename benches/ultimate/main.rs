//! Measures Ultimate's rules and search: `cargo bench --profile worker --bench ultimate -- PART`.

#[cfg(not(target_arch = "wasm32"))]
mod contest;
#[cfg(not(target_arch = "wasm32"))]
mod parts;
#[cfg(not(target_arch = "wasm32"))]
mod players;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    parts::run();
}
