use super::Saved;
use crate::state::{Millis, Pairing, RoundId, Scores, Table};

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
    pub fn new(saved: Saved) -> Document {
        Document { saved, ..Document::default() }
    }

    /// Adds a finished round to the tallies, unless they include it already.
    pub fn add(&mut self, table: &Table) {
        if let Some(id) = table.history.id.filter(|id| !self.added.contains(id)) {
            count(&mut self.saved.scores, table);
            self.added.push(id);
        }
    }

    /// Forgets all that a reset wipes. Settings stay.
    pub fn start_again(&mut self, reset: Millis) {
        self.saved.scores = Scores::default();
        self.saved.table = Table::new(self.saved.table.settings);
        self.saved.replaced = None;
        self.added.clear();
        self.reset = reset;
    }
}

pub(super) fn count(scores: &mut Scores, table: &Table) {
    if let Some(outcome) = table.history.outcome() {
        scores[Pairing::of(table.settings)].count(outcome, table.settings);
    }
}
