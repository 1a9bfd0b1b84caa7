//! The network in floats, with the slopes of its loss: the cross-entropy of its value and its policy.

use std::array::from_fn;

use fastrand::Rng;
use tic_tac_toe::engine::rows::lines::{View, swapped};
use tic_tac_toe::engine::rows::network::{
    self, HIDDEN_ROWS, POLICY_ROWS, POOLING, Row, UNITS, VALUE_ROW,
};
use tic_tac_toe::engine::rows::{Board, Cell, Network};

use crate::play::{self, Sample};
use crate::training::{Learner, add, dot};

const LINE_LENGTH: u8 = 5;
/// Beside the value, whose slopes are much the smaller.
const POLICY_SHARE: f32 = 0.1;
const ZEROS: Row = [0.0; UNITS];

pub struct Model {
    /// Every view that has features.
    views: Vec<(usize, [usize; 4])>,
    /// By view: the sum of its features' rows, and its slopes. Both last for one batch.
    sums: Vec<Row>,
    slopes: Vec<Row>,
}

/// An empty cell, for the mover and then the waiter.
struct Seen {
    cell: Cell,
    views: [[View; 4]; 2],
    units: [Row; 2],
    /// Of the loss, by its promise.
    slope: f32,
}

impl Learner for Model {
    type Network = Network;
    type Sample = Sample;

    fn network(weights: &[i16]) -> Network {
        Network::new(LINE_LENGTH, weights)
    }

    fn round(network: &Network, rng: &mut Rng) -> Vec<Sample> {
        play::round(network, rng)
    }

    fn learn(&mut self, weights: &[f32], batch: &[&Sample], slopes: &mut [f32]) -> f32 {
        let (weights, slopes) = (weights.as_chunks().0, slopes.as_chunks_mut().0);
        for &(view, features) in &self.views {
            (self.sums[view], self.slopes[view]) = (network::sum_of(weights, features), ZEROS);
        }
        let loss = batch.iter().map(|sample| self.learn_one(weights, sample, slopes)).sum();
        for &(view, features) in &self.views {
            features.into_iter().for_each(|row| add(&mut slopes[row], &self.slopes[view], 1.0));
        }
        loss
    }
}

impl Model {
    pub fn new() -> Model {
        let described = |view| Some((usize::from(view), network::features(LINE_LENGTH, view)?));
        let (views, zeros) =
            ((0..=View::MAX).filter_map(described).collect(), vec![ZEROS; 1 << 16]);
        Model { views, sums: zeros.clone(), slopes: zeros }
    }

    fn see(&self, board: &Board, cell: Cell) -> Seen {
        let mut views = [board.lines().views(cell); 2];
        views[1 - board.turn()] = views[0].map(swapped);
        let units = views.map(|views| {
            let mut sums = ZEROS;
            views.into_iter().for_each(|view| add(&mut sums, &self.sums[usize::from(view)], 1.0));
            from_fn(|unit| sums[unit].clamp(0.0, 1.0))
        });
        Seen { cell, views, units, slope: 0.0 }
    }

    fn learn_one(&mut self, weights: &[Row], sample: &Sample, slopes: &mut [Row]) -> f32 {
        let board = Board::new(&sample.position);
        let sees_mark =
            |&cell: &Cell| board.lines().views(cell).iter().any(|&it| it != swapped(it));
        let cells = board.empty().filter(|cell| sees_mark(cell) || board.near().has(*cell));
        let mut cells = Vec::from_iter(cells.map(|cell| self.see(&board, cell)));
        let mut pooled = [ZEROS; 2];
        for seen in &cells {
            (0..2).for_each(|side| add(&mut pooled[side], &seen.units[side], POOLING));
        }
        let hidden = network::hidden(weights, &pooled);
        let policy = network::policy(weights, &hidden);
        let share = 1.0 / (1.0 + (-network::value(weights, &hidden)).exp());
        let policy_loss = sample.best.map_or(0.0, |best| choose(&board, &mut cells, &policy, best));

        let mut hidden_slopes = weights[VALUE_ROW].map(|weight| weight * (share - sample.share));
        add(&mut slopes[VALUE_ROW], &hidden, share - sample.share);
        for (side, first) in POLICY_ROWS.into_iter().enumerate() {
            let mut policy_slopes = ZEROS;
            cells.iter().for_each(|seen| add(&mut policy_slopes, &seen.units[side], seen.slope));
            let passed = back(&weights[first..], &hidden, &policy_slopes, &mut slopes[first..]);
            add(&mut hidden_slopes, &passed, 1.0);
        }
        let hidden_slopes =
            from_fn(|unit| if hidden[unit] > 0.0 { hidden_slopes[unit] } else { 0.0 });
        let pooled: [f32; 2 * UNITS] = from_fn(|unit| pooled.as_flattened()[unit]);
        let passed =
            back(&weights[HIDDEN_ROWS..], &pooled, &hidden_slopes, &mut slopes[HIDDEN_ROWS..]);
        for (side, pooled_slopes) in passed.as_chunks::<UNITS>().0.iter().enumerate() {
            for Seen { views, units, slope, .. } in &cells {
                let unit_slopes: Row = from_fn(|unit| {
                    let is_clipped = (units[side][unit] <= 0.0) | (units[side][unit] >= 1.0);
                    let slope = POOLING * pooled_slopes[unit] + slope * policy[side][unit];
                    if is_clipped { 0.0 } else { slope }
                });
                for view in views[side].into_iter().filter(|&view| view != swapped(view)) {
                    add(&mut self.slopes[usize::from(view)], &unit_slopes, 1.0);
                }
            }
        }
        (share - sample.share).powi(2) + policy_loss / 100.0
    }
}

/// Sets the slope of each move that the search could try, and gives the loss.
fn choose(board: &Board, cells: &mut [Seen], policy: &[Row; 2], best: Cell) -> f32 {
    let open = board.defences().unwrap_or(board.near());
    let mut moves = Vec::from_iter(cells.iter_mut().filter(|seen| open.has(seen.cell)));
    if !open.has(best) {
        return 0.0;
    }
    let odds = |seen: &Seen| {
        (dot(&seen.units[0], &policy[0]) + dot(&seen.units[1], &policy[1])).clamp(-30.0, 40.0).exp()
    };
    moves.iter_mut().for_each(|seen| seen.slope = odds(seen));
    let (total, mut loss) = (moves.iter().map(|seen| seen.slope).sum::<f32>(), 0.0);
    for seen in moves {
        let chance = seen.slope / total;
        seen.slope = POLICY_SHARE * (chance.max(1e-9) - f32::from(seen.cell == best));
        loss -= if seen.cell == best { chance.ln() } else { 0.0 };
    }
    loss
}

/// Takes the slopes of a layer's outputs back to its rows, and gives those of its inputs.
fn back<const N: usize>(
    rows: &[Row],
    inputs: &[f32; N],
    outputs: &Row,
    slopes: &mut [Row],
) -> [f32; N] {
    for (slopes, &input) in slopes.iter_mut().zip(inputs.iter().chain(&[1.0])) {
        add(slopes, outputs, input);
    }
    from_fn(|input| dot(&rows[input], outputs))
}
