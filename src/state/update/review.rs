//! Going over a finished round with the coach, and going back to mend a mistake.

use super::Update;
use crate::engine::Mistake;
use crate::state::{Command, Event, Review, view};

impl Update<'_> {
    pub(crate) fn open_review(&mut self) {
        self.state.history.review = Review::Opening;
        self.show(self.state.current_move);
        self.events.push(Event::Noticed);
        self.commands.push(Command::FocusReview);
    }

    /// Goes to the key move, as soon as the round has been rated.
    pub(crate) fn settle_review(&mut self) {
        let (state, seating) = (&*self.state, self.state.seating());
        if state.history.review == Review::Opening
            && view::is_judged(&state.history, &state.ratings, seating)
        {
            self.go_to(view::key_move(&state.history, seating, &state.mistakes()));
            self.state.history.review = Review::Open;
        }
    }

    pub(crate) fn step_to(&mut self, mistake: Option<&Mistake>) {
        mistake.inspect(|mistake| self.go_to(mistake.number));
    }

    pub(crate) fn end_review(&mut self) {
        self.leave_review();
        self.go_to(self.state.history.round.len());
        self.focus_board();
    }

    pub(crate) fn leave_review(&mut self) {
        if self.state.standing().is_reviewing {
            self.state.history.review = Review::Off;
        }
    }

    pub(crate) fn retry(&mut self, mistakes: &[Mistake]) {
        let found = view::mistake_to_retry(&self.state.history, self.state.standing(), mistakes);
        if let Some(&Mistake { number, played, .. }) = found {
            self.state.history.review = Review::Retrying(number);
            self.show(number - 1);
            self.events.extend([Event::Travelled, Event::Noticed]);
            self.put_cursor(played.from.unwrap_or(played.to));
        }
    }
}
