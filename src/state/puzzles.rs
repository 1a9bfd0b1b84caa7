//! Where the player is with puzzles.

use serde::{Deserialize, Serialize};

use super::PuzzleRecord;
use crate::engine::Day;
use crate::engine::puzzles::{GRADES, drill_grade, practice, shelf_length};
use crate::rules::Game;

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
