//! Where the player is with puzzles and lessons.

use super::{Lesson, PuzzleRecord};
use crate::engine::Day;
use crate::engine::puzzles::Puzzle;
use crate::engine::worker::Ask;
use crate::named::Named;
use crate::rules::{Game, Move, Round};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Study {
    pub today: Day,
    pub record: PuzzleRecord,
    /// How many practice puzzles were left unsolved, so that the next is another.
    pub skipped: u32,
    /// A puzzle for each miss since the page loaded, so that reopening one is not a first try.
    pub missed: Vec<Ask>,
    /// The puzzle on the board.
    pub attempt: Option<Attempt>,
    /// The step of the lesson on the board.
    pub lesson_step: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Which puzzle, as the worker is asked for it.
    pub ask: Ask,
    /// Whether it was today's when it was opened, which is what a streak needs.
    pub is_on_time: bool,
    /// None until the worker has found it.
    pub puzzle: Option<Puzzle>,
    /// How many moves led up to it.
    pub start: usize,
    pub progress: Progress,
    pub misses: u32,
}

/// Its name is the puzzle's `data-state`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Open,
    Missed,
    Solved,
}

impl Study {
    /// How often a puzzle is known to have been missed. Of earlier visits, only whether a daily one was.
    pub(super) fn misses(&self, ask: Ask) -> u32 {
        let was_missed = matches!(ask, Ask::Daily(day) if self.record.was_missed(day));
        (self.missed.iter().filter(|&&it| it == ask).count() as u32).max(was_missed.into())
    }

    /// The only move that the lesson on the board accepts.
    pub fn lesson_move(&self, game: Game) -> Option<Move> {
        let step = self.lesson_step?;
        Some(Lesson::of(game).steps.get(step)?.mv)
    }

    pub fn progress(&self) -> Option<Progress> {
        self.attempt
            .as_ref()
            .filter(|attempt| attempt.puzzle.is_some())
            .map(|attempt| attempt.progress)
    }
}

impl Attempt {
    pub fn day(&self) -> Option<Day> {
        match self.ask {
            Ask::Daily(day) => Some(day),
            _ => None,
        }
    }

    pub fn goal(&self) -> u8 {
        self.puzzle.as_ref().map_or(0, |puzzle| puzzle.goal)
    }

    /// How many more moves the player may take to win.
    pub fn moves_left(&self, round: &Round) -> u8 {
        let made = round.len().saturating_sub(self.start).div_ceil(2);
        self.goal().saturating_sub(made as u8)
    }
}

impl Named for Progress {
    const NAMES: &[(Self, &str)] =
        &[(Progress::Open, "open"), (Progress::Missed, "missed"), (Progress::Solved, "solved")];
}
