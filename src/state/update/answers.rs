//! What the engine and the worker send back, which counts only if it is still wanted, and legal.

use fastrand::Rng;

use super::Update;
use crate::engine::worker::Answer;
use crate::engine::{self, Advice, Hint};
use crate::rules::Move;
use crate::state::view::vanished_line;
use crate::state::{Help, Job, Notice, Task, Warning};

impl Update<'_> {
    pub(crate) fn take_answer(&mut self, job: Job, answer: Option<Answer>) {
        if self.state.job() != Some(job) {
            return;
        }
        self.state.messages.notice.take_if(|notice| matches!(notice, Notice::Downloading(_)));
        if answer.and_then(|answer| self.accept(job.task, answer)).is_none() {
            self.do_without_worker(job.task);
        }
    }

    /// `None` if the answer doesn't fit the task.
    fn accept(&mut self, task: Task, answer: Answer) -> Option<()> {
        let position = self.state.position();
        let legal = |mv: Move| position.play(mv).ok().map(|_| mv);
        match (task, answer) {
            (Task::Recite(_), Answer::Move(mv)) => self.continue_lesson(legal(mv)?),
            (Task::Hint, Answer::Rating(rating)) => {
                self.advise(Advice::from_rating(position, &rating)?)
            }
            (Task::Rate(played), Answer::Rating(rating)) => {
                let round = &self.state.history.round;
                rating
                    .fits(round.position(played))
                    .then(|| self.state.ratings.add(round, played, rating))?;
            }
            (Task::Study(slice), Answer::Study(rating, is_done)) if rating.fits(position) => {
                let study = &mut self.state.turn.study;
                (study.rating, study.slices, study.is_done) =
                    (Some(rating), slice.saturating_add(1), is_done);
            }
            (Task::Fetch(_), Answer::Puzzle(puzzle)) => self.set_puzzle(puzzle)?,
            (Task::Defend(_), Answer::Defence(defence)) => {
                self.defend(defence.holds, legal(defence.reply?)?)
            }
            (Task::Suggest(_), Answer::Solution(mv, idea)) => self.suggest(legal(mv)?, idea),
            (Task::Show(_), Answer::Solution(mv, _)) => self.play(mv).ok()?,
            _ => return None,
        }
        Some(())
    }

    fn do_without_worker(&mut self, task: Task) {
        let mut dice = Rng::with_seed(self.world.chance);
        let guess = engine::choose_unaided(&self.state.round_on_view(), &mut dice);
        let warning = match (task, guess) {
            (Task::Reply(_), Some(mv)) => {
                self.state.history.had_stand_in = true;
                self.reply(mv);
                Warning::SearchFailed
            }
            (Task::Hint, Some(mv)) => {
                self.state.history.helped = true;
                self.state.turn.help =
                    Help::Guessed(Hint::from_search(self.state.position(), mv, None).into());
                Warning::HintFailed
            }
            (Task::Fetch(_) | Task::Defend(_) | Task::Suggest(_) | Task::Show(_), _) => {
                return self.give_up(Warning::PuzzleFailed);
            }
            (Task::Study(_), _) => {
                self.state.turn.study.is_done = true;
                Warning::StudyFailed
            }
            _ => {
                self.state.ratings.has_failed = true;
                Warning::RatingFailed
            }
        };
        self.warn(warning);
    }

    /// Plays the computer's move, which comes too soon for what is on view to have been read.
    pub(super) fn reply(&mut self, mv: Move) {
        self.state.messages.notice.take_if(|notice| matches!(notice, Notice::Downloading(_)));
        let told = self.state.messages.clone();
        let vanished = vanished_line(&self.state.history.round, self.state.current_move);
        if self.play(mv).is_ok() && self.state.history.outcome().is_none() {
            self.state.messages = told;
            let notice = &mut self.state.messages.notice;
            *notice = notice.take().filter(Notice::outlasts_reply).or(vanished);
        } else {
            self.state.messages.notice = told.notice.filter(|it| matches!(it, Notice::Tried(_)));
        }
    }

    pub(crate) fn hint(&mut self) {
        self.state.turn.aimed = None;
        let advice = match &self.state.turn.help {
            Help::Given(advice) => Some(advice.clone()),
            _ => engine::advise(&self.state.round_on_view()),
        };
        match advice {
            Some(advice) => self.advise(advice),
            None => {
                self.state.turn.help = Help::Searching;
                self.tell(Notice::Searching);
            }
        }
    }

    fn advise(&mut self, advice: Advice) {
        self.state.history.helped = true;
        self.state.turn.help = Help::Given(advice.clone());
        self.tell(Notice::Advice(advice));
    }
}
