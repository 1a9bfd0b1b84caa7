//! The network that estimates a position and ranks its moves. `docs/rows.md` has its shape.

use std::sync::LazyLock;

use strum::VariantArray;

use super::knowledge::{Knowledge, Table, tabulate};
use super::lines::{View, swapped};
use super::shape::Shape;

/// For each side of each cell, and in the hidden layer.
pub const UNITS: usize = 32;
pub type Row = [f32; UNITS];

// Where each kind of row begins. The first three describe a view.
/// By both sides' shapes.
const SHAPE_ROWS: usize = 0;
/// By the four cells on one hand.
const HALF_ROWS: usize = SHAPE_ROWS + Shape::VARIANTS.len().pow(2);
/// By the nearest three on both.
const MIDDLE_ROWS: usize = HALF_ROWS + 256;
/// From each of the mover's units and then the waiter's to the hidden layer, and its bias.
pub const HIDDEN_ROWS: usize = MIDDLE_ROWS + 27 * 28 / 2;
pub const VALUE_ROW: usize = HIDDEN_ROWS + 2 * UNITS + 1;
/// For the mover and then the waiter: from each hidden unit to what a cell's units count for, and a bias.
pub const POLICY_ROWS: [usize; 2] = [VALUE_ROW + 1, VALUE_ROW + 2 + UNITS];
pub const ROWS: usize = POLICY_ROWS[1] + UNITS + 1;

/// A weight of 1 as it is stored, and a cell's unit at its fullest. 225 of those fit in 16 bits.
pub const STORED_ONE: f32 = 1024.0;
pub const FULL: i16 = 255;
/// Brings a unit's sum over the cells to about 1.
pub const POOLING: f32 = 0.25;

/// X's units and O's, on lines of the processor's cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Units(pub [i16; 2 * UNITS]);

impl Units {
    pub const NONE: Units = Units([0; 2 * UNITS]);
}

pub struct Network {
    /// What each view adds to its cell's units.
    pub(super) by_view: Table<Units>,
    pub(super) rows: Vec<Row>,
}

impl Network {
    /// As `examples/train_rows` wrote it, for the games in which a line of this length wins.
    pub fn trained(length: u8) -> &'static Network {
        fn read(length: u8) -> Network {
            let (weights, _) = include_bytes!("network.bin").as_chunks();
            Network::new(length, &Vec::from_iter(weights.iter().copied().map(i16::from_le_bytes)))
        }
        static FOUR: LazyLock<Network> = LazyLock::new(|| read(4));
        static FIVE: LazyLock<Network> = LazyLock::new(|| read(5));
        if length == 4 { &FOUR } else { &FIVE }
    }

    /// From [`ROWS`] rows of [`UNITS`] weights.
    pub fn new(length: u8, weights: &[i16]) -> Network {
        let rows = weights.as_chunks::<UNITS>().0.iter();
        let rows = Vec::from_iter(rows.map(|row| row.map(|it| f32::from(it) / STORED_ONE)));
        let units = |view| {
            let mut units = Units::NONE;
            for (side, view) in units.0.chunks_mut(UNITS).zip([view, swapped(view)]) {
                if let Some(features) = features(length, view) {
                    let sums = sum_of(&rows, features);
                    side.copy_from_slice(&sums.map(|sum| (sum * f32::from(FULL)).round() as i16));
                }
            }
            units
        };
        Network { by_view: tabulate(units), rows }
    }
}

/// The rows that describe a view for X, alike from either end. A view with no mark has none, so
/// that far cells count for nothing; nor has one that no board could show.
pub fn features(length: u8, view: View) -> Option<[usize; 4]> {
    let hands = [[3, 2, 1, 0], [4, 5, 6, 7]];
    let hands = hands.map(|outwards| outwards.map(|at| usize::from(view >> (2 * at) & 3)));
    let is_possible = hands.iter().all(|hand| hand.is_sorted_by_key(|&cell| cell == 3));
    (is_possible && view != swapped(view)).then(|| {
        let [own, other] = Knowledge::of(length).shapes[usize::from(view)].map(usize::from);
        let [left, right] = hands.map(|hand| hand.iter().fold(0, |code, cell| 4 * code + cell));
        let [one, another] =
            hands.map(|hand| hand[..3].iter().fold(0, |code, &cell| 3 * code + cell.min(2)));
        let (lesser, greater) = (one.min(another), one.max(another));
        [
            SHAPE_ROWS + own * Shape::VARIANTS.len() + other,
            HALF_ROWS + left,
            HALF_ROWS + right,
            MIDDLE_ROWS + greater * (greater + 1) / 2 + lesser,
        ]
    })
}

pub fn sum_of(rows: &[Row], chosen: [usize; 4]) -> Row {
    std::array::from_fn(|unit| chosen.iter().map(|&row| rows[row][unit]).sum())
}

/// The first rows, each times its input, and then the next as a bias.
#[inline(always)]
fn layer(rows: &[Row], inputs: &[f32]) -> Row {
    let mut sums = rows[inputs.len()];
    for (row, &input) in rows.iter().zip(inputs) {
        for unit in 0..UNITS {
            sums[unit] += row[unit] * input;
        }
    }
    sums
}

/// From the mover's and the waiter's units, each summed over the empty cells.
#[inline(always)]
pub fn hidden(rows: &[Row], pooled: &[Row; 2]) -> Row {
    let mut units = layer(&rows[HIDDEN_ROWS..], pooled.as_flattened());
    for unit in &mut units {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    units
}

/// The logarithm of the mover's odds.
#[inline(always)]
pub fn value(rows: &[Row], hidden: &Row) -> f32 {
    hidden.iter().zip(&rows[VALUE_ROW]).map(|(unit, weight)| unit * weight).sum()
}

/// What each of a cell's units adds, in this position, to the log-odds that it is the best move.
#[inline(always)]
pub fn policy(rows: &[Row], hidden: &Row) -> [Row; 2] {
    [layer(&rows[POLICY_ROWS[0]..], hidden), layer(&rows[POLICY_ROWS[1]..], hidden)]
}
