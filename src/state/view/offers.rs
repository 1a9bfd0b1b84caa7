use crate::engine::Mistake;
use crate::state::{Action, BestOf, State};

/// Whether a button applies just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Enabled,
    Disabled,
    Hidden,
}

impl State {
    /// `mistakes` are the history's, which cost too much to work out again for every button.
    pub fn offer(&self, action: Action, mistakes: &[Mistake]) -> Offer {
        let enabled_if = |applies| if applies { Offer::Enabled } else { Offer::Disabled };
        let shown_if = |applies| if applies { Offer::Enabled } else { Offer::Hidden };
        let computer_waits = self.is_computers_turn() && !self.is_at_end();
        let can_retry = || {
            self.mistake_to_retry(mistakes).is_some_and(|slip| slip.number != self.current_move + 1)
        };
        match action {
            Action::Undo => enabled_if(self.can_bring_back() || self.undo_target().is_some()),
            Action::Redo => enabled_if(self.redo_target().is_some()),
            Action::Resume => shown_if(computer_waits),
            // These take Hint's place, so that the other buttons stay where they are.
            Action::Hint if computer_waits || (self.outcome().is_some() && can_retry()) => {
                Offer::Hidden
            }
            Action::Hint => enabled_if(self.is_persons_turn()),
            Action::Retry => shown_if(can_retry()),
            Action::Resign | Action::OfferDraw if self.is_shared() => Offer::Hidden,
            Action::OfferDraw if !self.is_two_player() => Offer::Hidden,
            Action::Resign | Action::OfferDraw => enabled_if(self.is_live()),
            Action::ResetMatch => shown_if(self.shows_match()),
            Action::LeaveShared => shown_if(self.is_shared()),
            Action::Update => shown_if(self.session.update_ready),
            _ => Offer::Enabled,
        }
    }

    pub fn shows_match(&self) -> bool {
        self.settings.round.best_of != BestOf::OFF && !self.is_shared()
    }
}
