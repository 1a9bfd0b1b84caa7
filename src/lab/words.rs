//! Chooses the lab's messages. The words are in `languages/`.

use super::model::address::{BadAddress, Part};
use super::model::menace::{Trainer, total};
use super::model::minimax::{Finding, Step, Verdict};
use super::model::proof::Turn;
use super::model::strategy::Rule;
use crate::rules::{Layout, Mark, Move, Outcome, Position, Square};
use crate::state::{Player, Status};
use crate::strings::{self, bad_link, mark, say, text};

pub fn title_and_description() -> (String, &'static str) {
    (say!("lab-title"), text!("lab-description"))
}

pub fn square(square: Square) -> String {
    Layout::Cells.notation(square)
}

pub fn part(part: Part) -> &'static str {
    match part {
        Part::Tree => text!("lab-tree"),
        Part::Rules => text!("lab-rules"),
        Part::Matchboxes => text!("lab-matchboxes"),
    }
}

pub fn bad_address(fault: &BadAddress) -> String {
    match fault {
        BadAddress::Link(cause) => bad_link(*cause),
        BadAddress::OtherGame => say!("lab-other-game"),
        BadAddress::UnknownRule(word) => say!("lab-unknown-rule", word = word),
    }
}

pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Exactly(Outcome::Win(winner)) => say!("lab-wins", mark = mark(winner)),
        Verdict::Exactly(Outcome::Draw) => say!("lab-draw"),
        Verdict::CannotLose(side) => say!("lab-cannot-lose", mark = mark(side)),
    }
}

pub fn finding(finding: Finding) -> String {
    match finding {
        Finding::Unseen => say!("lab-unseen"),
        Finding::Open => say!("lab-open"),
        Finding::Settled(worth) => verdict(worth.verdict()),
        Finding::Mirrored(worth) => say!("lab-mirrored", result = verdict(worth.verdict())),
        Finding::Skipped => say!("lab-skipped"),
    }
}

pub fn step(step: Step) -> String {
    match step {
        Step::Tries(side, at, Finding::Settled(worth)) => {
            let result = verdict(worth.verdict());
            say!("lab-step-ends", mark = mark(side), result = result, square = square(at))
        }
        Step::Tries(side, at, Finding::Mirrored(worth)) => {
            let result = verdict(worth.verdict());
            say!("lab-step-mirror", mark = mark(side), result = result, square = square(at))
        }
        Step::Tries(side, at, _) => {
            say!(
                "lab-step-tries",
                mark = mark(side),
                other = mark(side.other()),
                square = square(at)
            )
        }
        Step::Skips { mover, has_won: true } => say!("lab-step-skips-win", mark = mark(mover)),
        Step::Skips { mover, has_won: false } => {
            say!("lab-step-skips-draw", mark = mark(mover), other = mark(mover.other()))
        }
        Step::Picks(side, result) => {
            say!("lab-step-picks", mark = mark(side), result = verdict(result))
        }
        Step::Finishes(side, result, Some(best)) => {
            say!(
                "lab-step-done",
                mark = mark(side),
                result = verdict(result),
                square = square(best)
            )
        }
        Step::Finishes(_, result, None) => say!("lab-step-over", result = verdict(result)),
    }
}

/// Its name, and what it does.
pub fn rule(rule: Rule) -> (&'static str, &'static str) {
    match rule {
        Rule::Win => (text!("lab-rule-win"), text!("lab-rule-win-does")),
        Rule::Block => (text!("lab-rule-block"), text!("lab-rule-block-does")),
        Rule::Side => (text!("lab-rule-side"), text!("lab-rule-side-does")),
        Rule::Corner => (text!("lab-rule-corner"), text!("lab-rule-corner-does")),
        Rule::Threat => (text!("lab-rule-threat"), text!("lab-rule-threat-does")),
        Rule::Centre => (text!("lab-rule-centre"), text!("lab-rule-centre-does")),
        Rule::TakeFork => (text!("lab-rule-take-fork"), text!("lab-rule-take-fork-does")),
        Rule::Fork => (text!("lab-rule-fork"), text!("lab-rule-fork-does")),
        Rule::OppositeCorner => (text!("lab-rule-opposite"), text!("lab-rule-opposite-does")),
        Rule::StopForks => (text!("lab-rule-stop-forks"), text!("lab-rule-stop-forks-does")),
        Rule::Anywhere => (text!("lab-rule-anywhere"), text!("lab-rule-anywhere-does")),
    }
}

pub fn turn(turn: Turn) -> String {
    let (side, at) = (mark(turn.position.turn().other()), square(turn.square));
    match turn.rule {
        Some(chooser) => say!("lab-turn-by-rule", mark = side, rule = rule(chooser).0, square = at),
        None => say!("lab-turn", mark = side, square = at),
    }
}

/// For the person at a board, whose opponent has always just replied.
pub fn status(position: Position) -> String {
    strings::status(match position.outcome() {
        Some(outcome) => Status::RoundOver(outcome.winner().map(Player::Mark)),
        None => Status::YourTurn(position.turn()),
    })
}

pub fn seat(seat: Mark) -> &'static str {
    match seat {
        Mark::X => text!("lab-seat-first"),
        Mark::O => text!("lab-seat-second"),
    }
}

pub fn trainer(trainer: Trainer) -> &'static str {
    match trainer {
        Trainer::Random => text!("lab-random"),
        Trainer::Perfect => text!("lab-perfect"),
    }
}

/// How a game ended for the matchboxes.
pub fn result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(Mark::X) => text!("lab-after-win"),
        Outcome::Draw => text!("lab-after-draw"),
        Outcome::Win(Mark::O) => text!("lab-after-loss"),
    }
}

pub fn beads(beads: &[(Move, u16)]) -> String {
    let each = beads.iter().map(|(mv, count)| format!("{}: {count}", square(mv.to)));
    let list = Vec::from_iter(each).join(text!("between-items"));
    say!("lab-box-beads", list = list, total = total(beads))
}

/// What a game's reward does to the boxes that were opened.
pub fn lesson(reward: i8) -> String {
    match reward {
        ..0 => say!("lab-beads-lost", count = reward.unsigned_abs()),
        0 => say!("lab-beads-kept"),
        1.. => say!("lab-beads-gained", count = reward),
    }
}

/// To a tenth of a percent, but never 0 unless it is.
pub fn percent(chance: f32) -> String {
    let written = |tenths: u32| {
        say!(
            "lab-percent",
            number = format!("{}{}{}", tenths / 10, text!("lab-point"), tenths % 10)
        )
    };
    match (chance * 1000.0).round() as u32 {
        0 if chance > 0.0 => say!("lab-under", percent = written(1)),
        tenths => written(tenths),
    }
}
