//! Stepping through the history.

use super::Update;
use crate::state::view::{redo_target, undo_target};
use crate::state::{Event, Review};

impl Update<'_> {
    pub(crate) fn go_to(&mut self, played: usize) {
        let is_other =
            played <= self.state.history.round.len() && played != self.state.current_move;
        if is_other {
            // The player's own choice of move stands.
            if self.state.history.review == Review::Opening {
                self.state.history.review = Review::Open;
            }
            self.show(played);
            self.events.push(Event::Travelled);
        }
    }

    pub(crate) fn undo(&mut self) {
        if let Some(game) = self.state.replaced().cloned() {
            self.bring_back(game);
        } else if let Some(played) = undo_target(&self.state.history, self.state.standing()) {
            self.leave_review();
            self.go_to(played);
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(played) = redo_target(&self.state.history, self.state.standing()) {
            self.leave_review();
            self.go_to(played);
        }
    }

    pub(crate) fn resume(&mut self) {
        let round = self.state.round_on_view();
        self.state.history.branch(round);
        self.show(self.state.current_move);
        self.focus_board();
    }
}
