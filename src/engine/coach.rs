//! Hints: a best move and the reason for it, as data.

use super::search::Proof;
use super::tactics::{blocked_lines, fork_lines};
use super::{Value, expert_moves};
use crate::rules::{Line, Move, Position, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    pub reason: Reason,
    /// The lines that the move completes, blocks or threatens.
    pub lines: Vec<Line>,
}

/// A hint gives the first of these that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    WinsNow,
    BlocksAndForks,
    Blocks,
    Forks,
    /// Counted in the player's own moves, this one included.
    WinsIn(u8),
    /// A search has proved the win, but not that it is the shortest.
    ForcesWin,
    HoldsDraw,
    LastsLongest,
    /// A search has proved that every move loses.
    BestTry,
    /// A search likes the move but has proved nothing.
    Suggested,
}

pub(super) fn best_hint(round: &Round, values: &[(Move, Value)]) -> Option<Hint> {
    let top = values.iter().map(|&(_, value)| value).max()?;
    let expert = expert_moves(round);
    let best = values.iter().filter(|&&(_, value)| value == top);
    // Among equals, the plainest reason teaches most; after that, the move that sets most traps.
    best.map(|&(mv, value)| explain(round.last(), mv, value))
        .min_by_key(|hint| (hint.reason, !expert.contains(&hint.mv)))
}

fn explain(position: Position, mv: Move, value: Value) -> Hint {
    let (blocked, forked) = (blocked_lines(position, mv), fork_lines(position, mv));
    let (reason, lines) = match value {
        Value::Win(1) => (Reason::WinsNow, position.after(mv).strikes()),
        _ if !blocked.is_empty() && !forked.is_empty() => {
            (Reason::BlocksAndForks, [blocked, forked].concat())
        }
        _ if !blocked.is_empty() => (Reason::Blocks, blocked),
        _ if !forked.is_empty() => (Reason::Forks, forked),
        Value::Win(plies) => (Reason::WinsIn(plies.div_ceil(2)), Vec::new()),
        Value::Draw => (Reason::HoldsDraw, Vec::new()),
        Value::Loss(_) => (Reason::LastsLongest, Vec::new()),
    };
    Hint { mv, reason, lines }
}

impl Hint {
    /// The hint for a legal move that a search found.
    pub fn from_search(position: Position, mv: Move, proved: Option<Proof>) -> Hint {
        let lines = position.play(mv).map(|next| next.strikes()).unwrap_or_default();
        let reason = match proved {
            _ if !lines.is_empty() => Reason::WinsNow,
            Some(Proof::Win) => Reason::ForcesWin,
            Some(Proof::Draw) => Reason::HoldsDraw,
            Some(Proof::Loss) => Reason::BestTry,
            None => Reason::Suggested,
        };
        Hint { mv, reason, lines }
    }
}
