//! Stars are worked out from the tallies, so there is nothing more to save.

use super::{Opponent, Pairing, Scores, Tally};
use crate::engine::Level;
use crate::named::Named;
use crate::rules::Game;

pub fn has_star(scores: &Scores, game: Game, level: Level) -> bool {
    scores.of(&Pairing::against(game, level)).starred > 0
}

/// Whether a level has been beaten, or held to a draw where that is the best there is.
pub(super) fn earns_star(pairing: &Pairing, tally: Tally) -> bool {
    let Opponent::Level(level) = pairing.opponent else { return false };
    tally.wins > 0 || (tally.draws > 0 && is_unbeatable(pairing.game, level))
}

pub fn stars(scores: &Scores, game: Game) -> usize {
    Level::all().filter(|&level| has_star(scores, game, level)).count()
}

/// From either seat. Where the opener wins by force, Expert allows no draw from that seat, and
/// can be beaten from the other. Tests hold this to the solvers, which are too slow to ask here.
pub fn is_unbeatable(game: Game, level: Level) -> bool {
    level == Level::Expert && game.is_known_draw()
}
