//! How each puzzle has gone, and the streaks that follow.

use std::cmp::{Reverse, max_by_key};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::PuzzleId;
use crate::engine::Day;

/// How a puzzle has gone. Once it is solved, playing it again changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleResult {
    pub misses: u16,
    #[serde(rename = "solved")]
    pub is_solved: bool,
    #[serde(rename = "hinted")]
    pub was_hinted: bool,
    /// Whether the solution was seen first.
    #[serde(rename = "shown")]
    pub was_shown: bool,
    /// Whether it was opened on its day.
    #[serde(rename = "opened")]
    pub was_opened: bool,
    /// Whether it was solved on its day, without the solution, and so keeps a streak.
    #[serde(rename = "on-time")]
    pub is_on_time: bool,
}

/// What a puzzle has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Medal {
    /// Solved at the first try, with no help.
    Perfect,
    Solved,
    /// Solved after seeing the solution.
    Copied,
}

/// Every puzzle's result. The lists are in order, and shared like the [scores](super::Scores).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleRecord {
    results: Arc<Vec<(PuzzleId, PuzzleResult)>>,
    /// The days on which either of the two was solved on time.
    kept_days: Arc<Vec<Day>>,
    pub(super) practised_before: u32,
}

impl PuzzleResult {
    pub fn medal(self) -> Option<Medal> {
        self.is_solved.then_some(match self {
            PuzzleResult { was_shown: true, .. } => Medal::Copied,
            PuzzleResult { misses: 0, was_hinted: false, .. } => Medal::Perfect,
            _ => Medal::Solved,
        })
    }

    /// Whether the player found the win themselves.
    pub fn is_earned(self) -> bool {
        self.is_solved && !self.was_shown
    }

    /// Whether there is nothing more to earn on its day. One solved early must yet be opened.
    pub fn is_done(self) -> bool {
        self.is_on_time || self.was_shown || (self.is_solved && self.was_opened)
    }

    /// The better of two results. While neither is solved, all that happened in either.
    pub fn joined(self, other: PuzzleResult) -> PuzzleResult {
        let best = if self.is_solved || other.is_solved {
            max_by_key(self, other, |it| {
                (it.is_solved, !it.was_shown, Reverse(it.misses), !it.was_hinted)
            })
        } else {
            PuzzleResult {
                misses: self.misses.max(other.misses),
                was_hinted: self.was_hinted || other.was_hinted,
                was_shown: self.was_shown || other.was_shown,
                ..self
            }
        };
        PuzzleResult {
            was_opened: self.was_opened || other.was_opened,
            is_on_time: self.is_on_time || other.is_on_time,
            ..best
        }
    }
}

impl PuzzleRecord {
    pub fn result(&self, id: PuzzleId) -> PuzzleResult {
        self.place_of(id.key()).map(|place| self.results[place].1).unwrap_or_default()
    }

    pub(super) fn set(&mut self, id: PuzzleId, result: PuzzleResult) {
        let (place, results) = (self.place_of(id.key()), Arc::make_mut(&mut self.results));
        match place {
            Ok(place) => results[place].1 = result,
            Err(place) => results.insert(place, (id.key(), result)),
        }
        if let Some(day) = id.day().filter(|_| result.is_on_time)
            && let Err(place) = self.kept_days.binary_search(&day)
        {
            Arc::make_mut(&mut self.kept_days).insert(place, day);
        }
    }

    /// Whether a day is part of a streak.
    pub fn is_kept(&self, day: Day) -> bool {
        self.kept_days.binary_search(&day).is_ok()
    }

    /// How many days in a row were solved on time, if they reach today or a day next to it.
    pub fn streak(&self, today: Day) -> u32 {
        // Tomorrow's is solved already for someone who has since travelled west.
        let mut near = [0, -1, 1].into_iter().map(|days| Day(today.0.saturating_add(days)));
        let Some(day) = near.find(|&day| self.is_kept(day)) else { return 0 };
        self.streaks().rfind(|days| days[0] <= day).map_or(0, |days| days.len() as u32)
    }

    pub fn best_streak(&self) -> u32 {
        self.streaks().map(|days| days.len() as u32).max().unwrap_or(0)
    }

    /// How many the player has solved by themselves, practice included.
    pub fn solved(&self) -> u32 {
        self.practised_before + self.earned().count() as u32
    }

    pub fn practice_solved(&self) -> u32 {
        self.practised_before + self.earned().filter(|id| id.day().is_none()).count() as u32
    }

    pub fn has_solved_any(&self) -> bool {
        self.practised_before > 0 || self.earned().next().is_some()
    }

    fn earned(&self) -> impl Iterator<Item = PuzzleId> {
        self.results.iter().filter(|(_, result)| result.is_earned()).map(|&(id, _)| id)
    }

    fn streaks(&self) -> impl DoubleEndedIterator<Item = &[Day]> {
        self.kept_days.chunk_by(|day, next| day.0 + 1 == next.0)
    }

    fn place_of(&self, key: PuzzleId) -> Result<usize, usize> {
        self.results.binary_search_by_key(&key, |&(id, _)| id)
    }
}
