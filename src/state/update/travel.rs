//! Stepping through the history.

use super::Update;
use crate::engine::Mistake;
use crate::state::view::{mistake_to_retry, redo_target, undo_target};
use crate::state::{Command, Event, Notice};

impl Update<'_> {
    pub(super) fn go_to(&mut self, played: usize) {
        let is_other =
            played <= self.state.history.round.len() && played != self.state.current_move;
        if is_other {
            self.show(played);
            self.events.push(Event::Travelled);
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(game) = self.state.home.replaced.clone().filter(|_| self.state.table.is_own()) {
            self.bring_back(game);
        } else if let Some(played) = undo_target(&self.state.history, self.state.standing()) {
            self.go_to(played);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(played) = redo_target(&self.state.history, self.state.standing()) {
            self.go_to(played);
        }
    }

    pub(super) fn resume(&mut self) {
        let round = self.state.round_on_view();
        self.state.history.branch(round);
        self.show(self.state.current_move);
        self.focus_board();
    }

    /// Goes to the first mistake, or in a round without one to the start.
    pub(super) fn review(&mut self, mistakes: &[Mistake]) {
        let end = self.state.history.round.len();
        self.go_to(mistakes.first().map_or(0, |mistake| mistake.number.min(end - 1)));
        self.commands.push(Command::ShowHistory);
    }

    pub(super) fn retry(&mut self, mistakes: &[Mistake]) {
        let found = mistake_to_retry(&self.state.history, self.state.seating(), mistakes);
        if let Some(mistake) = found.cloned() {
            self.go_to(mistake.number - 1);
            self.put_cursor(mistake.played.from.unwrap_or(mistake.played.to));
            self.tell(Notice::Retrying(mistake));
        }
    }
}
