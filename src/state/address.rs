//! Each table's address, which is all that it takes to come back to it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::link::Link;
use super::{Attempt, History, Progress, Review, State, Table, Versus, saving};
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
        let History { ref round, helped, review, .. } = self.history;
        let (end, game) = (round.len(), self.game());
        let place = |view, versus| {
            let tried = |it: &Attempt| Some((it.puzzle.clone()?, it.progress));
            let puzzle = self.table.attempt().and_then(tried);
            Some(Place { moves: round.notation(), view, helped, review, versus, puzzle })
        };
        // Like any link, a shared round opens at its last move, unless the coach is going over it.
        let view = if review.is_off() { end } else { self.current_move };
        let (link, place) = match &self.table {
            Table::Own => return Some(Address::default()),
            Table::Shared(None) => (self.link_to_round(end), place(view, None)),
            &Table::Shared(Some(versus)) => {
                // Whoever opens a link takes the side to move, so it waits for the computer's reply.
                let is_due = self.history.outcome().is_none()
                    && self.history.round.last().turn() == versus.mark;
                (self.link_to_round(end.saturating_sub(is_due.into())), place(view, Some(versus)))
            }
            Table::Live(live) => (Link::Live(live.invitation.clone()?), None),
            Table::Puzzle(attempt) => (Link::Puzzle(attempt.id), place(self.current_move, None)),
            Table::Lesson(_) => (Link::Lesson(game), place(self.current_move, None)),
            Table::Past(past) => {
                (Link::Past(past.game.history.id?), place(self.current_move, None))
            }
        };
        Some(Address { fragment: link.fragment(), place })
    }

    /// The link that Share hands over. A puzzle's gives nothing away.
    pub(super) fn link_to_share(&self) -> Option<Link> {
        Some(match &self.table {
            Table::Live(live) => Link::Live(live.invitation.clone()?),
            Table::Puzzle(attempt) => Link::Puzzle(attempt.id),
            _ => self.link_to_round(self.current_move),
        })
    }

    fn link_to_round(&self, played: usize) -> Link {
        let ending = self.history.ending.filter(|_| played == self.history.round.len());
        let history = History { ending, ..History::new(self.history.round.up_to(played)) };
        let is_visitors_turn =
            |mark| history.outcome().is_none() && history.round.last().turn() != mark;
        let vs = match self.table {
            Table::Shared(Some(Versus { level, mark, .. })) if is_visitors_turn(mark) => {
                Some(level)
            }
            _ => None,
        };
        Link::Round { history, vs }
    }
}
