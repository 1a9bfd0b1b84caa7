//! The computer's side of a puzzle.

use serde::{Deserialize, Serialize};

use super::{fewest_moves, longest_goal, wins_within};
use crate::engine::move_values;
use crate::engine::tactics::caution;
use crate::rules::{Move, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Defence {
    /// Whether the player still wins by force in the moves that are left.
    pub holds: bool,
    /// The longest defence if so, and a refutation if not. A finished round has neither.
    pub reply: Option<Move>,
}

/// Answers the player's move at the end of `round`. `moves_left` counts the player's own moves
/// after that one, up to the game's [`longest_goal`].
pub fn defend(round: &Round, moves_left: u8) -> Defence {
    let moves_left = moves_left.min(longest_goal(round.game()));
    let player = round.last().turn().other();
    let holds = wins_within(round, player, moves_left);
    let reply =
        if holds { longest_defence(round, moves_left) } else { refutation(round, moves_left) };
    Defence { holds, reply }
}

fn longest_defence(round: &Round, moves_left: u8) -> Option<Move> {
    let position = round.last();
    let player = position.turn().other();
    let best = replies(round)
        .max_by_key(|(mv, next)| (fewest_moves(next, player, moves_left), caution(position, *mv)));
    best.map(|(mv, _)| mv)
}

/// Of the replies that stop the win in time, the one that shows it most plainly.
fn refutation(round: &Round, moves_left: u8) -> Option<Move> {
    let position = round.last();
    let (defender, player) = (position.turn(), position.turn().other());
    let values = move_values(round);
    let refuting = replies(round).filter(|(_, next)| !wins_within(next, player, moves_left));
    let best = refuting.max_by_key(|(mv, next)| {
        let wins_now = wins_within(next, defender, 0);
        // Ultimate has no values, so there the looks ahead that follow decide.
        let value = values.iter().find(|(valued, _)| valued == mv).map(|&(_, value)| value);
        let wins_next = wins_within(next, defender, 1);
        let is_safe = !wins_within(next, player, 2);
        (wins_now, value, wins_next, is_safe, caution(position, *mv))
    });
    best.map(|(mv, _)| mv)
}

fn replies(round: &Round) -> impl Iterator<Item = (Move, Round)> {
    round.legal_moves().into_iter().filter_map(|mv| Some((mv, round.with(mv).ok()?)))
}
