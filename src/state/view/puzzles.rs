//! A puzzle's result, as a row of squares.

use strum::IntoStaticStr;

use crate::state::PuzzleResult;

/// More would not fit a line.
const MOST_MISSES: u32 = 8;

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
    all.extend((result.is_solved && !result.was_shown).then_some(Try::Solved));
    all
}
