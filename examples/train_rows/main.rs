//! Trains the network for rows by self-play, starting from random weights.
//!
//! `cargo run --profile worker --example train_rows` rewrites `src/engine/rows/network.bin`.

mod model;
mod play;
#[path = "../training/mod.rs"]
mod training;

use fastrand::Rng;
use model::Model;
use tic_tac_toe::engine::rows::network::{HIDDEN_ROWS, ROWS, STORED_ONE, UNITS};
use training::{Plan, train};

const PLAN: Plan = Plan {
    file: "src/engine/rows/network.bin",
    generations: 90,
    rounds: 1_500,
    batches: 500,
    stored_one: STORED_ONE,
};

fn main() {
    let mut rng = Rng::with_seed(0);
    let spread = |index| if index < HIDDEN_ROWS * UNITS { 0.05 } else { 0.3 };
    let weights = (0..ROWS * UNITS).map(|index| spread(index) * (rng.f32() - 0.5));
    train(Model::new(), weights.collect(), &PLAN);
}
