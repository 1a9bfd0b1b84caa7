//! A puzzle, in which the player is X and a tutor defends as O.

mod attempt;

pub use attempt::{Attempt, Progress};

use super::{HouseRules, Table, TableIntent, TableKind};
use crate::engine::puzzles::{Idea, Puzzle};
use crate::rules::{Game, Line, Mark, Move, Outcome, Round, Square};
use crate::state::link::Link;
use crate::state::update::Update;
use crate::state::{
    Address, Allows, Help, History, Intent, Notice, Place, PuzzleId, PuzzleRecord, PuzzleResult,
    Record, Refusal, RoundSettings, Seat, Seating, Standing, State, Task,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleIntent {
    /// Open the day's puzzle, or its challenge.
    Today,
    Challenge,
    Hint,
    Retry,
    Solution,
    Next,
}

impl HouseRules for Attempt {
    fn seating(&self, game: Game, _: RoundSettings) -> Seating {
        let player = if self.progress == Progress::Shown { Seat::Tutor } else { Seat::Person };
        Seating {
            seats: [player, Seat::Tutor],
            ..Seating::new(TableKind::Puzzle, Allows::NOTHING, game, None)
        }
    }

    fn address(&self, state: &State) -> Option<Address> {
        let puzzle = self.puzzle.clone().map(|puzzle| (puzzle, self.progress));
        Some(Address::of(Link::Puzzle(self.id), Place { puzzle, ..state.place() }))
    }

    fn as_left(&self, state: &State, place: &Place, _: &Round) -> Option<Table> {
        let (puzzle, progress) = place.puzzle.clone()?;
        let left = Attempt { id: self.id, puzzle: Some(puzzle), progress };
        left.agrees_with(&state.puzzles.record).then_some(Table::Puzzle(left))
    }

    /// It gives nothing away.
    fn link_to_share(&self, _: &State) -> Option<Link> {
        Some(Link::Puzzle(self.id))
    }

    fn refusal(&self, _: &State, _: Square) -> Option<Refusal> {
        (self.progress == Progress::Shown).then_some(Refusal::Showing)
    }

    fn task(&self, state: &State, is_due: bool) -> Option<Task> {
        let (standing, moves_left) = (state.standing(), self.moves_left(&state.history.round));
        Some(match standing.next {
            _ if state.turn.help == Help::Searching => Task::Suggest(moves_left),
            _ if self.puzzle.is_none() => Task::Fetch(self.id),
            _ if !is_due || standing.mover() != Some(Seat::Tutor) => return None,
            Mark::X => Task::Show(moves_left),
            Mark::O => Task::Defend(moves_left),
        })
    }

    fn comments(
        &self,
        round: &Round,
        standing: Standing,
        record: &PuzzleRecord,
        _: Option<Notice>,
    ) -> Vec<Notice> {
        match standing.is_at_end {
            true => Vec::from_iter(self.news(round, standing, record).map(Notice::Puzzle)),
            false => vec![Notice::Refused(Refusal::LookingBack)],
        }
    }

    fn hint(&self) -> Intent {
        PuzzleIntent::Hint.into()
    }
}

impl PuzzleIntent {
    pub(super) fn applies(self, state: &State) -> bool {
        let progress = state.table.attempt().and_then(Attempt::progress);
        let has_missed = |attempt: &Attempt| attempt.result(&state.puzzles.record).misses > 0;
        match self {
            PuzzleIntent::Today | PuzzleIntent::Challenge => true,
            PuzzleIntent::Hint => {
                progress == Some(Progress::Open) && state.standing().is_persons_turn()
            }
            PuzzleIntent::Retry => matches!(progress, Some(Progress::Missed | Progress::Shown)),
            PuzzleIntent::Solution => {
                matches!(progress, Some(Progress::Open | Progress::Missed))
                    && state.table.attempt().is_some_and(has_missed)
            }
            PuzzleIntent::Next => progress.is_some(),
        }
    }
}

impl From<PuzzleIntent> for Intent {
    fn from(intent: PuzzleIntent) -> Intent {
        Intent::Table(TableIntent::Puzzle(intent))
    }
}

impl Table {
    pub fn attempt(&self) -> Option<&Attempt> {
        if let Table::Puzzle(attempt) = self { Some(attempt) } else { None }
    }
}

impl Update<'_> {
    pub(super) fn do_at_puzzle(&mut self, intent: PuzzleIntent) {
        match intent {
            PuzzleIntent::Today => self.open_puzzle(PuzzleId::Daily(self.world.today)),
            PuzzleIntent::Challenge => self.open_puzzle(PuzzleId::Challenge(self.world.today)),
            PuzzleIntent::Hint => self.give_puzzle_hint(),
            PuzzleIntent::Retry => _ = self.restart_puzzle(),
            PuzzleIntent::Solution => self.show_solution(),
            PuzzleIntent::Next => self.next_puzzle(),
        }
    }

    /// Shows an empty board, on which it isn't the player's turn, until the puzzle comes.
    pub(crate) fn open_puzzle(&mut self, id: PuzzleId) {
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

    /// Takes in the journal's results, on loading or after they have changed.
    pub(crate) fn adopt_record(&mut self, record: PuzzleRecord) {
        self.state.puzzles.record = record;
        let State { table, puzzles, .. } = &*self.state;
        if table.attempt().is_some_and(|attempt| !attempt.agrees_with(&puzzles.record)) {
            self.restart_puzzle();
        }
    }

    fn next_puzzle(&mut self) {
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

    pub(crate) fn set_puzzle(&mut self, puzzle: Puzzle) -> Option<()> {
        let (round, Table::Puzzle(attempt)) = (puzzle.round()?, &mut self.state.table) else {
            return None;
        };
        (attempt.puzzle, attempt.progress) = (Some(puzzle), Progress::Open);
        self.set_up(round);
        Some(())
    }

    pub(crate) fn suggest(&mut self, mv: Move, idea: Idea) {
        self.state.turn.help = Help::Suggested(mv.to);
        self.note_help(false);
        self.tell(Notice::Idea(idea));
    }

    /// First the idea, and to whoever asks again the row.
    fn give_puzzle_hint(&mut self) {
        let (layout, turn) = (self.state.layout(), &mut self.state.turn);
        let Help::Suggested(square) = turn.help else {
            return turn.help = Help::Searching;
        };
        let squares = layout.squares().filter(|&other| layout.row(other) == layout.row(square));
        self.tell(Notice::Whereabouts(Line { mark: Mark::X, squares: squares.collect() }));
    }

    pub(super) fn end_puzzle(&mut self, outcome: Outcome) {
        let is_won = outcome == Outcome::Win(Mark::X);
        self.settle_puzzle(if is_won { Progress::Solved } else { Progress::Missed });
    }

    /// Sets the puzzle again, and has both sides' moves played out.
    fn show_solution(&mut self) {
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

    fn restart_puzzle(&mut self) -> Option<()> {
        self.set_puzzle(self.state.table.attempt()?.puzzle.clone()?)?;
        self.focus_board();
        Some(())
    }

    /// `holds` is whether the player's last move still wins in time.
    pub(crate) fn defend(&mut self, holds: bool, reply: Move) {
        if !holds {
            self.settle_puzzle(Progress::Missed);
        }
        _ = self.play(reply);
    }

    /// Only the first verdict on a try counts: the player may play on after a miss.
    fn settle_puzzle(&mut self, verdict: Progress) {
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
}
