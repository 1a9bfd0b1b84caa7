//! Where the player is with puzzles.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::PuzzleRecord;
use crate::engine::Day;
use crate::engine::puzzles::{Puzzle, drill_grade, practice_grade};
use crate::named::serde_by_name;
use crate::rules::{Game, Round};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzles {
    pub today: Day,
    pub record: PuzzleRecord,
    /// How many practice puzzles were left unsolved, so that the next is another.
    pub skipped: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    Daily(Day),
    /// A day's harder one, on an open board.
    Challenge(Day),
    /// The one for someone who has solved and skipped this many.
    Practice(u32, u32),
    /// Practice in one game and grade, by number.
    Drill(Game, u8, u32),
}

/// The puzzle on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: PuzzleId,
    /// None until the worker has found it.
    pub puzzle: Option<Puzzle>,
    /// Of this try.
    pub progress: Progress,
    /// A practice puzzle's result. A day's is in the record.
    pub practice: PuzzleResult,
}

/// How a puzzle has gone. Once it is solved, playing it again changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleResult {
    pub misses: u32,
    pub is_solved: bool,
    pub was_hinted: bool,
    /// Whether the solution was seen first.
    pub was_shown: bool,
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

impl PuzzleResult {
    pub fn medal(self) -> Option<Medal> {
        self.is_solved.then_some(match self {
            PuzzleResult { was_shown: true, .. } => Medal::Copied,
            PuzzleResult { misses: 0, was_hinted: false, .. } => Medal::Perfect,
            _ => Medal::Solved,
        })
    }
}

/// Its name is the puzzle's `data-state`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Progress {
    Open,
    Missed,
    Solved,
    /// The solution is on the board, which to scripts is a miss.
    Shown,
}

impl Attempt {
    pub fn day(&self) -> Option<Day> {
        match self.id {
            PuzzleId::Daily(day) | PuzzleId::Challenge(day) => Some(day),
            PuzzleId::Practice(..) | PuzzleId::Drill(..) => None,
        }
    }

    pub fn progress(&self) -> Option<Progress> {
        self.puzzle.as_ref().map(|_| self.progress)
    }

    pub fn result(&self, record: &PuzzleRecord) -> PuzzleResult {
        match self.id {
            PuzzleId::Daily(day) => record.daily.result(day),
            PuzzleId::Challenge(day) => record.challenges.result(day),
            PuzzleId::Practice(..) | PuzzleId::Drill(..) => self.practice,
        }
    }

    /// As scripts are told it: a puzzle that is being played again is still solved.
    pub fn state(&self, record: &PuzzleRecord) -> Option<Progress> {
        self.progress().map(|progress| match progress {
            _ if self.result(record).is_solved => Progress::Solved,
            Progress::Shown => Progress::Missed,
            progress => progress,
        })
    }

    /// False if the record knows nothing of this try's end, as after a reset.
    pub(super) fn agrees_with(&self, record: &PuzzleRecord) -> bool {
        let PuzzleResult { misses, is_solved, .. } = self.result(record);
        is_solved
            || self.progress == Progress::Open
            || (self.progress != Progress::Solved && misses > 0)
    }

    /// A practice puzzle's, counted from zero.
    pub fn grade(&self) -> Option<u8> {
        match self.id {
            PuzzleId::Daily(_) | PuzzleId::Challenge(_) => None,
            PuzzleId::Practice(solved, _) => Some(practice_grade(solved)),
            PuzzleId::Drill(game, grade, _) => Some(drill_grade(game, grade)),
        }
    }

    pub fn goal(&self) -> u8 {
        self.puzzle.as_ref().map_or(0, |puzzle| puzzle.goal)
    }

    /// How many more moves the player may take to win.
    pub fn moves_left(&self, round: &Round) -> u8 {
        let start = self.puzzle.as_ref().and_then(Puzzle::round).map_or(0, |start| start.len());
        self.goal().saturating_sub(round.len().saturating_sub(start).div_ceil(2) as u8)
    }
}

serde_by_name!(Progress);
