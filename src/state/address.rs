//! Each table's address, which is all that it takes to come back to it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::link::Link;
use super::{History, Progress, PuzzleId, Review, State, Versus, saving};
use crate::engine::puzzles::Puzzle;

/// One entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// With its `#`, or empty for the player's own game.
    pub fragment: String,
    pub place: Option<Place>,
}

/// What the player has done at a table. It goes with the entry and not in the fragment, which
/// people pass on and which must give no answer away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub(super) moves: String,
    pub(super) view: usize,
    pub(super) helped: bool,
    pub(super) review: Review,
    pub(super) versus: Option<Versus>,
    pub(super) puzzle: Option<(Puzzle, Progress)>,
    /// The puzzle that a lesson leads back to.
    pub(super) origin: Option<PuzzleId>,
    /// Every line of an analysis.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) branches: Vec<String>,
}

impl Place {
    pub fn read(text: &str) -> Option<Place> {
        let mut json: Value = serde_json::from_str(text).ok()?;
        saving::trim_place(&mut json);
        Place::deserialize(&json).ok()
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl State {
    /// None for a live game that has no invitation yet.
    pub fn address(&self) -> Option<Address> {
        self.table.rules().address(self)
    }

    /// All that every table has to remember.
    pub(super) fn place(&self) -> Place {
        let History { ref round, helped, review, .. } = self.history;
        let (moves, view) = (round.notation(), self.current_move);
        Place {
            moves,
            view,
            helped,
            review,
            versus: None,
            puzzle: None,
            origin: None,
            branches: Vec::new(),
        }
    }

    /// The round up to a move, and any ending that belongs there.
    pub(super) fn history_up_to(&self, played: usize) -> History {
        let ending = self.history.ending.filter(|_| played == self.history.round.len());
        let given = self.history.given.min(played);
        History { ending, given, ..History::new(self.history.round.up_to(played)) }
    }
}

impl Address {
    pub(super) fn of(link: Link, place: Place) -> Address {
        Address { fragment: link.fragment(), place: Some(place) }
    }
}
