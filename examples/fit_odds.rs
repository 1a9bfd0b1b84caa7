//! Fits the odds that turn a search's value into a chance, by self-play.
//!
//! Run `cargo run --profile worker --example fit_odds`, and copy what it prints into `Odds::FITTED`.

#[path = "../benches/ultimate/self_play.rs"]
mod self_play;

use tic_tac_toe::engine::search::Odds;

const GAMES: usize = 1_000;
const STEPS: usize = 20_000;
const STEP_SIZE: f32 = 5.0;

/// Logistic regression, by gradient descent.
fn main() {
    let samples = self_play::samples(GAMES, self_play::FITTING_SEED, |search| search.value());
    let mut odds = Odds::default();
    for _ in 0..STEPS {
        let so_far = odds;
        for &(value, points) in &samples {
            let step = STEP_SIZE * (points - so_far.points(value)) / samples.len() as f32;
            odds.linear += step * value;
            odds.cubic += step * value.powi(3);
        }
    }
    println!("{} positions: {odds:.2?}", samples.len());
}
