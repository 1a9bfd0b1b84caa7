use std::cmp::Reverse;

use super::{BestOf, Millis, RoundId};
use crate::rules::{Mark, Outcome};

/// The results of a match so far. (`match` is taken in Rust.)
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    results: Vec<Outcome>,
    /// The identity of its first round, once that is counted.
    pub id: Option<RoundId>,
    /// When its latest result came.
    pub at: Millis,
}

impl Series {
    pub fn results(&self) -> &[Outcome] {
        &self.results
    }

    /// Adds a round's result, if a match is being played, and says whether one is.
    pub fn record(&mut self, outcome: Outcome, best_of: BestOf) -> bool {
        let is_open = best_of != BestOf::Off && self.outcome(best_of).is_none();
        if is_open {
            self.results.push(outcome);
        }
        is_open
    }

    /// The same, once the players have each other's marks.
    pub(super) fn swapped(&self) -> Series {
        Series { results: self.results.iter().map(|result| result.swapped()).collect(), ..*self }
    }

    /// Greater for the copy that has got further, or as far sooner.
    pub(super) fn rank(&self) -> (usize, Reverse<Millis>) {
        (self.results.len(), Reverse(self.at))
    }

    pub fn wins(&self, mark: Mark) -> usize {
        self.results.iter().filter(|&&result| result == Outcome::Win(mark)).count()
    }

    /// The result, once a lead can't be caught or every round is played.
    pub fn outcome(&self, best_of: BestOf) -> Option<Outcome> {
        let wins = |mark| self.wins(mark);
        let left = (best_of as usize).saturating_sub(self.results.len());
        match Mark::BOTH.into_iter().find(|&mark| wins(mark) > wins(mark.other()) + left) {
            Some(leader) => Some(Outcome::Win(leader)),
            None => (left == 0 && !self.results.is_empty()).then_some(Outcome::Draw),
        }
    }

    pub fn is_unfinished(&self, best_of: BestOf) -> bool {
        !self.results.is_empty() && self.outcome(best_of).is_none()
    }
}
