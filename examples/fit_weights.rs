//! Fits the weights of Ultimate's evaluator by self-play, starting from none.
//!
//! Run `cargo run --profile worker --example fit_weights`, and copy the last weights that it prints
//! into `Weights::FITTED`.

use fastrand::Rng;
use tic_tac_toe::engine::Level;
use tic_tac_toe::engine::search::{Board, Effort, Evaluator, Search, Weights};
use tic_tac_toe::rules::games::Ultimate;
use tic_tac_toe::rules::{Mark, Move, Rules};

/// Early generations play badly whatever they are given, so they get few games.
const GAMES_BY_GENERATION: [usize; 4] = [500, 1_000, 2_000, 5_000];
const SIMULATIONS: u32 = 400;

/// A search meets many bad moves, so the games need some.
const RANDOM_OPENING_MOVES: usize = 4;
const RANDOM_MOVE_PERCENT: u8 = 8;

/// How much of a position's target comes from the rest of its game, and not from its own search.
const HINDSIGHT: f32 = 0.8;

const SWEEPS: usize = 60;

/// A position, and the value that the evaluator should give it.
type Sample = (Board, f32);

fn main() {
    let mut rng = Rng::with_seed(1);
    let mut weights = Weights::default();
    for games in GAMES_BY_GENERATION {
        let evaluator = Evaluator::new(weights);
        let samples: Vec<_> = (0..games).flat_map(|_| self_play(&evaluator, &mut rng)).collect();
        weights = fit(weights, &samples);
        let error = mean_squared_error(weights, &samples);
        println!("{} positions, error {error:.4}: {weights:#.3?}", samples.len());
    }
}

fn self_play(evaluator: &Evaluator, rng: &mut Rng) -> Vec<Sample> {
    let effort = Effort { simulations: SIMULATIONS, ..Effort::of(Level::Expert) };
    let mut position = Ultimate::new(Mark::X);
    let mut turns = Vec::new();
    while let Some(mut search) = Search::custom(&position, evaluator, effort, rng.u64(..)) {
        search.run(SIMULATIONS);
        let at_random = turns.len() < RANDOM_OPENING_MOVES || rng.u8(..100) < RANDOM_MOVE_PERCENT;
        turns.push((Board::from(&position), search.value(), at_random));
        let random_move = rng.choice(position.open_moves()).filter(|_| at_random);
        position.apply(random_move.unwrap_or(Move::place(search.best())));
    }

    let mut samples = Vec::new();
    let mut next_target: Option<f32> = None;
    for (board, value, at_random) in turns.into_iter().rev() {
        // What follows a random move says nothing of the position before it.
        let later = next_target.filter(|_| !at_random).map_or(value, |target| -target);
        let target = value + HINDSIGHT * (later - value);
        next_target = Some(target);
        if board.plain_result().is_none() {
            samples.push((board, target));
        }
    }
    samples
}

/// Nudges one weight at a time. A step that helps is kept and grows; any other turns and shrinks.
fn fit(mut weights: Weights, samples: &[Sample]) -> Weights {
    let mut least_error = mean_squared_error(weights, samples);
    let mut steps = each(&mut weights).map(|_| 0.1);
    for _ in 0..SWEEPS {
        for (index, step) in steps.iter_mut().enumerate() {
            let mut trial = weights;
            *each(&mut trial)[index] += *step;
            let error = mean_squared_error(trial, samples);
            if error < least_error {
                (weights, least_error) = (trial, error);
                *step *= 1.5;
            } else {
                *step *= -0.7;
            }
        }
    }
    weights
}

fn mean_squared_error(weights: Weights, samples: &[Sample]) -> f64 {
    let evaluator = Evaluator::new(weights);
    let errors = samples.iter().map(|(board, target)| f64::from(evaluator.value(board) - target));
    errors.map(|error| error * error).sum::<f64>() / samples.len() as f64
}

fn each(weights: &mut Weights) -> [&mut f32; 13] {
    [
        &mut weights.base,
        &mut weights.threat,
        &mut weights.fork,
        &mut weights.started_line,
        &mut weights.empty_line,
        &mut weights.rival_threat,
        &mut weights.lead,
        &mut weights.free_choice,
        &mut weights.capture,
        &mut weights.spoiling,
        &mut weights.only_gifts,
        &mut weights.only_losses,
        &mut weights.sharpness,
    ]
}
