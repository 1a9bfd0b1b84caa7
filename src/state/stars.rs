//! Stars are worked out from the tallies, so there is nothing more to save.

use super::{Pairing, Scores};
use crate::engine::{Level, Solution, Value};
use crate::rules::{Game, Mark};

/// Whether a level has been beaten, or held to a draw where that is the best there is.
pub fn has_star(scores: &Scores, game: Game, level: Level) -> bool {
    let tally = scores[Pairing { game, level: Some(level) }];
    tally.wins > 0 || (tally.draws > 0 && is_unbeatable(game, level))
}

/// From either seat. Where the opener wins by force, Expert allows no draw from that seat, and
/// can be beaten from the other.
pub(super) fn is_unbeatable(game: Game, level: Level) -> bool {
    let is_drawn = |solution: &Solution| solution.value(&game.start(Mark::X)) == Value::Draw;
    level == Level::Expert && Solution::of(game).is_some_and(is_drawn)
}
