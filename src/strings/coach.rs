//! Hints and mistakes.

use super::board::moves;
use super::mark;
use crate::engine::{Hint, Mistake, Reason, Slip};
use crate::rules::{Direction, Layout, Line};

pub(super) fn hint(hint: &Hint, layout: Layout) -> String {
    let name = hint.mv.notation(layout);
    let why = match hint.reason {
        Reason::WinsNow if layout == Layout::Nested => "wins now.",
        Reason::WinsNow => return format!("{name} wins now: it completes {}.", line(&hint.lines)),
        Reason::BlocksAndForks => "blocks a line and makes a fork: two lines at once.",
        Reason::Blocks => return format!("{name} blocks a line: {}.", line(&hint.lines)),
        Reason::Forks => "makes a fork: two lines at once, and only one can be stopped.",
        Reason::WinsIn(count) => {
            return format!("{name} wins in {}, whatever the reply.", moves(count));
        }
        Reason::ForcesWin => "wins with best play.",
        Reason::HoldsDraw => "is safe: it holds the draw.",
        Reason::LastsLongest => "lasts longest, though every move loses to best play.",
        Reason::BestTry => "is worth a try, though every move loses to best play.",
        Reason::Suggested => return format!("Suggestion: try {name}."),
    };
    format!("{name} {why}")
}

pub fn entry_mistake(mistake: &Mistake, layout: Layout) -> String {
    let lost = if mistake.had_win { "win" } else { "draw" };
    format!("Gave away the {lost} · try {}", mistake.better.notation(layout))
}

pub(super) fn mistake_on_view(mistake: &Mistake, layout: Layout) -> String {
    format!("{} {} was better.", slip(mistake, layout), mistake.better.notation(layout))
}

pub(super) fn retrying(mistake: &Mistake, layout: Layout) -> String {
    slip(mistake, layout) + " Try another move."
}

fn slip(mistake: &Mistake, layout: Layout) -> String {
    let opponent = mark(mistake.mark.other());
    let what = match mistake.slip {
        Slip::MissedLine => format!("missed a win on {}", line(&mistake.lines)),
        Slip::LeftLineOpen => format!("left {} open", line(&mistake.lines)),
        Slip::MissedFork => "missed a fork: two lines at once".into(),
        Slip::AllowedFork(fork) => {
            format!("lets {opponent} fork at {}: two lines at once", fork.notation(layout))
        }
        Slip::AllowedWin => format!("lets {opponent} force a win"),
        Slip::MissedWin => "gave away a forced win".into(),
    };
    format!("{} {what}.", mistake.played.notation(layout))
}

/// The name of the first of some lines.
fn line(lines: &[Line]) -> &'static str {
    match lines.first().map(|line| line.direction()) {
        Some(Direction::Row(0)) => "the top row",
        Some(Direction::Row(1)) => "the middle row",
        Some(Direction::Row(_)) => "the bottom row",
        Some(Direction::Column(0)) => "the left column",
        Some(Direction::Column(1)) => "the middle column",
        Some(Direction::Column(_)) => "the right column",
        Some(Direction::Diagonal) => "the diagonal",
        None => "a line",
    }
}
