//! What a list of results shows. Each is 1, ½ or 0, and two games from one opening are one sample.

use tic_tac_toe::rules::{Mark, Outcome};

/// The sequential test tells an even score from this one, which is a gain of 20 Elo.
const GAINING_SCORE: f64 = 0.529;
/// It errs either way once in twenty times.
const SURE_ODDS: f64 = 19.0;
/// With fewer pairs, their variance is too rough a guess.
const FEWEST_PAIRS: f64 = 20.0;

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Gains,
    DoesNotGain,
    Unsure,
}

/// What a side takes from a finished round.
pub fn points(outcome: Option<Outcome>, seat: Mark) -> f64 {
    outcome.and_then(Outcome::winner).map_or(0.5, |winner| f64::from(winner == seat))
}

/// The number of pairs, and the mean and the variance of their scores.
fn moments(points: &[f64]) -> (f64, f64, f64) {
    let pairs = Vec::from_iter(points.chunks_exact(2).map(|pair| (pair[0] + pair[1]) / 2.0));
    let count = pairs.len() as f64;
    let mean = pairs.iter().sum::<f64>() / count;
    (count, mean, pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / (count - 1.0))
}

/// The percentage of the points with its 95% margin, and the results.
pub fn summary(points: &[f64]) -> String {
    let (count, mean, variance) = moments(points);
    let (score, margin) = (100.0 * mean, 196.0 * (variance / count).sqrt());
    let [won, drawn, lost] =
        [1.0, 0.5, 0.0].map(|of| points.iter().filter(|&&it| it == of).count());
    format!("{score:.1}% ± {margin:.1} (+{won} ={drawn} -{lost})")
}

/// Wald's sequential probability ratio test (SPRT), taking the pairs' scores to be normal.
pub fn verdict(points: &[f64]) -> Verdict {
    let (count, mean, variance) = moments(points);
    let log_odds =
        count * (GAINING_SCORE - 0.5) * (2.0 * mean - 0.5 - GAINING_SCORE) / (2.0 * variance);
    match log_odds {
        _ if count < FEWEST_PAIRS || log_odds.abs() < SURE_ODDS.ln() => Verdict::Unsure,
        0.0.. => Verdict::Gains,
        _ => Verdict::DoesNotGain,
    }
}
