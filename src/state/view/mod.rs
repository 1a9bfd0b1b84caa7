//! What the page shows, worked out from the state so that components need no rules.

mod board;
mod messages;
mod offers;

pub use board::CellView;
pub use messages::{Player, Status};
pub use offers::Offer;

use super::{Dialog, Job, Mode, MoveClock, Pairing, Question, Settings, State, Task};
use crate::rules::{ByMark, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreView {
    pub wins: ByMark<u32>,
    pub draws: u32,
    /// The number of the round on the board.
    pub round: u32,
}

impl State {
    /// The thinking that the game is waiting for, if any.
    pub fn job(&self) -> Option<Job> {
        let task = if self.session.wants_hint {
            Task::Hint
        } else if self.is_live() && self.is_computers_turn() && self.session.dialog.is_none() {
            Task::Reply(self.settings.round.level)
        } else {
            return None;
        };
        Some(Job { turn: self.session.turn, task })
    }

    pub fn score_view(&self) -> ScoreView {
        let settings = self.shown_settings().round;
        let tally = self.scores[Pairing::of(settings)];
        let mut wins = ByMark::default();
        for mark in Mark::BOTH {
            wins[mark] = tally.wins_of(mark, settings);
        }
        let next = tally.rounds() + 1;
        // Another tab may have wiped the tally since this round was counted.
        let round = self.history.counted.map_or(next, |counted| counted.number.min(next));
        ScoreView { wins, draws: tally.draws, round }
    }

    /// The settings as the controls show them, which for a link's round are that round's.
    pub fn shown_settings(&self) -> Settings {
        let mut settings = self.settings;
        if self.is_shared() {
            settings.round.game = self.history.round.game();
            settings.round.mode = Mode::TwoPlayers;
        }
        settings
    }

    /// The seconds left and the seconds allowed, if the round has a clock.
    pub fn clock_view(&self) -> Option<(u32, u32)> {
        let allowance = self.settings.preferences.clock;
        let timed = allowance != MoveClock::OFF && !self.is_shared();
        timed.then(|| (self.session.clock.seconds_left(), allowance.0.into()))
    }

    /// What the open dialog asks, if it asks anything.
    pub fn question(&self) -> Option<Question> {
        match self.session.dialog? {
            Dialog::Confirm(question) => Some(question),
            _ => None,
        }
    }

    /// The side that would give up the round: the person, or between two players the side to move.
    pub fn resigner(&self) -> Mark {
        self.computer().map_or(self.position().turn(), Mark::other)
    }
}
