//! Looking back over a finished round.

use crate::engine::{self, Mistake};
use crate::state::{History, Ratings, Seating};

/// Ultimate's graph of who stood better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// X's chance out of 100 after each number of moves, as far as the worker has got.
    pub chances: Vec<u8>,
    pub moves: usize,
    pub is_busy: bool,
}

pub fn review(history: &History, ratings: &Ratings) -> Option<Review> {
    let round = &history.round;
    if engine::is_solved(round.game()) || round.is_empty() || history.outcome().is_none() {
        return None;
    }
    let chances = engine::chances_for_x(round, &ratings.along(round));
    let is_busy = chances.len() <= round.len();
    // Half a graph that will never be finished is no use.
    (!(is_busy && ratings.has_failed)).then_some(Review { chances, moves: round.len(), is_busy })
}

/// In Ultimate there are none until the whole round is rated, as a later move may have cost more.
pub fn mistakes(history: &History, ratings: &Ratings, seating: Seating) -> Vec<Mistake> {
    if !seating.allows().review {
        return Vec::new();
    }
    match review(history, ratings) {
        Some(review) if !review.is_busy => {
            engine::turning_points(&history.round, &ratings.along(&history.round))
        }
        _ => history.mistakes(),
    }
}
