//! Fits the weights of the engine for rows, from rounds that it plays against itself.
//!
//! `cargo run --profile worker --example fit_rows -- ROUNDS NODES SEED` rewrites `weights.txt`.

mod play;

use std::{env, fs, thread};

use fastrand::Rng;
use play::{Sample, logistic, play};
use tic_tac_toe::engine::rows::{Board, Cell, FEATURES, Knowledge, Side, Use, features, fitted};

/// What a weight of 1 adds to the logarithm of the odds, in an estimate and in a promise.
const ESTIMATE_UNIT: f32 = 1.0 / (200.0 * 16.0);
const PROMISE_UNIT: f32 = 1.0 / 256.0;
const EPOCHS: u16 = 8;
const BATCH: usize = 64;

/// All the weights in one row, with Adam's running averages.
struct Model {
    weights: Vec<f32>,
    slopes: Vec<f32>,
    averages: Vec<(f32, f32)>,
}

fn main() {
    let number = |index| env::args().nth(index).and_then(|it| it.parse().ok());
    let [rounds, nodes, seed]: [u32; 3] =
        [1, 2, 3].map(|index| number(index).expect("ROUNDS NODES SEED"));
    let knowledge = Knowledge::new(5, &fitted());
    let mut samples: Vec<Sample> = thread::scope(|scope| {
        let knowledge = &knowledge;
        let half = |index: u32| {
            let mut rng = Rng::with_seed((2 * seed + index).into());
            scope.spawn(move || {
                Vec::from_iter((0..rounds / 2).flat_map(|_| play(knowledge, nodes, &mut rng)))
            })
        };
        [0, 1].map(half).into_iter().flat_map(|half| half.join().expect("play ends")).collect()
    });

    let weights: Vec<f32> = fitted().as_flattened().iter().map(|&it| it.into()).collect();
    let mut model = Model {
        slopes: vec![0.0; weights.len()],
        averages: vec![(0.0, 0.0); weights.len()],
        weights,
    };
    let mut rng = Rng::with_seed(seed.into());
    for epoch in 0..EPOCHS {
        rng.shuffle(&mut samples);
        let mut losses = [0.0; 2];
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                let board = Board::with(&sample.position, &knowledge);
                losses[0] += model.learn_estimate(&board, sample.share);
                losses[1] += model.learn_promise(&board, board.cell(sample.best));
            }
            model.step(0.6f32.powi(epoch.into()));
        }
        println!(
            "{} positions, losses {:.4?}",
            samples.len(),
            losses.map(|it| it / samples.len() as f32)
        );
    }
    let row = |row: &[f32]| {
        Vec::from_iter(row.iter().map(|it| (it.round() as i16).to_string())).join(" ") + "\n"
    };
    let text: String = model.weights.chunks(FEATURES).map(row).collect();
    fs::write("src/engine/rows/weights.txt", text).expect("run it in the project's folder");
}

/// Where the weights of a cell's features lie.
fn places(side: Side, cell: Cell, row: Use) -> impl Iterator<Item = usize> {
    features(side.shapes(cell)).map(move |feature| row as usize * FEATURES + feature)
}

impl Model {
    fn sum(&self, places: &[usize]) -> f32 {
        places.iter().map(|&place| self.weights[place]).sum()
    }

    /// Each of these two adds to the slopes, and returns the loss.
    fn learn_estimate(&mut self, board: &Board, share: f32) -> f32 {
        let present = board.presence().enumerate().filter(|&(_, is_there)| is_there);
        let mut all =
            Vec::from_iter(present.map(|(index, _)| Use::Presence as usize * FEATURES + index));
        for cell in board.empty() {
            all.extend(places(board.mover(), cell, Use::Mover).chain(places(
                board.waiter(),
                cell,
                Use::Waiter,
            )));
        }
        let error = logistic(self.sum(&all) * ESTIMATE_UNIT) - share;
        all.iter().for_each(|&place| self.slopes[place] += error);
        error * error
    }

    fn learn_promise(&mut self, board: &Board, best: Cell) -> f32 {
        let choice = |cell| {
            let all = places(board.mover(), cell, Use::Attack).chain(places(
                board.waiter(),
                cell,
                Use::Defence,
            ));
            let all: Vec<_> = all.collect();
            (cell, (self.sum(&all) * PROMISE_UNIT).min(60.0).exp(), all)
        };
        let choices: Vec<_> = board.defences().unwrap_or(board.empty()).map(choice).collect();
        let (total, mut loss) = (choices.iter().map(|(_, odds, _)| odds).sum::<f32>(), 0.0);
        for (cell, odds, all) in choices {
            all.iter()
                .for_each(|&place| self.slopes[place] += odds / total - f32::from(cell == best));
            loss -= if cell == best { (odds / total).ln() } else { 0.0 };
        }
        loss
    }

    fn step(&mut self, rate: f32) {
        for (place, (mean, square)) in self.averages.iter_mut().enumerate() {
            let slope = std::mem::take(&mut self.slopes[place]);
            (*mean, *square) = (0.9 * *mean + 0.1 * slope, 0.999 * *square + 0.001 * slope * slope);
            let is_promise =
                (Use::Attack as usize..=Use::Defence as usize).contains(&(place / FEATURES));
            self.weights[place] -=
                rate * if is_promise { 1.5 } else { 4.0 } * *mean / (square.sqrt() + 1e-3);
        }
    }
}
