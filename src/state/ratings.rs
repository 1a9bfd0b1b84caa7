use crate::engine::{Mistake, Rating};
use crate::rules::{Position, Round};

/// What the worker has made of an unsolved game's positions since this round came on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ratings {
    /// By position rather than by move, so that another line of play can't inherit one.
    known: Vec<(Position, Rating)>,
    /// Set when the worker has failed, so that it isn't asked again until another move is on view.
    pub has_failed: bool,
    /// The mistake that the player last went back to, and the position before it.
    pub(super) mended: Option<(Position, Mistake)>,
}

impl Ratings {
    pub fn of(&self, position: Position) -> Option<&Rating> {
        self.known.iter().find(|(rated, _)| *rated == position).map(|(_, rating)| rating)
    }

    /// The ratings of a round's positions, from the start up to the first that has none.
    pub fn along(&self, round: &Round) -> Vec<Rating> {
        (0..=round.len()).map_while(|played| self.of(round.position(played)).cloned()).collect()
    }

    /// Adds the rating of a round's position, and passes what it proves back to those before it.
    pub(super) fn add(&mut self, round: &Round, played: usize, rating: Rating) {
        self.known.push((round.position(played), rating));
        for number in (1..=round.len().min(played + 1)).rev() {
            let next = self.of(round.position(number)).cloned();
            let before =
                self.known.iter_mut().find(|(rated, _)| *rated == round.position(number - 1));
            if let (Some(next), Some((_, before))) = (next, before) {
                before.learn(round.moves()[number - 1], &next);
            }
        }
    }
}
