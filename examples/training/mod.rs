//! What training either network has in common: generations of self-play, each learnt from with Adam.

#[path = "../../benches/common/threads.rs"]
mod threads;

use std::collections::VecDeque;
use std::fs;

use fastrand::Rng;

const SEED: u64 = 1;
const BATCH: usize = 512;
/// It falls evenly from this to nothing.
const LEARNING_RATE: f32 = 0.002;
/// Each step shrinks every weight by this share of the rate, so that a rare one learns less noise.
const WEIGHT_DECAY: f32 = 0.02;
/// TD(λ): how much of a position's target comes from the rest of its round, and not its own search.
const LAMBDA: f32 = 0.7;

pub struct Plan {
    pub file: &'static str,
    pub generations: usize,
    /// In each generation, as is the next.
    pub rounds: usize,
    pub batches: usize,
    /// A weight of 1, as it is stored.
    pub stored_one: f32,
}

pub trait Learner {
    type Network: Sync;
    type Sample: Send;

    fn network(weights: &[i16]) -> Self::Network;

    /// Plays one round against itself.
    fn round(network: &Self::Network, rng: &mut Rng) -> Vec<Self::Sample>;

    /// Adds the slopes of the loss on some samples, and gives the loss.
    fn learn(&mut self, weights: &[f32], batch: &[&Self::Sample], slopes: &mut [f32]) -> f32;
}

pub fn train<L: Learner>(mut learner: L, mut weights: Vec<f32>, plan: &Plan) {
    let (mut rng, mut samples) = (Rng::with_seed(SEED), VecDeque::new());
    let mut adam = Adam { means: vec![0.0; weights.len()], squares: vec![0.0; weights.len()] };
    let stored = |weights: &[f32]| {
        Vec::from_iter(weights.iter().map(|it| (it * plan.stored_one).round() as i16))
    };
    for generation in 0..plan.generations {
        let new = play::<L>(&L::network(&stored(&weights)), plan.rounds, &mut rng);
        // Measured before they are learnt, so that it would show overfitting.
        let loss = learner.learn(&weights, &Vec::from_iter(&new), &mut vec![0.0; weights.len()]);
        println!(
            "Generation {generation}: {} positions, loss {:.5}",
            new.len(),
            loss / new.len() as f32
        );
        // So it learns from the later half of all the positions so far.
        samples.drain(..samples.len().min(new.len() / 2));
        samples.extend(new);

        let rate = LEARNING_RATE * (1.0 - generation as f32 / plan.generations as f32);
        for _ in 0..plan.batches {
            let batch = Vec::from_iter((0..BATCH).map(|_| &samples[rng.usize(..samples.len())]));
            let mut slopes = vec![0.0; weights.len()];
            learner.learn(&weights, &batch, &mut slopes);
            adam.step(&mut weights, &slopes, rate);
        }
        let bytes = Vec::from_iter(stored(&weights).into_iter().flat_map(i16::to_le_bytes));
        fs::write(plan.file, bytes).expect("run it in the project's folder");
    }
}

/// On two threads.
fn play<L: Learner>(network: &L::Network, rounds: usize, rng: &mut Rng) -> Vec<L::Sample> {
    let dice = [rng.fork(), rng.fork()];
    let half = |half| {
        let mut rng = Rng::clone(&dice[half as usize]);
        Vec::from_iter((0..rounds / 2).flat_map(|_| L::round(network, &mut rng)))
    };
    threads::in_halves(half).into_iter().flatten().collect()
}

/// One move of a round.
pub struct Turn<T> {
    pub position: T,
    /// For the mover, from -1 to 1.
    pub value: f32,
    pub is_random: bool,
}

/// Each position with the value that the network should give it.
pub fn targets<T>(turns: Vec<Turn<T>>) -> impl Iterator<Item = (T, f32)> {
    let mut next_target: Option<f32> = None;
    turns.into_iter().rev().map(move |Turn { position, value, is_random }| {
        // What follows a random move says nothing of the position before it.
        let later = next_target.filter(|_| !is_random).map_or(value, |target| -target);
        (position, *next_target.insert(value + LAMBDA * (later - value)))
    })
}

/// Adds `row`, so many times, to `sums`.
pub fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], times: f32) {
    for unit in 0..N {
        sums[unit] += row[unit] * times;
    }
}

/// Eight sums at once, since floats may not be reordered.
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        add(&mut sums, &std::array::from_fn(|lane| one[lane] * other[lane]), 1.0);
    }
    sums.iter().sum()
}

/// The running means of each weight's slope and of its square.
struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    fn step(&mut self, weights: &mut [f32], slopes: &[f32], rate: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
            // The tiny addition keeps an unused weight's means from the slow, subnormal floats.
            let slope = slope + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.001 * (slope * slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-3) + WEIGHT_DECAY * *weight);
        }
    }
}
