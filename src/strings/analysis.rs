//! The analysis board, and any line that is drawn in numbers.

use super::board::illegal;
use super::catalog::{say, sentences, text};
use super::controls::mark;
use super::scores::isolated;
use super::warnings::bad_link;
use crate::engine::search::Proof;
use crate::engine::{RatedLine, Rating, Variation};
use crate::rules::{Layout, Mark, Move};
use crate::state::Branch;
use crate::state::pasted::BadMoves;

/// A chance within this of a half looks even.
const EVEN_WITHIN: u8 = 8;
const NAMED_MOVES: usize = 4;

/// A headline: how the position stands, with `next` to move.
pub fn assessment(rating: &Rating, next: Mark) -> String {
    let leader = mark(if rating.chance() > 50 { next } else { next.other() });
    match (rating.proof(), rating.best_line().own_moves()) {
        (Some(Proof::Draw), _) => say!("analysis-draw"),
        (Some(_), Some(count)) => say!("analysis-wins-in", count = count, mark = leader),
        _ if rating.chance().abs_diff(50) <= EVEN_WITHIN => say!("analysis-even"),
        _ => say!("analysis-ahead", mark = leader),
    }
}

pub fn variation(line: &Variation, layout: Layout) -> String {
    let step = |(number, side, mv): (usize, Mark, Move)| say!("entry", mark = mark(side), move = mv.notation(layout), number = number);
    say!("steps", moves = line.steps().map(step).collect::<Vec<_>>().join(text!("between-items")))
}

/// What one of the engine's lines is worth to the side to move: as it is shown, and as it is heard.
pub fn line_value(line: &RatedLine) -> [String; 2] {
    match (line.first.proof, line.own_moves()) {
        (Some(Proof::Win), Some(count)) => {
            [format!("▲ {count}"), say!("cell-wins-in", count = count)]
        }
        (_, Some(count)) => [format!("▼ {count}"), say!("cell-loses-in", count = count)],
        (Some(_), None) => ["=".into(), say!("cell-draws")],
        (None, _) => {
            [line.first.chance.to_string(), say!("cell-chance", chance = line.first.chance)]
        }
    }
}

/// The first few moves that are a branch's own, with their numbers.
pub fn branch(Branch { shared, moves, .. }: &Branch) -> String {
    let numbered = (shared + 1..).zip(moves).map(|(number, mv)| format!("{number}. {mv}"));
    let more = (moves.len() > NAMED_MOVES).then(|| "…".into());
    numbered.take(NAMED_MOVES).chain(more).collect::<Vec<_>>().join(" ")
}

pub fn bad_moves(fault: &BadMoves) -> String {
    match fault {
        BadMoves::TooLong => say!("tools-too-long"),
        BadMoves::NoSquares => say!("tools-no-squares"),
        BadMoves::Link(cause) => bad_link(*cause),
        BadMoves::NotARound => say!("tools-not-a-round"),
        BadMoves::Move(number, written, cause) => sentences(&[
            say!("tools-bad-move", move = isolated(written), number = number),
            illegal(*cause),
        ]),
    }
}
