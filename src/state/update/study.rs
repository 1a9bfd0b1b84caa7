//! Puzzles and lessons, in which the player is X and a tutor plays O.

use super::Update;
use crate::engine::puzzles::Puzzle;
use crate::rules::{Game, Mark, Move, Round};
use crate::state::{Attempt, Event, History, Lesson, Progress, PuzzleId, Puzzles, Table, Tries};

impl Update<'_> {
    /// Shows an empty board, on which it isn't the player's turn, until the puzzle comes.
    pub(super) fn open_puzzle(&mut self, id: PuzzleId) {
        let Puzzles { today, record, .. } = &self.state.puzzles;
        let was_missed = matches!(id, PuzzleId::Daily(day) if record.was_missed(day));
        let is_on_time = id == PuzzleId::Daily(*today);
        let tries = Tries { is_on_time, progress: Progress::Open, misses: was_missed.into() };
        let empty = History::new(Round::new(self.state.game(), Mark::O));
        self.sit_at(Table::Puzzle(Attempt { id, puzzle: None, tries }), empty);
    }

    pub(super) fn next_puzzle(&mut self) {
        let (attempt, puzzles) = (self.state.table.attempt(), &mut self.state.puzzles);
        // The count is not stored, but a practice puzzle's address has it.
        if let Some(&Attempt { id: PuzzleId::Practice(_, skipped), .. }) = attempt {
            puzzles.skipped = puzzles.skipped.max(skipped);
        }
        if attempt.and_then(Attempt::progress) != Some(Progress::Solved) {
            puzzles.skipped = puzzles.skipped.wrapping_add(1);
        }
        let next = PuzzleId::Practice(puzzles.record.practice_solved(), puzzles.skipped);
        self.open_puzzle(next);
    }

    pub(super) fn set_puzzle(&mut self, puzzle: Puzzle) -> Option<()> {
        let (round, Table::Puzzle(attempt)) = (puzzle.round()?, &mut self.state.table) else {
            return None;
        };
        (attempt.puzzle, attempt.tries.progress) = (Some(puzzle), Progress::Open);
        self.set_up(round);
        Some(())
    }

    pub(super) fn restart_puzzle(&mut self) -> Option<()> {
        self.set_puzzle(self.state.table.attempt()?.puzzle.clone()?)?;
        self.focus_board();
        Some(())
    }

    /// `holds` is whether the player's last move still wins in time.
    pub(super) fn defend(&mut self, holds: bool, reply: Move) {
        if !holds {
            self.settle_puzzle(Progress::Missed);
        }
        _ = self.play(reply);
    }

    /// Only the first verdict on a try counts: the player may play on after a miss.
    pub(super) fn settle_puzzle(&mut self, verdict: Progress) {
        let Puzzles { record, today, .. } = &mut self.state.puzzles;
        let Table::Puzzle(Attempt {
            id,
            tries: tries @ Tries { progress: Progress::Open, .. },
            ..
        }) = &mut self.state.table
        else {
            return;
        };
        tries.progress = verdict;
        tries.misses = tries.misses.saturating_add((verdict == Progress::Missed).into());
        match (*id, verdict) {
            (PuzzleId::Daily(day), Progress::Missed) => record.miss(day),
            (PuzzleId::Daily(day), _) if tries.is_on_time => record.solve_daily(day, *today),
            (PuzzleId::Daily(day), _) => record.solve_other_day(day),
            (PuzzleId::Practice(..), Progress::Missed) => {}
            (PuzzleId::Practice(..), _) => record.solve_practice(),
        }
    }

    pub(super) fn open_lesson(&mut self, game: Game) {
        self.sit_at(Table::Lesson(Lesson::of(game)), History::new(Round::new(game, Mark::X)));
        self.events.push(Event::Noticed);
    }

    /// Plays the tutor's reply, and goes on to where the next step begins.
    pub(super) fn continue_lesson(&mut self, reply: Move) {
        let Table::Lesson(lesson) = &self.state.table else { return };
        let next = lesson.steps.get(lesson.step_at(self.state.current_move) + 1).cloned();
        if let (Ok(()), Some(next)) = (self.play(reply), next) {
            self.set_up(next.round);
        }
    }

    fn set_up(&mut self, round: Round) {
        let played = round.len();
        self.put_on_board(History::new(round), played);
        self.events.push(Event::Noticed);
    }
}
