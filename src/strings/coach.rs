//! Hints and mistakes. What a search has not proved is worded as an estimate.

use super::board::{board_name, only_board};
use super::catalog::{say, sentences, text};
use super::controls::mark;
use super::scores::{name_of, who};
use crate::engine::search::Proof;
use crate::engine::{Advice, Effect, Mistake, Reason, SecondTry, Slip};
use crate::rules::{Direction, Layout, Line, Move, Round};
use crate::state::view::Verdict;
use crate::state::{Lapse, Names, Player, Telling};

pub fn advice(advice: &Advice, layout: Layout) -> String {
    let (mv, length) = (advice.hint.mv.notation(layout), layout.line_length());
    let effect = match advice.effect {
        None => return reason(&mv, advice, layout),
        Some(Effect::LosesNow) => return say!("hint-loses-now", move = mv),
        Some(Effect::TakesBoard(index)) => say!("hint-takes-board", board = board_name(index)),
        Some(Effect::SavesBoard(index)) => say!("hint-saves-board", board = board_name(index)),
        Some(Effect::GivesBoard(index)) if advice.outlook.is_none() => {
            say!("hint-gives-board-guess", board = board_name(index))
        }
        Some(Effect::ForcesCapture) => say!("hint-forces-capture"),
        Some(Effect::ThreatensBoard(index)) => {
            say!("hint-threatens-board", board = board_name(index))
        }
        Some(Effect::GivesBoard(index)) => say!("hint-gives-board", board = board_name(index)),
        Some(Effect::SendsTo(boards)) => match only_board(boards) {
            Some(board) => say!("hint-sends-to", board = board),
            None => say!("hint-sends-anywhere"),
        },
        Some(Effect::BlocksFour) => say!("hint-stops-win"),
        Some(Effect::MakesTwoThreats) => say!("hint-makes-two"),
        Some(Effect::MakesFour) => say!("hint-makes-four", number = length - 1, whole = length),
        Some(Effect::BlocksOpenThree) => say!("hint-stops-three", number = length - 2),
        Some(Effect::MakesOpenThree) => say!("hint-makes-three", number = length - 2),
        Some(Effect::StopsTwoThreats) => say!("hint-stops-two"),
        Some(Effect::Builds) => say!("hint-builds"),
        Some(Effect::Hinders) => say!("hint-hinders"),
    };
    let outlook = match advice.outlook {
        _ if matches!(advice.hint.reason, Reason::WinsIn(_)) => reason(&mv, advice, layout),
        None if layout.is_open() && advice.effect != Some(Effect::BlocksFour) => {
            say!("hint-only-guess", move = mv)
        }
        Some(Proof::Win) => say!("hint-wins", move = mv),
        Some(Proof::Draw) => say!("hint-draws", move = mv),
        Some(Proof::Loss) => say!("hint-lost", move = mv),
        None => say!("hint-guess", move = mv),
    };
    sentences(&[outlook, effect])
}

fn reason(mv: &str, Advice { hint, outlook, .. }: &Advice, layout: Layout) -> String {
    let line = line(&hint.lines, layout);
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
        Reason::Suggested if layout.is_open() => say!("hint-only-guess", move = mv),
        Reason::Suggested => say!("hint-suggestion", move = mv),
    }
}

pub fn entry_mistake(mistake: &Mistake, layout: Layout, shows_better_move: bool) -> String {
    let cost = match mistake.slip {
        _ if mistake.is_proved() && mistake.had_win() => say!("entry-lost-win"),
        _ if mistake.is_proved() => say!("entry-lost-draw"),
        Slip::LeftLineOpen => say!("entry-line-open"),
        Slip::MadeLine => say!("entry-made-line"),
        _ if mistake.was_lost() => say!("entry-lost-sooner"),
        _ if mistake.got == Some(Proof::Loss) => say!("entry-allowed-win"),
        _ if mistake.had_win() => say!("entry-passed-win"),
        _ if mistake.is_slight() => say!("entry-slight"),
        _ => say!("entry-looks-wrong"),
    };
    let better = say!("entry-try", better = mistake.better.notation(layout));
    if shows_better_move { say!("dotted", first = cost, second = better) } else { cost }
}

pub fn lapse(Lapse { mistake, by, telling }: &Lapse, layout: Layout, names: &Names) -> String {
    let (better, is_lost) = (mistake.better.notation(layout), mistake.was_lost());
    let sequel = match telling {
        Telling::Withheld => String::new(),
        Telling::TryAgain if is_lost => say!("retry-to-last"),
        Telling::TryAgain => say!("retry"),
        _ if is_lost && mistake.slip == Slip::MadeLine => say!("better-safe", better = better),
        _ if is_lost => say!("better-but-lost", better = better),
        _ if mistake.is_proved() || mistake.slip == Slip::LeftLineOpen => {
            say!("better-proved", better = better)
        }
        _ if mistake.had_win() => say!("better-sure-win", better = better),
        _ => say!("better-guess", better = better),
    };
    // Whoever is trying again knows whose move it was.
    let mv = match telling {
        Telling::TryAgain => mistake.played.notation(layout),
        _ => whose_move(*by, mistake.played, layout, names),
    };
    // Two people who go by their names in one half of the sentence do so in the other.
    let other = match *by {
        Player::Mark(side) => name_of(Player::Mark(side.other()), names),
        _ => mark(mistake.mark.other()).into(),
    };
    sentences(&[slip(mistake, &mv, layout, other), sequel])
}

