use super::{History, RoundId, RoundSettings, Series, Starter};
use crate::rules::Round;

/// A round of the player's own, with everything needed to take it up again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub settings: RoundSettings,
    pub history: History,
    pub current_move: usize,
    pub series: Series,
    /// How many rounds in a row the person has lost to the computer under these settings.
    pub losses_running: u8,
}

impl Table {
    pub fn new(settings: RoundSettings) -> Table {
        let history = History::new(Round::new(settings.game, settings.opener()));
        Table { settings, history, ..Table::default() }
    }

    /// What copies of this table in other tabs share with it: its match, or else its round.
    pub fn id(&self) -> Option<RoundId> {
        self.series.id.or(self.history.id)
    }

    /// The table that New game lays.
    pub(super) fn next(&self) -> Table {
        let mut next = Table { losses_running: self.losses_running, ..Table::new(self.settings) };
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

    pub(super) fn has_open_match(&self) -> bool {
        self.series.is_unfinished(self.settings.best_of)
    }
}
