//! Help with a puzzle: its next move, and what that move is about.

use strum::{IntoStaticStr, VariantArray};

use super::{longest_goal, wins_within};
use crate::engine::small_boards::capture;
use crate::engine::tactics::{blocked_lines, fork_lines, winning_moves};
use crate::named::serde_by_name;
use crate::rules::{Game, Move, Round};

/// It names no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    WinNow,
    Block,
    Fork,
    Threat,
    /// A threat that must be blocked at once.
    Force,
    /// Nothing is threatened yet.
    Quiet,
    /// In Misère: leave the opponent short of safe squares.
    Squeeze,
    TakeBoard,
    /// In Ultimate: what matters is where the opponent must play next.
    Send,
    /// The same, though a board could be taken.
    Hold,
}

/// A move for the side to move that wins soonest, if one wins within so many of its moves.
pub fn solving_move(round: &Round, moves_left: u8) -> Option<Move> {
    let (player, legal) = (round.last().turn(), round.legal_moves());
    let wins_in = |after: u8| {
        legal
            .iter()
            .copied()
            .find(|&mv| round.with(mv).is_ok_and(|next| wins_within(&next, player, after)))
    };
    (0..moves_left.min(longest_goal(round.game()))).find_map(wins_in)
}

pub fn idea(round: &Round, mv: Move) -> Idea {
    let position = round.last();
    let takes_board = |mv| capture(position, mv).is_some();
    match round.game() {
        _ if winning_moves(position).contains(&mv) => Idea::WinNow,
        Game::Misere => Idea::Squeeze,
        Game::Ultimate if takes_board(mv) => Idea::TakeBoard,
        Game::Ultimate if round.legal_moves().into_iter().any(takes_board) => Idea::Hold,
        Game::Ultimate => Idea::Send,
        _ if !fork_lines(position, mv).is_empty() => Idea::Fork,
        _ if !blocked_lines(position, mv).is_empty() => Idea::Block,
        _ if !winning_moves(position.after(mv).passed()).is_empty() => Idea::Threat,
        _ => Idea::Quiet,
    }
}

serde_by_name!(Idea);
