//! Looking back over a round for the moves that made a side's result worse.

use super::coach::best_hint;
use super::tactics::{fork_lines, open_lines};
use super::{Reason, Value, exact_values, move_values};
use crate::rules::{ByMark, Line, Mark, Move, Round};

/// A move that a search finds to cost less than this is let pass.
pub(super) const LEAST_COST: u8 = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Counted from one, like the history's entries.
    pub number: usize,
    pub mark: Mark,
    pub played: Move,
    pub better: Move,
    /// The points out of 100 that it gave away, where a draw is half a win.
    pub cost: u8,
    /// Whether it was a win that the move gave away, rather than a draw.
    pub had_win: bool,
    /// Whether `better` is known to be better, and not only thought so by a search.
    pub proved: bool,
    pub slip: Slip,
    /// The lines that show the slip.
    pub lines: Vec<Line>,
}

/// What was wrong with a move. Small boards are numbered 0–8.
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
    /// It completed a line that loses.
    MadeLine,
    /// It left a line open in a round that was lost from the start.
    HastenedLoss,
    /// The opponent can force a win that starts with this move.
    AllowedWinAt(Move),
    /// The opponent can take this board with the reply.
    GaveBoard(u8),
    MissedBoard(u8),
    /// The better move blocks the opponent's line in this board.
    MissedBlock(u8),
    GaveFreeChoice,
    /// The opponent has an open three, and wins by it.
    LeftThreeOpen,
    /// It sends the opponent to this board, and the better move doesn't.
    SentTo(u8),
    /// A search rates it lower, for no reason that one move shows.
    LostGround,
}

impl Mistake {
    /// Whether it is marked only because a loss needs something to look at.
    pub fn is_slight(&self) -> bool {
        !self.proved && self.cost < LEAST_COST
    }

    /// The same, with no square named that is the better move.
    #[must_use]
    pub fn without_clues(mut self) -> Mistake {
        if let Slip::AllowedFork(reply) | Slip::AllowedWinAt(reply) = self.slip
            && reply.to == self.better.to
        {
            self.slip = Slip::AllowedWin;
        }
        self
    }
}

/// Every mistake of a round, in order; none if its game is too big to solve.
pub fn mistakes(round: &Round) -> Vec<Mistake> {
    let mut had_hope = ByMark::<bool>::default();
    let mut mistakes = Vec::new();
    for (earlier, &played) in round.moves().iter().enumerate() {
        let before = round.up_to(earlier);
        let (values, mark) = (exact_values(&before), before.last().turn());
        had_hope[mark] |= values.iter().any(|(_, value)| value.result() >= 0);
        mistakes.extend(judge(&before, played, &values, had_hope[mark]));
    }
    mistakes
}

/// `had_hope` is false for a side that has been lost at every turn so far.
fn judge(
    before: &Round,
    played: Move,
    values: &[(Move, Value)],
    had_hope: bool,
) -> Option<Mistake> {
    let best = values.iter().map(|&(_, value)| value).max()?;
    let &(_, value) = values.iter().find(|&&(mv, _)| mv == played)?;
    let hastened = !had_hope && value == Value::Loss(2) && best > value;
    if value.result() == best.result() && !hastened {
        return None;
    }
    let better = best_hint(before, values)?;
    let after = before.with(played).ok()?;
    let (slip, lines) = match (better.reason, value) {
        _ if hastened => (Slip::HastenedLoss, open_lines(after.last())),
        (_, Value::Loss(1)) => (Slip::MadeLine, after.last().strikes()),
        (Reason::WinsNow, _) => (Slip::MissedLine, better.lines),
        (_, Value::Loss(2)) => (Slip::LeftLineOpen, open_lines(after.last())),
        (Reason::Forks, _) => (Slip::MissedFork, better.lines),
        (_, Value::Loss(4)) => winning_fork(&after).unwrap_or((Slip::AllowedWin, Vec::new())),
        (_, Value::Loss(_)) => (Slip::AllowedWin, Vec::new()),
        _ => (Slip::MissedWin, Vec::new()),
    };
    let (number, mark, had_win) = (after.len(), before.last().turn(), best.result() > 0);
    let (better, cost) = (better.mv, 50 * (best.result() - value.result()) as u8);
    Some(Mistake { number, mark, played, better, cost, had_win, proved: true, slip, lines })
}

fn winning_fork(round: &Round) -> Option<(Slip, Vec<Line>)> {
    let position = round.last();
    let wins = move_values(round).into_iter().filter(|&(_, value)| value == Value::Win(3));
    wins.map(|(mv, _)| (Slip::AllowedFork(mv), fork_lines(position, mv)))
        .find(|(_, lines)| !lines.is_empty())
}
