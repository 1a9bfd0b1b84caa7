//! The thinking that the game is waiting for.

use fastrand::Rng;

use super::{Help, PuzzleId, Seat, State, view};
use crate::engine::worker::{Answer, Ask};
use crate::engine::{self, Level};
use crate::rules::{Game, Move, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    /// The turn that it was started for, so that a late answer can be told from a wanted one.
    pub turn: u32,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Reply(Level),
    Hint,
    /// A lesson's reply, which is known beforehand.
    Recite(Move),
    /// A puzzle's reply, with how many moves the player has left.
    Defend(u8),
    /// A puzzle's hint, and the next move of its solution, likewise.
    Suggest(u8),
    Show(u8),
    Fetch(PuzzleId),
    /// Rate the position after this many moves.
    Rate(usize),
    /// One slice of the analysis of the position on view.
    Study(u8),
}

impl Task {
    /// The question for the worker, unless the page can [answer](Task::answer) at once.
    pub fn ask(self, game: Game) -> Option<Ask> {
        Some(match self {
            Task::Reply(_) if game.is_solved() => return None,
            Task::Recite(_) => return None,
            Task::Reply(level) => Ask::Move(level),
            Task::Hint => Ask::Hint,
            Task::Defend(moves_left) => Ask::Defence(moves_left),
            Task::Fetch(PuzzleId::Daily(day)) => Ask::Daily(day),
            Task::Fetch(PuzzleId::Challenge(day)) => Ask::Challenge(day),
            Task::Fetch(PuzzleId::Practice(solved, skipped)) => {
                let (game, grade, number) = engine::puzzles::practice(solved, skipped);
                Ask::Drill(game, grade, number)
            }
            Task::Fetch(PuzzleId::Drill(game, grade, number)) => Ask::Drill(game, grade, number),
            Task::Suggest(moves_left) | Task::Show(moves_left) => Ask::Solution(moves_left),
            Task::Rate(_) => Ask::Rating,
            Task::Study(slice) => Ask::Study(slice),
        })
    }

    pub fn answer(self, round: &Round, dice: &mut Rng) -> Option<Answer> {
        match self {
            Task::Reply(level) => engine::choose(round, level, dice).map(Answer::Move),
            Task::Recite(mv) => Some(Answer::Move(mv)),
            _ => None,
        }
    }
}

impl State {
    /// What the player is waiting for, or else the next position to rate.
    pub fn job(&self) -> Option<Job> {
        let task = self.awaited().or_else(|| self.unrated().map(Task::Rate))?;
        Some(Job { turn: self.turn.number, task })
    }

    /// The job, with the round that it is about.
    pub fn work(&self) -> Option<(Job, Round)> {
        let job = self.job()?;
        let played = if let Task::Rate(played) = job.task { played } else { self.current_move };
        Some((job, self.history.round.up_to(played)))
    }

    fn awaited(&self) -> Option<Task> {
        let is_due = self.standing().is_at_end && self.dialog.is_none();
        match self.turn.awaits_verdict {
            true => Some(Task::Rate(self.current_move)),
            false => self.table.rules().task(self, is_due),
        }
    }

    /// What a table with a coach, and perhaps one of the levels, asks of the engine.
    pub(super) fn hint_or_reply(&self, is_due: bool) -> Option<Task> {
        match self.standing().mover() {
            _ if self.turn.help == Help::Searching => Some(Task::Hint),
            Some(Seat::Computer(level)) if is_due => Some(Task::Reply(level)),
            _ => None,
        }
    }

    fn unrated(&self) -> Option<usize> {
        let (standing, ratings) = (self.standing(), &self.ratings);
        if self.game().is_solved() || ratings.has_failed || self.tab.is_hidden {
            return None;
        }
        let shows_values =
            standing.seating.shows_values(self.settings.preferences) && standing.is_persons_turn();
        if shows_values && ratings.of(self.position()).is_none() {
            return Some(self.current_move);
        }
        let graph = view::graph(&self.history, ratings, standing.seating)?;
        graph.is_busy.then_some(graph.chances.len())
    }
}
