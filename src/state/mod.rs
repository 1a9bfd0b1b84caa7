//! Everything that the game remembers, and how each [`Intent`] changes it.
//!
//! [`State::apply`] is the only way in. Time arrives as an argument, and whatever should happen
//! outside comes back as [`Event`]s.

mod clock;
mod history;
mod intent;
mod lessons;
pub mod link;
mod notice;
mod profile;
mod puzzle_record;
pub mod saving;
mod scores;
mod series;
mod session;
mod settings;
mod update;
mod view;

pub use clock::{Clock, Millis};
pub use history::{Counted, Ending, History, RoundId};
pub use intent::{Action, Event, Intent, Job, Step, Task};
pub use lessons::{Lesson, LessonStep};
pub use notice::{Cause, Delivery, Notice, Refusal, Reminder, Warning};
pub use profile::{MAX_NAME_LENGTH, Profile};
pub use puzzle_record::PuzzleRecord;
pub use scores::{MAX_COUNT, Pairing, Scores, Tally};
pub use series::Series;
pub use session::{Dialog, Question, Session, Table};
pub use settings::{
    BestOf, Mode, MoveClock, Preferences, RoundSettings, Setting, Settings, Starter, Switch, Theme,
};
pub use view::{CellView, Offer, Player, ScoreView, Status};

use crate::rules::{Layout, Mark, Outcome, Position, Round};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub history: History,
    /// How many of the history's moves are on view.
    pub current_move: usize,
    pub scores: Scores,
    pub settings: Settings,
    pub session: Session,
}

impl State {
    pub fn position(&self) -> Position {
        self.history.round.position(self.current_move)
    }

    pub fn layout(&self) -> Layout {
        self.history.round.layout()
    }

    /// The round up to the move on view.
    pub fn round_on_view(&self) -> Round {
        self.history.round.up_to(self.current_move)
    }

    pub fn is_at_end(&self) -> bool {
        self.current_move == self.history.round.len()
    }

    /// How the round stands at the move on view.
    pub fn outcome(&self) -> Option<Outcome> {
        self.history.outcome().filter(|_| self.is_at_end())
    }

    /// Whether the board shows a round from a link rather than the player's own.
    pub fn is_shared(&self) -> bool {
        self.session.parked.is_some()
    }

    /// The computer's mark, if it plays in the round on the board.
    pub fn computer(&self) -> Option<Mark> {
        self.settings.round.computer().filter(|_| !self.is_shared())
    }

    pub fn is_two_player(&self) -> bool {
        self.computer().is_none()
    }

    fn is_computers_turn(&self) -> bool {
        self.outcome().is_none() && self.computer() == Some(self.position().turn())
    }

    fn is_persons_turn(&self) -> bool {
        self.outcome().is_none() && !self.is_computers_turn()
    }

    fn is_sliding(&self) -> bool {
        self.position().legal_moves().iter().any(|mv| mv.from.is_some())
    }

    /// Whether the end of an unfinished round of the player's own is on view.
    fn is_live(&self) -> bool {
        self.is_at_end() && self.outcome().is_none() && !self.is_shared()
    }
}
