//! Sets of days, stored as runs, so that a streak of any length is one entry.

use serde::{Deserialize, Serialize};

use crate::engine::Day;

/// How many runs a set keeps. The oldest go first.
const MOST_RUNS: usize = 200;

/// Some days in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Run {
    pub first: Day,
    pub last: Day,
}

impl Run {
    pub fn of(day: Day) -> Run {
        Run { first: day, last: day }
    }

    pub fn days(self) -> u32 {
        self.first.0.abs_diff(self.last.0).saturating_add(1)
    }

    /// Whether at least one day lies between the end of this run and the start of `later`.
    fn is_well_before(self, later: Run) -> bool {
        self.last.0.saturating_add(1) < later.first.0
    }
}

/// A set of days, as runs in order with gaps between them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Runs(pub Vec<Run>);

impl Runs {
    pub fn holding(&self, day: Day) -> Option<Run> {
        self.0.iter().copied().find(|run| run.first <= day && day <= run.last)
    }

    pub fn add(&mut self, runs: &[Run]) {
        for mut new in runs.iter().copied() {
            let place = self.0.iter().take_while(|old| old.is_well_before(new)).count();
            while self.0.get(place).is_some_and(|&old| !new.is_well_before(old)) {
                let old = self.0.remove(place);
                new = Run { first: new.first.min(old.first), last: new.last.max(old.last) };
            }
            self.0.insert(place, new);
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_RUNS));
    }
}
