//! Looking back over a finished round.

use crate::engine::{self, Mistake};
use crate::rules::Engine;
use crate::state::{History, Ratings, Seating};

/// The graph of who stood better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// X's chance out of 100 after each number of moves, as far as the worker has got.
    pub chances: Vec<u8>,
    pub moves: usize,
    pub is_busy: bool,
}

pub fn graph(history: &History, ratings: &Ratings, seating: Seating) -> Option<Graph> {
    let round = &history.round;
    let is_rated = seating.allows().review && round.game().engine() != Engine::Solver;
    if !is_rated || round.is_empty() || history.outcome().is_none() {
        return None;
    }
    let chances = engine::chances_for_x(round, &ratings.along(round));
    let is_busy = chances.len() <= round.len();
    // Half a graph that will never be finished is no use.
    (!(is_busy && ratings.has_failed)).then_some(Graph { chances, moves: round.len(), is_busy })
}

/// The finished round's mistakes. With a graph there are none until the whole round is rated, as a
/// later move may have cost more.
pub fn mistakes(history: &History, ratings: &Ratings, seating: Seating) -> Vec<Mistake> {
    let round = &history.round;
    match graph(history, ratings, seating) {
        Some(graph) if !graph.is_busy => engine::turning_points(round, &ratings.along(round)),
        None if seating.allows().review && history.outcome().is_some() => engine::mistakes(round),
        _ => Vec::new(),
    }
}
