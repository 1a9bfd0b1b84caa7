//! The thinking that the game is waiting for.

use super::{Lesson, Seat, State, view};
use crate::engine::worker::Ask;
use crate::engine::{self, Level};
use crate::rules::Move;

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
    Fetch(Ask),
    /// Rate the position after this many moves.
    Rate(usize),
}

impl State {
    /// What the player is waiting for, if anything.
    pub fn job(&self) -> Option<Job> {
        let (standing, study) = (self.standing(), &self.session.study);
        let is_due = standing.is_at_end && self.session.dialog.is_none();
        let task = match (standing.mover(), &study.attempt, study.lesson_step) {
            _ if self.session.wants_hint => Task::Hint,
            (_, Some(attempt), _) if attempt.puzzle.is_none() => Task::Fetch(attempt.ask),
            _ if !is_due => return None,
            (Some(Seat::Computer(level)), ..) => Task::Reply(level),
            (Some(Seat::Tutor), Some(attempt), _) => {
                Task::Defend(attempt.moves_left(&self.history.round))
            }
            (Some(Seat::Tutor), _, Some(step)) => {
                Task::Recite(Lesson::of(standing.seating.game).steps.get(step)?.reply?)
            }
            _ => return None,
        };
        Some(Job { turn: self.session.turn, task })
    }

    /// That, or else the next position to rate, which gives way to anything more pressing.
    pub fn work(&self) -> Option<Job> {
        let rating = || Some(Job { turn: self.session.turn, task: Task::Rate(self.unrated()?) });
        self.job().or_else(rating)
    }

    fn unrated(&self) -> Option<usize> {
        let (standing, ratings) = (self.standing(), &self.session.ratings);
        let round = &self.history.round;
        if engine::is_solved(round.game())
            || !standing.seating.allows().review
            || ratings.has_failed
        {
            return None;
        }
        let shows_values =
            standing.seating.shows_values(self.settings.preferences) && standing.is_persons_turn();
        if shows_values && ratings.of(self.position()).is_none() {
            return Some(self.current_move);
        }
        let review = view::review(&self.history, ratings)?;
        review.is_busy.then_some(review.chances.len())
    }
}
