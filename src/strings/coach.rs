//! Hints and mistakes. What a search has not proved is worded as an estimate.

use super::board::{board_name, only_board};
use super::catalog::{say, sentences, text};
use super::controls::mark;
use crate::engine::search::Proof;
use crate::engine::{Advice, Effect, Mistake, Reason, Slip};
use crate::rules::{Direction, Layout, Line};

pub fn advice(advice: &Advice, layout: Layout) -> String {
    let mv = advice.hint.mv.notation(layout);
    let effect = match advice.effect {
        None => return reason(&mv, advice, layout),
        Some(Effect::LosesNow) => return say!("hint-loses-now", move = mv),
        Some(Effect::TakesBoard(index)) => say!("hint-takes-board", board = board_name(index)),
        Some(Effect::SavesBoard(index)) => say!("hint-saves-board", board = board_name(index)),
        Some(Effect::GivesBoard(index)) => say!("hint-gives-board", board = board_name(index)),
        Some(Effect::SendsTo(boards)) => match only_board(boards) {
            Some(board) => say!("hint-sends-to", board = board),
            None => say!("hint-sends-anywhere"),
        },
    };
    let outlook = match advice.outlook {
        Some(Proof::Win) => say!("hint-wins", move = mv),
        Some(Proof::Draw) => say!("hint-draws", move = mv),
        Some(Proof::Loss) => say!("hint-lost", move = mv),
        None => say!("hint-guess", move = mv),
    };
    sentences(&[outlook, effect])
}

fn reason(mv: &str, Advice { hint, outlook, .. }: &Advice, layout: Layout) -> String {
    let line = line(&hint.lines);
    match hint.reason {
        Reason::WinsNow if layout == Layout::Nested => say!("hint-wins-now", move = mv),
        Reason::WinsNow => say!("hint-completes", line = line, move = mv),
        Reason::BlocksAndForks | Reason::Blocks if *outlook == Some(Proof::Loss) => {
            say!("hint-blocks-but-lost", move = mv)
        }
        Reason::BlocksAndForks => say!("hint-blocks-and-forks", move = mv),
        Reason::Blocks => say!("hint-blocks", line = line, move = mv),
        Reason::Forks => say!("hint-forks", move = mv),
        Reason::WinsIn(moves) => say!("hint-wins-in", count = moves, move = mv),
        Reason::ForcesWin => say!("hint-wins", move = mv),
        Reason::HoldsDraw => say!("hint-safe", move = mv),
        Reason::LastsLongest => say!("hint-lasts-longest", move = mv),
        Reason::BestTry => say!("hint-best-try", move = mv),
        Reason::Suggested => say!("hint-suggestion", move = mv),
    }
}

pub fn entry_mistake(mistake: &Mistake, layout: Layout) -> String {
    let better = mistake.better.notation(layout);
    match mistake.slip {
        Slip::HastenedLoss => say!("entry-line-open", better = better),
        _ if !mistake.proved => say!("entry-looks-wrong", better = better),
        _ if mistake.had_win => say!("entry-lost-win", better = better),
        _ => say!("entry-lost-draw", better = better),
    }
}

pub fn mistake_on_view(mistake: &Mistake, layout: Layout) -> String {
    let better = mistake.better.notation(layout);
    let verdict = match mistake.slip {
        Slip::HastenedLoss => say!("better-but-lost", better = better),
        _ if mistake.proved => say!("better-proved", better = better),
        _ if mistake.had_win => say!("better-sure-win", better = better),
        _ => say!("better-guess", better = better),
    };
    sentences(&[slip(mistake, layout), verdict])
}

pub fn retrying(mistake: &Mistake, layout: Layout) -> String {
    let is_lost = mistake.slip == Slip::HastenedLoss;
    sentences(&[slip(mistake, layout), if is_lost { say!("retry-to-last") } else { say!("retry") }])
}

fn slip(mistake: &Mistake, layout: Layout) -> String {
    let (mv, other) = (mistake.played.notation(layout), mark(mistake.mark.other()));
    let (line, is_nested) = (line(&mistake.lines), layout == Layout::Nested);
    match mistake.slip {
        Slip::MissedLine if is_nested => say!("slip-missed-boards", move = mv),
        Slip::MissedLine => say!("slip-missed-line", line = line, move = mv),
        Slip::LeftLineOpen if is_nested => say!("slip-left-boards", move = mv, other = other),
        Slip::LeftLineOpen | Slip::HastenedLoss => say!("slip-left-line", line = line, move = mv),
        Slip::MadeLine => say!("slip-made-line", line = line, move = mv),
        Slip::MissedFork => say!("slip-missed-fork", move = mv),
        Slip::AllowedFork(reply) => {
            say!("slip-allowed-fork", move = mv, other = other, reply = reply.notation(layout))
        }
        Slip::AllowedWin => say!("slip-allowed-win", move = mv, other = other),
        Slip::AllowedWinAt(reply) => {
            say!("slip-allowed-win-at", move = mv, other = other, reply = reply.notation(layout))
        }
        Slip::MissedWin => say!("slip-missed-win", move = mv),
        Slip::GaveBoard(index) => {
            say!("slip-gave-board", board = board_name(index), move = mv, other = other)
        }
        Slip::MissedBoard(index) => say!("slip-missed-board", board = board_name(index), move = mv),
        Slip::MissedBlock(index) => say!("slip-missed-block", board = board_name(index), move = mv),
        Slip::GaveFreeChoice => say!("slip-gave-choice", move = mv, other = other),
        Slip::SentTo(index) => {
            say!("slip-sent-to", board = board_name(index), move = mv, other = other)
        }
        Slip::LostGround => say!("slip-lost-ground", move = mv, other = other),
    }
}

/// The name of the first of some lines.
fn line(lines: &[Line]) -> &'static str {
    match lines.first().map(|line| line.direction()) {
        Some(Direction::Row(0)) => text!("line-top"),
        Some(Direction::Row(1)) => text!("line-middle-row"),
        Some(Direction::Row(_)) => text!("line-bottom"),
        Some(Direction::Column(0)) => text!("line-left"),
        Some(Direction::Column(1)) => text!("line-middle-column"),
        Some(Direction::Column(_)) => text!("line-right"),
        Some(Direction::Diagonal) => text!("line-diagonal"),
        None => text!("line-any"),
    }
}
