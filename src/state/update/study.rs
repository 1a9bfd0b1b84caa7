//! Puzzles and lessons, in which the player is X and a tutor plays O.

use super::Update;
use crate::engine::puzzles::{Idea, Puzzle};
use crate::rules::{Game, Mark, Move, Round};
use crate::state::{
    Attempt, Event, Help, History, Lesson, Notice, Progress, PuzzleId, PuzzleRecord, PuzzleResult,
    Record, Remark, State, Table, view,
};

impl Update<'_> {
    /// Shows an empty board, on which it isn't the player's turn, until the puzzle comes.
    pub(super) fn open_puzzle(&mut self, id: PuzzleId) {
        let attempt = Attempt { id, puzzle: None, progress: Progress::Open };
        self.sit_at(Table::Puzzle(attempt), History::new(Round::new(self.state.game(), Mark::O)));
        if id.day() == Some(self.world.today) {
            let result = self.state.puzzles.record.result(id);
            // One that was solved early, from the link of a friend further east, counts from now on.
            let is_on_time = result.is_earned();
            self.note_result(id, PuzzleResult { was_opened: true, is_on_time, ..result });
        }
    }

    fn note_result(&mut self, id: PuzzleId, result: PuzzleResult) {
        if result != self.state.puzzles.record.result(id) {
            self.state.puzzles.record.set(id, result);
            self.keep(Record::Puzzle(id.key(), result));
        }
    }

    /// The puzzle on the board and its result, while that can still change.
    fn unsolved(&self) -> Option<(PuzzleId, PuzzleResult)> {
        let id = self.state.table.attempt()?.id;
        Some((id, self.state.puzzles.record.result(id))).filter(|(_, result)| !result.is_solved)
    }

    pub(super) fn has_streak_at_stake(&self) -> bool {
        self.unsolved().is_some_and(|(id, _)| self.state.puzzles.has_streak_at_stake(id))
    }

    /// Takes in the journal's results, on loading or after they have changed.
    pub(super) fn adopt_record(&mut self, record: PuzzleRecord) {
        self.state.puzzles.record = record;
        let State { table, puzzles, .. } = &*self.state;
        if table.attempt().is_some_and(|attempt| !attempt.agrees_with(&puzzles.record)) {
            self.restart_puzzle();
        }
    }

    pub(super) fn next_puzzle(&mut self) {
        let (Table::Puzzle(attempt), puzzles) = (&self.state.table, &mut self.state.puzzles) else {
            return;
        };
        let next = match attempt.id {
            PuzzleId::Drill(game, ..) => puzzles.next_drill(game, attempt.id),
            id => {
                // The count is not stored, but a practice puzzle's address has it.
                if let PuzzleId::Practice(_, skipped) = id {
                    puzzles.skipped = puzzles.skipped.max(skipped);
                }
                let is_skip = !puzzles.record.result(id).is_earned();
                puzzles.skipped = puzzles.skipped.wrapping_add(is_skip.into());
                puzzles.next_practice(puzzles.skipped)
            }
        };
        self.open_puzzle(next);
    }

    pub(super) fn set_puzzle(&mut self, puzzle: Puzzle) -> Option<()> {
        let (round, Table::Puzzle(attempt)) = (puzzle.round()?, &mut self.state.table) else {
            return None;
        };
        (attempt.puzzle, attempt.progress) = (Some(puzzle), Progress::Open);
        let is_untried = view::tries(attempt.result(&self.state.puzzles.record)).is_empty();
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
        if let Some((id, mut result)) = self.unsolved() {
            result.was_shown |= is_solution;
            result.was_hinted |= !is_solution;
            self.note_result(id, result);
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
        let Table::Puzzle(attempt @ Attempt { progress: Progress::Open, .. }) =
            &mut self.state.table
        else {
            return;
        };
        attempt.progress = verdict;
        let Some((id, mut result)) = self.unsolved() else { return };
        if verdict == Progress::Missed {
            result.misses = result.misses.saturating_add(1);
        } else {
            (result.is_solved, result.is_on_time) = (true, self.state.puzzles.is_in_time(id));
        }
        self.note_result(id, result);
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
