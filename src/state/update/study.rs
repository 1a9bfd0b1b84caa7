//! Puzzles and lessons, in which the player is X and a tutor plays O.

use super::Update;
use crate::engine::puzzles::{Idea, Puzzle};
use crate::rules::{Game, Mark, Move, Round};
use crate::state::{
    Attempt, Event, Help, History, Lesson, Medal, Notice, Progress, PuzzleId, PuzzleRecord,
    PuzzleResult, Puzzles, Remark, Table,
};

impl Update<'_> {
    /// Shows an empty board, on which it isn't the player's turn, until the puzzle comes.
    pub(super) fn open_puzzle(&mut self, id: PuzzleId) {
        let attempt = Attempt {
            id,
            puzzle: None,
            progress: Progress::Open,
            practice: PuzzleResult::default(),
        };
        self.sit_at(Table::Puzzle(attempt), History::new(Round::new(self.state.game(), Mark::O)));
        if let Some((diary, day)) = self.state.puzzles.record.diary(id)
            && day == self.world.today
        {
            diary.open_on_its_day(day);
        }
    }

    /// Takes in the stored record, on loading or after another tab has changed it.
    pub(super) fn adopt_record(&mut self, record: PuzzleRecord) {
        if self.state.table.attempt().is_some_and(|attempt| !attempt.agrees_with(&record)) {
            self.restart_puzzle();
        }
        self.state.puzzles.record = record;
    }

    pub(super) fn next_puzzle(&mut self) {
        let (attempt, puzzles) = (self.state.table.attempt(), &mut self.state.puzzles);
        if let Some(&Attempt { id: PuzzleId::Drill(game, grade, number), .. }) = attempt {
            return self.open_puzzle(PuzzleId::Drill(game, grade, number.wrapping_add(1)));
        }
        // The count is not stored, but a practice puzzle's address has it.
        if let Some(&Attempt { id: PuzzleId::Practice(_, skipped), .. }) = attempt {
            puzzles.skipped = puzzles.skipped.max(skipped);
        }
        if !attempt.is_some_and(|attempt| {
            attempt.result(&puzzles.record).medal().is_some_and(|it| it != Medal::Copied)
        }) {
            puzzles.skipped = puzzles.skipped.wrapping_add(1);
        }
        let next = PuzzleId::Practice(puzzles.record.practice_solved(), puzzles.skipped);
        self.open_puzzle(next);
    }

    pub(super) fn set_puzzle(&mut self, puzzle: Puzzle) -> Option<()> {
        let (round, Table::Puzzle(attempt)) = (puzzle.round()?, &mut self.state.table) else {
            return None;
        };
        (attempt.puzzle, attempt.progress) = (Some(puzzle), Progress::Open);
        let is_untried = attempt.result(&self.state.puzzles.record) == PuzzleResult::default();
        let is_newcomer = self.state.scores.rounds(round.game(), false) == 0;
        self.set_up(round);
        self.state.messages.remark = (is_newcomer && is_untried).then_some(Remark::Lesson);
        Some(())
    }

    pub(super) fn suggest(&mut self, idea: Idea) {
        self.state.turn.help = Help::Unasked;
        self.note_help(false);
        self.tell(Notice::Idea(idea));
    }

    /// Sets the puzzle again, and has both sides' moves played out.
    pub(super) fn show_solution(&mut self) {
        self.note_help(true);
        self.restart_puzzle();
        if let Table::Puzzle(attempt) = &mut self.state.table {
            attempt.progress = Progress::Shown;
        }
    }

    fn note_help(&mut self, is_solution: bool) {
        let (Table::Puzzle(attempt), record) =
            (&mut self.state.table, &mut self.state.puzzles.record)
        else {
            return;
        };
        if attempt.result(record).is_solved {
            return;
        }
        match record.diary(attempt.id) {
            Some((diary, day)) => diary.note_help(day, is_solution),
            None if is_solution => attempt.practice.was_shown = true,
            None => attempt.practice.was_hinted = true,
        }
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
        let Table::Puzzle(attempt @ Attempt { progress: Progress::Open, .. }) =
            &mut self.state.table
        else {
            return;
        };
        attempt.progress = verdict;
        if attempt.result(record).is_solved {
            return;
        }
        match (record.diary(attempt.id), verdict) {
            (Some((diary, day)), Progress::Missed) => diary.miss(day),
            (Some((diary, day)), _) => diary.solve(day, *today),
            (_, Progress::Missed) => attempt.practice.misses += 1,
            (None, _) => {
                attempt.practice.is_solved = true;
                // An earlier one's address still opens it.
                let is_old = matches!(attempt.id, PuzzleId::Practice(solved, _) if solved < record.practice_solved());
                if !is_old && !attempt.practice.was_shown {
                    record.solve_practice();
                }
            }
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
