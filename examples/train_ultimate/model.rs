//! The network in floats, with the slopes of its squared error.

use fastrand::Rng;
use tic_tac_toe::engine::search::features::{FEATURES, Features, SYMMETRIES, mirrored};
use tic_tac_toe::engine::search::network::{UNITS, squashed};
use tic_tac_toe::engine::search::{Board, Network};

use crate::play;
use crate::training::{Learner, add};

type Row = [f32; UNITS];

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
        let (features, output_row) = (Features::of(board), FEATURES + board.phase());
        let rows = |form: usize| {
            features.as_slice().iter().map(move |&it| self.images[usize::from(it)][form])
        };
        let (mut hidden, mut pooled) = ([[0.0; UNITS]; SYMMETRIES], [0.0; UNITS]);
        for (form, units) in hidden.iter_mut().enumerate() {
            rows(form).for_each(|row| add(units, &weights[row], 1.0));
            add(&mut pooled, &units.map(|unit| unit.clamp(0.0, 1.0).powi(2)), 1.0);
        }
        let outputs = weights[output_row];
        let value = squashed(pooled.iter().zip(outputs).map(|(unit, weight)| unit * weight).sum());

        let flatness = 1.0 - value * value;
        let slope = (value - target) * flatness * flatness.sqrt();
        add(&mut slopes[output_row], &pooled, slope);
        for (form, units) in hidden.iter().enumerate() {
            let unit_slopes: Row = std::array::from_fn(|unit| {
                let unclipped = if units[unit] < 1.0 { units[unit].max(0.0) } else { 0.0 };
                2.0 * slope * outputs[unit] * unclipped
            });
            rows(form).for_each(|row| add(&mut slopes[row], &unit_slopes, 1.0));
        }
        (value - target).powi(2)
    }
}
