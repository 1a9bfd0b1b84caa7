//! The player's own game: the one that is stored, and that every tab shows.

use super::{
    History, Millis, Preferences, Profile, RoundId, RoundSettings, Scores, Series, Starter,
};
use crate::rules::{Mark, Round};

/// A round of the player's own, with everything needed to take it up again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnGame {
    pub settings: RoundSettings,
    pub history: History,
    pub current_move: usize,
    pub series: Series,
    /// How many rounds in a row the person has lost to the computer under these settings.
    pub losses_running: u8,
}

/// The parts of the player's own game that are not on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Home {
    pub series: Series,
    pub losses_running: u8,
    /// Its history and current move, while another table has the board.
    pub waiting: Option<(History, usize)>,
    /// What a new round swept away, for undo to bring back until the person's next move.
    pub replaced: Option<OwnGame>,
}

/// All that the save holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub scores: Scores,
    pub preferences: Preferences,
    pub profile: Profile,
    pub game: OwnGame,
    pub replaced: Option<OwnGame>,
}

/// A game that is stored beside the save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub id: RoundId,
    pub at: Millis,
    pub game: OwnGame,
    /// X's and O's, between two people.
    pub names: [String; 2],
    /// The player's own, if it was a live round.
    pub seat: Option<Mark>,
}

/// The games that the open dialog lists, latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lists {
    pub unfinished: Vec<Kept>,
    pub past: Vec<Kept>,
    pub unread: Unread,
}

/// How many stored rounds can't be listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unread {
    pub damaged: usize,
    pub newer: usize,
}

impl OwnGame {
    pub fn new(settings: RoundSettings) -> OwnGame {
        let history = History::new(Round::new(settings.game, settings.opener()));
        OwnGame { settings, history, ..OwnGame::default() }
    }

    /// Its match's identity, or else its round's.
    pub fn id(&self) -> Option<RoundId> {
        self.series.id.or(self.history.id)
    }

    /// The game after New game.
    pub(super) fn next(&self) -> OwnGame {
        let mut next =
            OwnGame { losses_running: self.losses_running, ..OwnGame::new(self.settings) };
        if self.settings.starter == Starter::Alternate {
            let History { round, counted, .. } = &self.history;
            let was_used = !round.is_empty() || counted.is_some();
            let first = if was_used { round.first().other() } else { round.first() };
            next.history.round = Round::new(self.settings.game, first);
        }
        if self.has_open_match() {
            next.series = self.series.clone();
        }
        next
    }

    pub(super) fn has_open_round(&self) -> bool {
        !self.history.round.is_empty() && self.history.outcome().is_none()
    }

    pub fn has_open_match(&self) -> bool {
        self.series.is_unfinished(self.settings.best_of)
    }

    /// Whether there is anything to come back to: a match, or a round that a person has moved in
    /// and that has yet to count.
    pub(super) fn is_under_way(&self) -> bool {
        let History { round, counted, .. } = &self.history;
        let computers_opening = usize::from(self.settings.computer() == Some(round.first()));
        self.has_open_match() || (counted.is_none() && round.len() > computers_opening)
    }
}
