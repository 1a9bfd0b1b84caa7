//! Where the player is with puzzles.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{PuzzleRecord, PuzzleResult};
use crate::engine::Day;
use crate::engine::puzzles::{GRADES, Puzzle, drill_grade, practice, practice_grade, shelf_length};
use crate::named::serde_by_name;
use crate::rules::{Game, Round};

/// How far the date can move while a puzzle is open: past midnight, or into another time zone.
const GRACE_DAYS: u32 = 1;
/// More than any grade has puzzles.
const MOST_SKIPS: u32 = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzles {
    pub today: Day,
    pub record: PuzzleRecord,
    /// How many practice puzzles were left unsolved, so that the next is another.
    pub skipped: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
}

impl PuzzleId {
    /// The same for every way of reaching one puzzle, however its board is turned.
    pub fn key(self) -> PuzzleId {
        let (game, grade, number) = match self {
            PuzzleId::Daily(_) | PuzzleId::Challenge(_) => return self,
            PuzzleId::Practice(solved, skipped) => practice(solved, skipped),
            PuzzleId::Drill(game, grade, number) => (game, drill_grade(game, grade), number),
        };
        PuzzleId::Drill(game, grade, number % shelf_length(game, grade))
    }

    pub fn day(self) -> Option<Day> {
        match self {
            PuzzleId::Daily(day) | PuzzleId::Challenge(day) => Some(day),
            PuzzleId::Practice(..) | PuzzleId::Drill(..) => None,
        }
    }

    /// A game's practice puzzles in one grade.
    pub fn shelf(game: Game, grade: u8) -> impl Iterator<Item = PuzzleId> + Clone {
        (0..shelf_length(game, grade)).map(move |number| PuzzleId::Drill(game, grade, number))
    }
}

impl Puzzles {
    /// Whether solving it now would keep a streak: it is today's, or was when it was opened a while
    /// ago. Dates alone can't tell that from a link to yesterday's puzzle.
    pub(super) fn is_in_time(&self, id: PuzzleId) -> bool {
        let (result, today) = (self.record.result(id), self.today);
        let is_near = |day: Day| result.was_opened && day.0.abs_diff(today.0) <= GRACE_DAYS;
        id.day().is_some_and(|day| day == today || is_near(day)) && !result.was_shown
    }

    /// Whether a streak is waiting for this puzzle.
    pub fn has_streak_at_stake(&self, id: PuzzleId) -> bool {
        let follows_streak = |day: Day| {
            !self.record.is_kept(day) && self.record.is_kept(Day(day.0.saturating_sub(1)))
        };
        self.is_in_time(id) && id.day().is_some_and(follows_streak)
    }

    /// The first practice puzzle, from so many skips on, that is yet to be solved.
    pub fn next_practice(&self, skipped: u32) -> PuzzleId {
        let solved = self.record.practice_solved();
        let all =
            (0..MOST_SKIPS).map(|more| PuzzleId::Practice(solved, skipped.wrapping_add(more)));
        self.first_open(all).unwrap_or(PuzzleId::Practice(solved, skipped))
    }

    /// The next of a game's practice puzzles that is yet to be solved, going up through the grades
    /// and round again. If all are, it is just the next.
    pub(super) fn next_drill(&self, game: Game, after: PuzzleId) -> PuzzleId {
        let all = (0..GRADES).flat_map(|grade| PuzzleId::shelf(game, grade));
        let later = all.clone().filter(|&id| id > after.key());
        let mut others = later.chain(all.filter(|&id| id < after.key()));
        self.first_open(others.clone()).or(others.next()).unwrap_or(after)
    }

    pub fn first_open(&self, mut ids: impl Iterator<Item = PuzzleId>) -> Option<PuzzleId> {
        ids.find(|&id| !self.record.result(id).is_solved)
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
}

serde_by_name!(Progress);
