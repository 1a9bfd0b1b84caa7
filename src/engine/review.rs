//! Looking back over a round for the moves that made a side's result worse.

use super::tactics::{fork_lines, open_lines};
use super::{Reason, Value, hint, move_values};
use crate::rules::{Line, Mark, Move, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Counted from one, like the history's entries.
    pub number: usize,
    pub mark: Mark,
    pub played: Move,
    pub better: Move,
    /// Whether it was a win that the move gave away, rather than a draw.
    pub had_win: bool,
    pub slip: Slip,
    /// The lines that show the slip.
    pub lines: Vec<Line>,
}

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    MissedLine,
    LeftLineOpen,
    MissedFork,
    /// The opponent can fork with this move.
    AllowedFork(Move),
    /// The opponent can force a win, in some less simple way.
    AllowedWin,
    /// A forced win has become a draw.
    MissedWin,
}

/// Every mistake of a round, in order; none if its game is too big to solve.
pub fn mistakes(round: &Round) -> Vec<Mistake> {
    (1..=round.len()).filter_map(|number| judge(round, number)).collect()
}

fn judge(round: &Round, number: usize) -> Option<Mistake> {
    let before = round.up_to(number - 1);
    let played = round.move_to(number)?;
    let values = move_values(&before);
    let best = values.iter().map(|&(_, value)| value).max()?;
    let &(_, value) = values.iter().find(|&&(mv, _)| mv == played)?;
    if value.result() == best.result() {
        return None;
    }
    let better = hint(&before)?;
    let after = round.position(number);
    let (slip, lines) = match (better.reason, value) {
        (Reason::WinsNow, _) => (Slip::MissedLine, better.lines),
        (_, Value::Loss(2)) => (Slip::LeftLineOpen, open_lines(after)),
        (Reason::Forks, _) => (Slip::MissedFork, better.lines),
        (_, Value::Loss(4)) => {
            winning_fork(&round.up_to(number)).unwrap_or((Slip::AllowedWin, Vec::new()))
        }
        (_, Value::Loss(_)) => (Slip::AllowedWin, Vec::new()),
        _ => (Slip::MissedWin, Vec::new()),
    };
    let (mark, had_win) = (before.last().turn(), best.result() > 0);
    Some(Mistake { number, mark, played, better: better.mv, had_win, slip, lines })
}

fn winning_fork(round: &Round) -> Option<(Slip, Vec<Line>)> {
    let position = round.last();
    let wins = move_values(round).into_iter().filter(|&(_, value)| value == Value::Win(3));
    wins.map(|(mv, _)| (Slip::AllowedFork(mv), fork_lines(position, mv)))
        .find(|(_, lines)| !lines.is_empty())
}
