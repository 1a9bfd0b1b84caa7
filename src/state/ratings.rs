use crate::engine::Rating;
use crate::rules::{Position, Round};

/// What the worker has made of an unsolved game's positions since this round came on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ratings {
    /// By position rather than by move, so that another line of play can't inherit one.
    known: Vec<(Position, Rating)>,
    /// Set when the worker has failed, so that it isn't asked again until another move is on view.
    pub has_failed: bool,
}

impl Ratings {
    pub fn of(&self, position: Position) -> Option<&Rating> {
        self.known.iter().find(|(rated, _)| *rated == position).map(|(_, rating)| rating)
    }

    /// The ratings of a round's positions, from the start up to the first that has none.
    pub fn along(&self, round: &Round) -> Vec<Rating> {
        (0..=round.len()).map_while(|played| self.of(round.position(played)).cloned()).collect()
    }

    pub(super) fn add(&mut self, position: Position, rating: Rating) {
        self.known.push((position, rating));
    }
}