pub(super) fn second_try(verdict: SecondTry) -> String {
    let again = |words| sentences(&[words, text!("tried-again")]);
    match verdict {
        SecondTry::Wins => say!("tried-wins"),
        SecondTry::Draws => say!("tried-draws"),
        SecondTry::LastsLonger => say!("tried-lasts-longer"),
        SecondTry::LooksGood => say!("tried-looks-good"),
        SecondTry::LooksBetter => say!("tried-looks-better"),
        SecondTry::OnlyDraws => again(text!("tried-only-draws")),
        SecondTry::Loses => again(text!("tried-loses")),
        SecondTry::LooksNoBetter => again(text!("tried-no-better")),
    }
}

/// A review's heading, and what it says under that.
pub fn verdict(verdict: &Verdict, layout: Layout, names: &Names) -> [String; 2] {
    match *verdict {
        Verdict::Working => [say!("action-review"), say!("review-working")],
        Verdict::Unrated => [say!("action-review"), say!("review-unrated")],
        Verdict::KeyMistake(ref told) => [say!("review-key"), lapse(told, layout, names)],
        Verdict::Mistake(ref told, number, count) => {
            [say!("review-mistake", count = count, number = number), lapse(told, layout, names)]
        }
        Verdict::LostFromStart(by, mv, _) => [
            say!("review-lost"),
            say!("review-lost-text", move = whose_move(by, mv, layout, names)),
        ],
        Verdict::NoMistakes { is_proved: true } => {
            [say!("review-clean"), say!("review-clean-proved")]
        }
        Verdict::NoMistakes { .. } => [say!("review-clean"), say!("review-clean-guess")],
        Verdict::Move(number, by, mv) => [
            say!("review-move", number = number),
            say!("review-played", move = mv.notation(layout), name = name_of(by, names), who = who(by, names)),
        ],
        Verdict::Given(mv) => {
            [say!("review-given"), say!("review-given-text", move = mv.notation(layout))]
        }
        Verdict::Start => [say!("start"), say!("review-start")],
    }
}

/// A review's headline: what the move on view did, in a few words.
pub fn verdict_in_short(verdict: &Verdict, round: &Round, played: usize) -> String {
    match (verdict, round.move_to(played)) {
        (Verdict::KeyMistake(told) | Verdict::Mistake(told, ..), _) => {
            let (mistake, layout) = (&told.mistake, round.layout());
            let mv = mistake.played.notation(layout);
            match &mistake.win {
                None => entry_mistake(mistake, layout, false),
                Some(win) if win.first == mistake.mark => {
                    say!("review-misses", count = win.own_moves(), move = mv)
                }
                Some(win) if win.moves.len() == 1 => {
                    say!("review-allows-now", mark = mark(win.first), move = mv)
                }
                Some(win) => {
                    say!("review-allows", count = win.own_moves(), mark = mark(win.first), move = mv)
                }
            }
        }
        (_, Some(mv)) => {
            say!("review-by", mark = mark(round.position(played - 1).turn()), move = mv.notation(round.layout()))
        }
        (_, None) => say!("start"),
    }
}

fn whose_move(by: Player, mv: Move, layout: Layout, names: &Names) -> String {
    say!("whose-move", move = mv.notation(layout), name = name_of(by, names), who = who(by, names))
}

fn slip(mistake: &Mistake, mv: &str, layout: Layout, other: String) -> String {
    let (line, is_nested) = (line(&mistake.lines, layout), layout == Layout::Nested);
    match mistake.slip {
        Slip::MissedLine if is_nested => say!("slip-missed-boards", move = mv),
        Slip::MissedLine => say!("slip-missed-line", line = line, move = mv),
        Slip::LeftLineOpen if is_nested => say!("slip-left-boards", move = mv, other = other),
        Slip::LeftLineOpen => say!("slip-left-line", line = line, move = mv),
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
        Slip::LeftThreeOpen => {
            say!("slip-left-three", move = mv, number = layout.line_length() - 2, other = other)
        }
        Slip::GaveFreeChoice => say!("slip-gave-choice", move = mv, other = other),
        Slip::SentTo(_) | Slip::LostGround if mistake.had_win() => {
            say!("slip-passed-win", move = mv)
        }
        Slip::SentTo(index) => {
            say!("slip-sent-to", board = board_name(index), move = mv, other = other)
        }
        Slip::LostGround => say!("slip-lost-ground", move = mv, other = other),
    }
}

/// The name of the first of some lines.
fn line(lines: &[Line], layout: Layout) -> &'static str {
    match lines.first().filter(|_| !layout.is_open()).map(|line| line.direction()) {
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
