//! Estimates a position without playing on from it. `docs/search.md` has the network's shape.

use std::sync::LazyLock;

use super::features::{FEATURES, Feature, Features, Outlook, SYMMETRIES, mirrored};
use super::{Board, Place, Proof};
use crate::rules::SquareSet;

/// The hidden units. Each looks at the position in all of its eight forms.
pub const UNITS: usize = 32;
/// The output has its own weights for each number of open boards.
pub const PHASES: usize = 10;
/// A row for each feature, and then one for each phase.
pub const ROWS: usize = FEATURES + PHASES;
/// A weight of 1, as it is stored.
pub const ONE: i16 = 255;

/// Every unit in every form.
type Hidden = [i16; LANES];
const LANES: usize = SYMMETRIES * UNITS;
/// So many lanes fit in the processor's registers.
const BLOCK: usize = 64;

pub struct Network {
    /// What each feature adds.
    inputs: Box<[Hidden; FEATURES]>,
    outputs: [[f32; UNITS]; PHASES],
}

impl Network {
    /// As `examples/train_ultimate` wrote it.
    pub fn trained() -> &'static Network {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            let (weights, _) = include_bytes!("network.bin").as_chunks();
            Network::new(&Vec::from_iter(weights.iter().copied().map(i16::from_le_bytes)))
        });
        &TRAINED
    }

    /// From [`ROWS`] rows of [`UNITS`] weights.
    pub fn new(weights: &[i16]) -> Network {
        let (rows, _) = weights.as_chunks::<UNITS>();
        let input = |feature| {
            let row = |lane| &rows[usize::from(mirrored(feature, lane / UNITS))];
            std::array::from_fn(|lane| row(lane)[lane % UNITS])
        };
        let inputs: Box<[Hidden]> = (0..FEATURES as Feature).map(input).collect();
        let output = |weight| f32::from(weight) * SYMMETRIES as f32 / f32::from(ONE).powi(3);
        Network {
            inputs: inputs.try_into().expect("there are that many"),
            outputs: std::array::from_fn(|phase| rows[FEATURES + phase].map(output)),
        }
    }

    /// How good an unfinished position looks for the side to move, from -1 to 1.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn value(&self, board: &Board) -> f32 {
        self.output(&self.sum(&[0; LANES], &Features::of(board)), board.phase())
    }

    /// Gives each move's proof or estimate, for the side that makes it. It is quicker than
    /// [`Network::value`] for each, as most moves change nothing outside their own board.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn rate_moves(&self, board: &Board, mut each: impl FnMut(Place, Result<Proof, f32>)) {
        let passed = board.passed();
        let (outlook, mut features) = (Outlook::of(&passed), Features::none());
        for small in SquareSet(board.in_play).map(|small| small.0) {
            features.clear();
            for other in (0..9).filter(|&other| other != small) {
                outlook.describe_board(&passed, other, &mut features);
            }
            let elsewhere = self.sum(&[0; LANES], &features);
            for cell in SquareSet(board.empty(small)) {
                let (place, mut after) = (Place { board: small, cell: cell.0 }, *board);
                after.play(place);
                let estimate = || {
                    if after.open != board.open {
                        return -self.value(&after);
                    }
                    features.clear();
                    outlook.describe_board(&after, small, &mut features);
                    outlook.describe_turn(&after, &mut features);
                    -self.output(&self.sum(&elsewhere, &features), after.phase())
                };
                each(place, after.plain_result().map(|proof| -proof).ok_or_else(estimate));
            }
        }
    }

    #[inline(always)]
    fn sum(&self, start: &Hidden, features: &Features) -> Hidden {
        let mut hidden = *start;
        for (index, block) in hidden.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut sums = *block;
            for &feature in features.as_slice() {
                let weights = &self.inputs[usize::from(feature)].as_chunks::<BLOCK>().0[index];
                for (sum, weight) in sums.iter_mut().zip(weights) {
                    *sum = sum.wrapping_add(*weight);
                }
            }
            *block = sums;
        }
        hidden
    }

    /// Each unit is clipped to between 0 and 1, squared, and summed over the forms.
    #[inline(always)]
    fn output(&self, hidden: &Hidden, phase: usize) -> f32 {
        let mut means = [0; UNITS];
        for form in hidden.as_chunks::<UNITS>().0 {
            for (mean, &unit) in means.iter_mut().zip(form) {
                let clipped = unit.clamp(0, ONE) as u16;
                *mean = (clipped.wrapping_mul(clipped) / SYMMETRIES as u16).wrapping_add(*mean);
            }
        }
        // Four sums at once, since floats may not be reordered.
        let mut sums = [0.0; 4];
        let weights = self.outputs[phase].as_chunks::<4>().0;
        for (means, weights) in means.as_chunks::<4>().0.iter().zip(weights) {
            (0..4).for_each(|lane| sums[lane] += f32::from(means[lane]) * weights[lane]);
        }
        squashed(sums.iter().sum())
    }
}

/// Brings any number to between -1 and 1.
pub fn squashed(sum: f32) -> f32 {
    sum / (1.0 + sum * sum).sqrt()
}
