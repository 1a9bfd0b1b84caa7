//! Stepping through the history.

use super::Update;
use crate::engine::Mistake;
use crate::state::{Event, Notice, State};

impl State {
    fn is_persons_move(&self, played: usize) -> bool {
        self.computer() != Some(self.history.round.position(played).turn())
    }

    pub(in crate::state) fn undo_target(&self) -> Option<usize> {
        (0..self.current_move).rfind(|&played| self.is_persons_move(played))
    }

    pub(in crate::state) fn redo_target(&self) -> Option<usize> {
        let end = self.history.round.len();
        (self.current_move + 1..=end).find(|&played| played == end || self.is_persons_move(played))
    }

    pub(in crate::state) fn can_bring_back(&self) -> bool {
        self.session.replaced.is_some() && !self.is_shared()
    }

    /// The mistake that "Try again" goes back to. Whoever beat the computer needs none.
    pub(in crate::state) fn mistake_to_retry(&self, mistakes: &[Mistake]) -> Option<Mistake> {
        let winner = self.history.outcome()?.winner();
        if winner.is_some_and(|winner| self.computer() == Some(winner.other())) {
            return None;
        }
        mistakes.iter().rfind(|mistake| self.computer() != Some(mistake.mark)).cloned()
    }
}

impl Update<'_> {
    pub(super) fn go_to(&mut self, played: usize) {
        if played <= self.state.history.round.len() && played != self.state.current_move {
            self.show(played);
            self.events.push(Event::Travelled);
        }
    }

    pub(super) fn undo(&mut self) {
        if self.state.can_bring_back() {
            self.bring_back();
        } else if let Some(played) = self.state.undo_target() {
            self.go_to(played);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(played) = self.state.redo_target() {
            self.go_to(played);
        }
    }

    pub(super) fn resume(&mut self) {
        let round = self.state.round_on_view();
        self.state.history.branch(round);
        self.show(self.state.current_move);
        self.events.push(Event::FocusBoard);
    }

    pub(super) fn retry(&mut self, mistakes: &[Mistake]) {
        if let Some(mistake) = self.state.mistake_to_retry(mistakes) {
            self.go_to(mistake.number - 1);
            self.put_cursor(mistake.played.from.unwrap_or(mistake.played.to));
            self.tell(Notice::Retrying(mistake));
        }
    }
}
