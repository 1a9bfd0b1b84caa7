//! A try at a puzzle, and what there is to say of it.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::puzzles::{Puzzle, drill_grade, practice_grade};
use crate::named::serde_by_name;
use crate::rules::{Mark, Outcome, Round};
use crate::state::{Medal, PuzzleId, PuzzleNews, PuzzleRecord, PuzzleResult, Standing};

/// The puzzle on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: PuzzleId,
    /// None until the worker has found it.
    pub puzzle: Option<Puzzle>,
    /// Of this try.
    pub progress: Progress,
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
    pub fn progress(&self) -> Option<Progress> {
        self.puzzle.as_ref().map(|_| self.progress)
    }

    pub fn result(&self, record: &PuzzleRecord) -> PuzzleResult {
        record.result(self.id)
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

    pub(super) fn news(
        &self,
        round: &Round,
        standing: Standing,
        record: &PuzzleRecord,
    ) -> Option<PuzzleNews> {
        let result = self.result(record);
        let (goal, moves_left) = (self.goal(), self.moves_left(round));
        Some(match self.progress() {
            None => PuzzleNews::Fetching,
            Some(Progress::Solved) => PuzzleNews::Solved(result.medal().unwrap_or(Medal::Solved)),
            Some(Progress::Shown) if standing.outcome.is_some() => PuzzleNews::Shown,
            Some(Progress::Shown) => PuzzleNews::Showing,
            Some(Progress::Missed) if standing.outcome == Some(Outcome::Win(Mark::X)) => {
                PuzzleNews::TooSlow(goal)
            }
            Some(Progress::Missed) => PuzzleNews::Refuted(goal),
            Some(Progress::Open) if moves_left == goal && result.is_solved => {
                PuzzleNews::SetAgain(goal)
            }
            Some(Progress::Open) if moves_left == goal => PuzzleNews::Set(round.game(), goal),
            // Whether the move was right isn't known until the defender has answered.
            Some(Progress::Open) if !standing.is_persons_turn() => return None,
            Some(Progress::Open) => PuzzleNews::OnTrack(moves_left),
        })
    }
}

serde_by_name!(Progress);
