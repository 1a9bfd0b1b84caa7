//! Puzzles and lessons, in which the player is X and a tutor plays O.

use super::Update;
use crate::engine::Day;
use crate::engine::puzzles::Puzzle;
use crate::engine::worker::Ask;
use crate::rules::{Mark, Move, Outcome, Round};
use crate::state::{Attempt, Event, History, Lesson, Progress, Seat, Seating, Study, TableKind};

impl Update<'_> {
    pub(super) fn open_daily(&mut self, day: Day) {
        self.fetch_puzzle(Ask::Daily(day), day == self.state.session.study.today);
    }

    pub(super) fn next_puzzle(&mut self) {
        let study = &mut self.state.session.study;
        if study.progress() != Some(Progress::Solved) {
            study.skipped = study.skipped.wrapping_add(1);
        }
        let ask = Ask::Practice(study.record.practice_solved(), study.skipped);
        self.fetch_puzzle(ask, false);
    }

    /// Shows an empty board, on which it isn't the player's turn, until the puzzle comes.
    fn fetch_puzzle(&mut self, ask: Ask, is_on_time: bool) {
        self.sit_with_tutor(TableKind::Puzzle, Round::new(self.state.seating().game, Mark::O));
        let attempt = Attempt {
            ask,
            is_on_time,
            puzzle: None,
            start: 0,
            progress: Progress::Open,
            misses: self.state.session.study.misses(ask),
        };
        self.state.session.study.attempt = Some(attempt);
        self.events.push(Event::Visited);
    }

    pub(super) fn set_puzzle(&mut self, puzzle: Puzzle) -> Option<()> {
        let round = puzzle.round()?;
        let attempt = self.state.session.study.attempt.take()?;
        let (start, progress) = (round.len(), Progress::Open);
        self.sit_with_tutor(TableKind::Puzzle, round);
        self.state.session.study.attempt =
            Some(Attempt { puzzle: Some(puzzle), start, progress, ..attempt });
        self.events.push(Event::Noticed);
        Some(())
    }

    pub(super) fn restart_puzzle(&mut self) -> Option<()> {
        self.set_puzzle(self.state.session.study.attempt.as_ref()?.puzzle.clone()?)?;
        self.events.push(Event::FocusBoard);
        Some(())
    }

    /// `holds` is whether the player's last move still wins in time.
    pub(super) fn defend(&mut self, holds: bool, reply: Move) {
        if !holds {
            self.settle_puzzle(Progress::Missed);
        }
        _ = self.play(reply);
    }

    pub(super) fn judge_puzzle(&mut self, outcome: Outcome) {
        let is_won = outcome == Outcome::Win(Mark::X);
        self.settle_puzzle(if is_won { Progress::Solved } else { Progress::Missed });
    }

    /// Only the first verdict on a try counts: the player may play on after a miss.
    fn settle_puzzle(&mut self, verdict: Progress) {
        let Study { attempt, record, today, missed, .. } = &mut self.state.session.study;
        let Some(attempt) = attempt.as_mut().filter(|attempt| attempt.progress == Progress::Open)
        else {
            return;
        };
        attempt.progress = verdict;
        if verdict == Progress::Missed {
            attempt.misses += 1;
            missed.push(attempt.ask);
            attempt.day().inspect(|&day| record.miss(day));
            return self.events.push(Event::PuzzleMissed);
        }
        match attempt.day() {
            Some(day) if attempt.is_on_time => record.solve_daily(day, *today),
            Some(day) => record.solve_other_day(day),
            None => record.solve_practice(),
        }
        self.events.push(Event::PuzzleSolved);
    }

    pub(super) fn start_lesson(&mut self) {
        self.teach(0);
        self.events.push(Event::Visited);
        self.put_cursor(self.state.layout().centre());
    }

    pub(super) fn continue_lesson(&mut self, reply: Move) {
        if let (Some(step), Ok(())) = (self.state.session.study.lesson_step, self.play(reply)) {
            self.teach(step + 1);
        }
    }

    fn teach(&mut self, step: usize) {
        if let Some(next) = Lesson::of(self.state.seating().game).steps.get(step) {
            self.sit_with_tutor(TableKind::Lesson, next.round.clone());
            self.state.session.study.lesson_step = Some(step);
            self.events.push(Event::Noticed);
        }
    }

    fn sit_with_tutor(&mut self, kind: TableKind, round: Round) {
        self.visit(
            Seating::new(kind, round.game(), Some((Mark::O, Seat::Tutor))),
            History::new(round),
        );
    }
}
