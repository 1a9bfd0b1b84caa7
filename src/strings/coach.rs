//! Hints and mistakes. What a search has not proved is worded as an estimate.

use super::board::{boards, moves, zone_name};
use super::mark;
use crate::engine::search::Proof;
use crate::engine::{Advice, Effect, Hint, Mistake, Reason, Slip};
use crate::rules::{Direction, Layout, Line};

pub(super) fn hint(hint: &Hint, layout: Layout) -> String {
    advice(&hint.clone().into(), layout)
}

pub fn advice(advice: &Advice, layout: Layout) -> String {
    let name = advice.hint.mv.notation(layout);
    let Some(effect) = advice.effect else {
        return reason(&name, advice, layout);
    };
    let does = match effect {
        Effect::LosesNow => {
            return format!("This round is lost: {name} makes three in a row, as every move does.");
        }
        Effect::TakesBoard(board) => format!("takes the {} board", zone_name(board)),
        Effect::SavesBoard(board) => format!("saves the {} board for now", zone_name(board)),
        Effect::GivesBoard(board) => format!("gives away the {} board", zone_name(board)),
        Effect::SendsTo(next) => {
            format!("sends the opponent to {}", boards(next).unwrap_or_default())
        }
    };
    let is_gift = matches!(effect, Effect::GivesBoard(_));
    let joint = if is_gift { ", though" } else { ":" };
    match advice.outlook {
        Some(Proof::Win) => format!("{name} wins with best play{joint} it {does}."),
        Some(Proof::Draw) => format!("{name} holds the draw{joint} it {does}."),
        Some(Proof::Loss) => format!("Every move loses to best play. Try {name}{joint} it {does}."),
        None if is_gift => format!("Try {name}: it {does}, but looks best."),
        None => format!("Try {name}: it {does}."),
    }
}

fn reason(name: &str, Advice { hint, outlook, .. }: &Advice, layout: Layout) -> String {
    let why = match hint.reason {
        Reason::WinsNow if layout == Layout::Nested => "wins now.",
        Reason::WinsNow => return format!("{name} wins now: it completes {}.", line(&hint.lines)),
        Reason::BlocksAndForks | Reason::Blocks if *outlook == Some(Proof::Loss) => {
            "blocks a line, but the round is lost: every move loses to best play."
        }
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
    let what = match mistake.slip {
        Slip::HastenedLoss => "Left a line open",
        _ if !mistake.proved => "Looks like a mistake",
        _ if mistake.had_win => "Gave away the win",
        _ => "Gave away the draw",
    };
    format!("{what} · try {}", mistake.better.notation(layout))
}

pub fn mistake_on_view(mistake: &Mistake, layout: Layout) -> String {
    let verdict = match mistake.slip {
        Slip::HastenedLoss => "was better, though every move loses to best play",
        _ if mistake.proved => "was better",
        _ if mistake.had_win => "was a sure way to win",
        _ => "looks better",
    };
    format!("{} {} {verdict}.", slip(mistake, layout), mistake.better.notation(layout))
}

pub fn retrying(mistake: &Mistake, layout: Layout) -> String {
    let aim = if mistake.slip == Slip::HastenedLoss { " to last longer" } else { "" };
    format!("{} Try another move{aim}.", slip(mistake, layout))
}

fn slip(mistake: &Mistake, layout: Layout) -> String {
    let opponent = mark(mistake.mark.other());
    let is_nested = layout == Layout::Nested;
    let what = match mistake.slip {
        Slip::MissedLine if is_nested => "missed a win: three boards in a row".into(),
        Slip::MissedLine => format!("missed a win on {}", line(&mistake.lines)),
        Slip::LeftLineOpen if is_nested => {
            format!("lets {opponent} win with three boards in a row")
        }
        Slip::LeftLineOpen | Slip::HastenedLoss => format!("left {} open", line(&mistake.lines)),
        Slip::MadeLine => format!("made three in a row on {}, which loses", line(&mistake.lines)),
        Slip::MissedFork => "missed a fork: two lines at once".into(),
        Slip::AllowedFork(fork) => {
            format!("lets {opponent} fork at {}: two lines at once", fork.notation(layout))
        }
        Slip::AllowedWin => format!("lets {opponent} force a win"),
        Slip::AllowedWinAt(reply) => {
            format!("lets {opponent} force a win, starting at {}", reply.notation(layout))
        }
        Slip::MissedWin => "gave away a forced win".into(),
        Slip::GaveBoard(board) => format!("lets {opponent} take the {} board", zone_name(board)),
        Slip::MissedBoard(board) => format!("missed taking the {} board", zone_name(board)),
        Slip::MissedBlock(board) => format!("missed a block in the {} board", zone_name(board)),
        Slip::GaveFreeChoice => format!("lets {opponent} play in any open board"),
        Slip::SentTo(board) => {
            format!(
                "sends {opponent} to the {} board, which seems to help {opponent}",
                zone_name(board)
            )
        }
        Slip::LostGround => format!("seems to help {opponent}"),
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
