//! What can be done with the round on the board, whichever table it is at.

use super::Update;
use crate::engine::Mistake;
use crate::state::view::{
    mistake_after, mistake_before, mistake_to_retry, redo_target, undo_target,
};
use crate::state::{Intent, Review, State, view};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundIntent {
    Undo,
    Redo,
    /// Drop the later moves, and let the computer play.
    Resume,
    Hint,
    Share,
    Review,
    PreviousMistake,
    NextMistake,
    EndReview,
    /// Go back to just before a mistake.
    Retry,
}

impl RoundIntent {
    pub(crate) fn applies(self, state: &State, mistakes: &[Mistake]) -> bool {
        let (history, standing) = (&state.history, state.standing());
        let (allows, played) = (standing.seating.allows, standing.played);
        match self {
            RoundIntent::Undo => {
                state.replaced().is_some()
                    || (allows.travel && undo_target(history, standing).is_some())
            }
            RoundIntent::Redo => redo_target(history, standing).is_some(),
            RoundIntent::Resume => standing.computer_waits(),
            RoundIntent::Hint => {
                allows.coach && standing.is_persons_turn() && !standing.is_reviewing
            }
            RoundIntent::Share => state.table.rules().link_to_share(state).is_some(),
            RoundIntent::Review => {
                allows.review && standing.outcome.is_some() && played > 0 && !standing.is_reviewing
            }
            RoundIntent::PreviousMistake => {
                standing.is_reviewing && mistake_before(played, mistakes).is_some()
            }
            RoundIntent::NextMistake => {
                standing.is_reviewing && mistake_after(played, mistakes).is_some()
            }
            RoundIntent::EndReview => standing.is_reviewing,
            RoundIntent::Retry => {
                allows.travel
                    && history.review != Review::Retrying(played + 1)
                    && mistake_to_retry(history, standing, mistakes).is_some()
            }
        }
    }
}

impl From<RoundIntent> for Intent {
    fn from(intent: RoundIntent) -> Intent {
        Intent::Round(intent)
    }
}

impl State {
    pub fn mistakes(&self) -> Vec<Mistake> {
        view::mistakes(&self.history, &self.ratings, self.seating())
    }
}

impl Update<'_> {
    pub(crate) fn do_with_round(&mut self, intent: RoundIntent, mistakes: &[Mistake]) {
        let played = self.state.current_move;
        match intent {
            RoundIntent::Undo => self.undo(),
            RoundIntent::Redo => self.redo(),
            RoundIntent::Resume => self.resume(),
            RoundIntent::Hint => self.hint(),
            RoundIntent::Share => {
                self.state.clock.hold(self.world.now);
                self.share();
            }
            RoundIntent::Review => self.open_review(),
            RoundIntent::PreviousMistake => self.step_to(mistake_before(played, mistakes)),
            RoundIntent::NextMistake => self.step_to(mistake_after(played, mistakes)),
            RoundIntent::EndReview => self.end_review(),
            RoundIntent::Retry => self.retry(mistakes),
        }
    }
}
