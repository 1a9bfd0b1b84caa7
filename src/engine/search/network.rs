//! Estimates a position without playing on from it. `docs/search.md` has the network's shape.

use std::array;
use std::sync::LazyLock;

use super::features::{FEATURES, Feature, Features, Outlook, SYMMETRIES, mirrored};
use super::{Board, Place, Proof};
use crate::engine::dot::dot;
use crate::rules::{Square, SquareSet};

/// The hidden units. Each looks at the position in all of its eight forms.
pub const UNITS: usize = 32;
/// The outputs have their own weights for each number of open boards.
const PHASES: usize = 10;
// After a row for each feature, there is one for each phase of each output.
pub const VALUE_ROWS: usize = FEATURES;
pub const ERROR_ROWS: usize = VALUE_ROWS + PHASES;
pub const ROWS: usize = ERROR_ROWS + PHASES;
/// A weight of 1, as it is stored.
pub const ONE: i16 = 255;

type Row = [i16; UNITS];

/// Every unit in every form, on lines of the processor's cache. A block fits in its registers.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Hidden([[i16; BLOCK]; BLOCKS]);
const BLOCK: usize = 2 * UNITS;
const BLOCKS: usize = SYMMETRIES * UNITS / BLOCK;
const NOTHING: Hidden = Hidden([[0; BLOCK]; BLOCKS]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// From -1 to 1.
    pub value: f32,
    /// How far from the truth that is, on the whole, in such a position.
    pub error: f32,
}

/// What one look at a move shows, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Proved(Proof),
    Estimated(Estimate),
}

pub struct Network {
    /// What each feature adds.
    inputs: Box<[Hidden; FEATURES]>,
    /// What each unit adds to each output, in each phase.
    value: [Row; PHASES],
    error: [Row; PHASES],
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
            let mut hidden = NOTHING;
            for (form, units) in hidden.0.as_flattened_mut().chunks_mut(UNITS).enumerate() {
                units.copy_from_slice(&rows[usize::from(mirrored(feature, form))]);
            }
            hidden
        };
        let inputs: Box<[Hidden]> = (0..FEATURES as Feature).map(input).collect();
        let [value, error] = [VALUE_ROWS, ERROR_ROWS].map(|at| array::from_fn(|it| rows[at + it]));
        Network { inputs: inputs.try_into().expect("there are that many"), value, error }
    }

    /// How an unfinished position looks for the side that has just moved, worked out the plain way.
    /// The search takes the short cuts of [`Network::rate_moves`], which a test holds to this.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn estimate(&self, board: &Board) -> Estimate {
        self.output(&self.sum(&NOTHING, &Features::of(board)), board.phase())
    }

    /// Gives each move's verdict. What the moves in one small board have in common is summed once.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn rate_moves(&self, board: &Board, mut each: impl FnMut(Place, Verdict)) {
        let passed = board.passed();
        let (outlook, mut features) = (Outlook::of(&passed), Features::none());
        for Square(small) in SquareSet(board.in_play) {
            features.clear();
            for other in (0..9).filter(|&other| other != small) {
                features.add_marks(&passed, other);
                features.add_threats(&passed, other);
            }
            let after_any = self.sum(&NOTHING, &features);
            // Only a move that closes the board changes the prospects in the others.
            features.clear();
            features.add_marks(&passed, small);
            outlook.describe_prospects(&passed, board.open ^ 1 << small, &mut features);
            let while_open = self.sum(&after_any, &features);

            for Square(cell) in SquareSet(board.empty(small)) {
                let (place, mut after) = (Place { board: small, cell }, *board);
                after.play(place);
                if let Some(proof) = after.plain_result() {
                    each(place, Verdict::Proved(-proof));
                    continue;
                }
                features.clear();
                let shared = if after.open == board.open {
                    features.add_last_mark(place);
                    features.add_threats(&after, small);
                    outlook.describe_prospects(&after, 1 << small, &mut features);
                    outlook.describe_turn(&after, &mut features);
                    &while_open
                } else {
                    let outlook = Outlook::of(&after);
                    features.add_marks(&after, small);
                    outlook.describe_prospects(&after, after.open, &mut features);
                    outlook.describe_turn(&after, &mut features);
                    &after_any
                };
                let estimate = self.output(&self.sum(shared, &features), after.phase());
                each(place, Verdict::Estimated(estimate));
            }
        }
    }

    /// Inlined, it would share the registers with its caller.
    #[inline(never)]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn sum(&self, start: &Hidden, features: &Features) -> Hidden {
        let mut hidden = NOTHING;
        for (index, block) in hidden.0.iter_mut().enumerate() {
            let mut sums = start.0[index];
            for &feature in features.as_slice() {
                for (sum, weight) in
                    sums.iter_mut().zip(&self.inputs[usize::from(feature)].0[index])
                {
                    *sum = sum.wrapping_add(*weight);
                }
            }
            *block = sums;
        }
        hidden
    }

    /// Each unit is clipped to between 0 and 1, and summed over the forms.
    #[inline(always)]
    fn output(&self, hidden: &Hidden, phase: usize) -> Estimate {
        let mut pooled: Row = [0; UNITS];
        for form in hidden.0.as_flattened().as_chunks::<UNITS>().0 {
            for (sum, &unit) in pooled.iter_mut().zip(form) {
                *sum = sum.wrapping_add(unit.clamp(0, ONE));
            }
        }
        let value = dot(&pooled, &self.value[phase]);
        let error = dot(&pooled, &self.error[phase]);
        let scale = f32::from(ONE).powi(2);
        Estimate::from_sums(value as f32 / scale, error as f32 / scale)
    }
}

impl Estimate {
    /// Brings any two numbers into range, smoothly.
    pub fn from_sums(value: f32, error: f32) -> Estimate {
        let lengths = [value, error].map(|sum| (1.0 + sum * sum).sqrt());
        Estimate { value: value / lengths[0], error: 0.1 * (error + lengths[1]) }
    }
}
