use crate::state::{Kept, Millis, OwnGame, RoundId, Saved, Scores};

/// All that is stored under the save's key: the game, and where its tallies come from.
#[derive(Clone, Debug, Default)]
pub(super) struct Document {
    pub saved: Saved,
    /// The latest rounds that the tallies include, oldest first.
    pub added: Vec<RoundId>,
    /// The reset that the tallies count from, or zero.
    pub reset: Millis,
}

impl Document {
    /// Adds a finished round to the tallies, unless they include it already.
    pub fn add(&mut self, Kept { id, game, names, .. }: &Kept) {
        if let Some(outcome) = game.history.outcome().filter(|_| !self.added.contains(id)) {
            self.saved.scores.count(outcome, game.settings, names);
            self.added.push(*id);
        }
    }

    /// Forgets all that a reset wipes. Settings stay.
    pub fn start_again(&mut self, reset: Millis) {
        self.saved.scores = Scores::default();
        self.saved.game = OwnGame::new(self.saved.game.settings);
        self.saved.replaced = None;
        self.added.clear();
        self.reset = reset;
    }
}
