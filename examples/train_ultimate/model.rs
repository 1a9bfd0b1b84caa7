//! The network in floats, with the slopes of its loss.

use fastrand::Rng;
use tic_tac_toe::engine::search::features::{FEATURES, Features, SYMMETRIES, mirrored};
use tic_tac_toe::engine::search::network::{ERROR_ROWS, Estimate, UNITS, VALUE_ROWS};
use tic_tac_toe::engine::search::{Board, Network};

use crate::play;
use crate::training::{Learner, add, dot};

type Row = [f32; UNITS];

/// A position counts for less the larger its expected error, as its target is mostly noise. These
/// keep a sure one from counting for too much, and the slopes to their usual size.
const LEAST_ERROR: f32 = 0.03;
const USUAL_ERROR: f32 = 0.15;
/// Of the loss, for getting the error itself right.
const ERROR_SHARE: f32 = 0.02;

pub struct Model {
    /// For each feature, its row in each form of the position.
    images: Vec<[usize; SYMMETRIES]>,
}

impl Learner for Model {
    type Network = Network;
    type Sample = (Board, f32);

    fn network(weights: &[i16]) -> Network {
        Network::new(weights)
    }

    fn round(network: &Network, rng: &mut Rng) -> Vec<(Board, f32)> {
        play::round(network, rng)
    }

    fn learn(&mut self, weights: &[f32], batch: &[&(Board, f32)], slopes: &mut [f32]) -> f32 {
        let (weights, slopes) = (weights.as_chunks().0, slopes.as_chunks_mut().0);
        batch.iter().map(|(board, target)| self.learn_one(weights, board, *target, slopes)).sum()
    }
}

impl Model {
    pub fn new() -> Model {
        let images = |feature| std::array::from_fn(|form| mirrored(feature, form).into());
        Model { images: (0..FEATURES as u16).map(images).collect() }
    }

    fn learn_one(&self, weights: &[Row], board: &Board, target: f32, slopes: &mut [Row]) -> f32 {
        let features = Features::of(board);
        let images = || features.as_slice().iter().map(|&it| &self.images[usize::from(it)]);
        let (mut hidden, mut pooled) = ([[0.0; UNITS]; SYMMETRIES], [0.0; UNITS]);
        for (form, units) in hidden.iter_mut().enumerate() {
            let mut sums = [0.0; UNITS];
            for rows in images() {
                add(&mut sums, &weights[rows[form]], 1.0);
            }
            add(&mut pooled, &sums.map(|unit| unit.clamp(0.0, 1.0)), 1.0);
            *units = sums;
        }
        let output_rows = [VALUE_ROWS, ERROR_ROWS].map(|first| first + board.phase());
        let [value_sum, error_sum] = output_rows.map(|row| dot(&pooled, &weights[row]));
        let Estimate { value, error } = Estimate::from_sums(value_sum, error_sum);

        // The value's loss is its weighted square error, and the error's that of a Laplace distribution.
        let (miss, flatness) = (value - target, 1.0 - value * value);
        let value_slope = miss * flatness * flatness.sqrt() * USUAL_ERROR / (LEAST_ERROR + error);
        let surprise = ((miss.abs() + 0.01) / error).min(6.0);
        let error_slope = ERROR_SHARE * (1.0 - surprise) / (1.0 + error_sum * error_sum).sqrt();
        let mut pooled_slopes = [0.0; UNITS];
        for (row, slope) in output_rows.into_iter().zip([value_slope, error_slope]) {
            add(&mut slopes[row], &pooled, slope);
            add(&mut pooled_slopes, &weights[row], slope);
        }
        for (form, units) in hidden.iter().enumerate() {
            let mut unit_slopes = [0.0; UNITS];
            for unit in 0..UNITS {
                let is_clipped = (units[unit] <= 0.0) | (units[unit] >= 1.0);
                unit_slopes[unit] = if is_clipped { 0.0 } else { pooled_slopes[unit] };
            }
            for rows in images() {
                add(&mut slopes[rows[form]], &unit_slopes, 1.0);
            }
        }
        miss * miss
    }
}
