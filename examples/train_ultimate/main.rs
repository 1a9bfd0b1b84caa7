//! Trains Ultimate's network by self-play, starting from random weights.
//!
//! `cargo run --profile worker --example train_ultimate` rewrites `src/engine/search/network.bin`.

mod model;
mod play;
#[path = "../training/mod.rs"]
mod training;

use fastrand::Rng;
use model::Model;
use tic_tac_toe::engine::search::network::{ONE, ROWS, UNITS};
use training::{Plan, train};

const PLAN: Plan = Plan {
    file: "src/engine/search/network.bin",
    generations: 200,
    rounds: 6_000,
    batches: 800,
    stored_one: ONE as f32,
};

fn main() {
    let mut rng = Rng::with_seed(0);
    // A little above zero on the whole, so that no unit starts silent.
    let weights = (0..ROWS * UNITS).map(|_| 0.1 * (rng.f32() - 0.45));
    train(Model::new(), weights.collect(), &PLAN);
}
