//! What the engine and the worker send back, which counts only if it is still wanted, and legal.

use fastrand::Rng;

use super::Update;
use crate::engine::search::Proof;
use crate::engine::worker::Answer;
use crate::engine::{self, Advice, Hint};
use crate::rules::Move;
use crate::state::view::vanished_line;
use crate::state::{Job, Notice, Task, Warning};

impl Update<'_> {
    pub(super) fn answer(&mut self, job: Job, mv: Move, proved: Option<Proof>) {
        let position = self.state.position();
        if self.state.job() != Some(job) || position.play(mv).is_err() {
            return;
        }
        match job.task {
            Task::Reply(_) => self.reply(mv),
            Task::Hint => self.advise(Hint::from_search(position, mv, proved).into()),
            Task::Recite(_) => self.continue_lesson(mv),
            Task::Defend(_) | Task::Fetch(_) | Task::Rate(_) => {}
        }
    }

    pub(super) fn take_work(&mut self, job: Job, answer: Option<Answer>) {
        if self.state.work() == Some(job)
            && answer.and_then(|answer| self.accept(job.task, answer)).is_none()
        {
            self.do_without_worker(job.task);
        }
    }

    /// `None` if the answer doesn't fit the task.
    fn accept(&mut self, task: Task, answer: Answer) -> Option<()> {
        let position = self.state.position();
        let legal = |mv: Move| position.play(mv).ok().map(|_| mv);
        match (task, answer) {
            (Task::Reply(_), Answer::Move(mv)) => self.reply(legal(mv)?),
            (Task::Hint, Answer::Rating(rating)) => {
                self.advise(Advice::from_rating(position, &rating)?)
            }
            (Task::Rate(played), Answer::Rating(rating)) => {
                let rated = self.state.history.round.position(played);
                rating.fits(rated).then(|| self.state.session.ratings.add(rated, rating))?;
            }
            (Task::Fetch(_), Answer::Puzzle(puzzle)) => self.set_puzzle(puzzle)?,
            (Task::Defend(_), Answer::Defence(defence)) => {
                self.defend(defence.holds, legal(defence.reply?)?)
            }
            _ => return None,
        }
        Some(())
    }

    fn do_without_worker(&mut self, task: Task) {
        let mut dice = Rng::with_seed(self.state.session.salt ^ self.now);
        let guess = engine::choose_unaided(&self.state.round_on_view(), &mut dice);
        let warning = match (task, guess) {
            (Task::Reply(_), Some(mv)) => {
                self.reply(mv);
                Warning::SearchFailed
            }
            (Task::Hint, Some(mv)) => {
                self.advise(Hint::from_search(self.state.position(), mv, None).into());
                // So that asking again searches again.
                self.state.session.advice = None;
                Warning::HintFailed
            }
            (Task::Fetch(_) | Task::Defend(_), _) => {
                self.go_home();
                Warning::PuzzleFailed
            }
            _ => {
                self.state.session.ratings.has_failed = true;
                Warning::RatingFailed
            }
        };
        self.tell(Notice::Warning(warning));
    }

    /// Plays the computer's move, which comes too soon for what is on view to have been read.
    fn reply(&mut self, mv: Move) {
        let told = self.state.session.notice.take().filter(Notice::outlasts_reply);
        let unread = told.or(vanished_line(&self.state.history.round, self.state.current_move));
        let (link, remark) = (self.state.session.link.take(), self.state.session.remark);
        if self.play(mv).is_ok() && self.state.outcome().is_none() {
            let session = &mut self.state.session;
            (session.notice, session.link, session.remark) = (unread, link, remark);
        }
    }

    pub(super) fn hint(&mut self) {
        let known = self.state.session.advice.clone();
        match known.or_else(|| engine::advise(&self.state.round_on_view())) {
            Some(advice) => self.advise(advice),
            None => {
                self.state.session.wants_hint = true;
                self.tell(Notice::Searching);
            }
        }
    }

    fn advise(&mut self, advice: Advice) {
        self.state.history.helped = true;
        let session = &mut self.state.session;
        session.wants_hint = false;
        session.hint = Some(advice.hint.clone());
        session.advice = Some(advice.clone());
        self.tell(Notice::Advice(advice));
    }
}
