//! A puzzle's result, as a row of squares and as a sign in the calendar.

use strum::{IntoStaticStr, VariantArray};

use crate::named::Named;
use crate::state::{Medal, PuzzleResult};

/// More would not fit a line.
const MOST_MISSES: u16 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Try {
    Missed,
    Hinted,
    Shown,
    Solved,
}

pub fn tries(result: PuzzleResult) -> Vec<Try> {
    let mut all = vec![Try::Missed; result.misses.min(MOST_MISSES) as usize];
    all.extend(result.was_hinted.then_some(Try::Hinted));
    all.extend(result.was_shown.then_some(Try::Shown));
    all.extend(result.is_earned().then_some(Try::Solved));
    all
}

/// Only the first two are stars, and only they keep a streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sign {
    Perfect,
    Solved,
    OffDay,
    Shown,
}

impl Sign {
    pub fn of(result: PuzzleResult) -> Option<Sign> {
        Some(match result.medal() {
            Some(Medal::Perfect) if result.is_on_time => Sign::Perfect,
            _ if result.is_on_time => Sign::Solved,
            _ if result.was_shown => Sign::Shown,
            medal => medal.map(|_| Sign::OffDay)?,
        })
    }

    /// The best among a day's results, if it is a star.
    pub fn star(results: [PuzzleResult; 2]) -> Option<Sign> {
        Sign::all().take(2).find(|&star| results.map(Sign::of).contains(&Some(star)))
    }
}
