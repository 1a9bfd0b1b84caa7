//! Today's challenge, practice on the open boards, and the computer's side of both.

use super::board::Board;
use super::deepening::Deepening;
use super::prover::{Means, Prover};
use super::shape::Threat;
use crate::engine::Day;
use crate::engine::puzzles::{Defence, Entry, GRADES, Idea, Puzzle, pick};
use crate::engine::tactics::winning_moves;
use crate::engine::threats::{Threats, open_threes};
use crate::rules::games::InARow;
use crate::rules::{Game, Move, Position};

/// Released: a change to it would change some day's challenge.
pub const CHALLENGES: &str = include_str!("challenges.txt");
pub const PRACTICE: &str = include_str!("practice.txt");

pub const LONGEST_GOAL: u8 = 6;
/// Far more than any puzzle's own lines take. It bounds the wait for someone who has wandered off.
const MOST_NODES: u32 = 1_500_000;

/// The challenge of a date, for everyone and in every release. Monday's is the easiest.
pub fn challenge(day: Day) -> Puzzle {
    let shelf = Entry::all(CHALLENGES).filter(|entry| entry.grade == day.of_week());
    pick(shelf.collect(), day.0.div_euclid(GRADES.into()).into())
}

pub fn drill(game: Game, grade: u8, number: u32) -> Puzzle {
    let shelf = Entry::all(PRACTICE)
        .filter(|it| it.puzzle.game == game && it.grade == grade.min(GRADES - 1));
    pick(shelf.collect(), number.into())
}

fn prover(position: &InARow) -> Prover {
    let mut prover = Prover::new(Board::new(position), Means::All);
    prover.allow(MOST_NODES);
    prover
}

/// Answers the player's move, after which they have so many left. The round must not be over.
pub fn defend(position: &InARow, moves_left: u8) -> Defence {
    let (mut prover, left) = (prover(position), moves_left.min(LONGEST_GOAL));
    let holds = prover.loses(left);
    let mut replies = prover.by_weight(Deepening::sensible(&prover.board).into_iter());
    // A four that only puts off the end is the last resort.
    replies.sort_by_key(|&cell| prover.board.mover().worth(cell).threat >= Threat::Four);
    let mut best = (0, replies[0]);
    for cell in replies {
        let lasts = prover.after(cell, |it| it.fewest(left)).unwrap_or(left + 1);
        if lasts > best.0 {
            best = (lasts, cell);
        }
        if lasts == left + u8::from(!holds) {
            break;
        }
    }
    Defence { holds, reply: Some(Move::place(prover.board.square(best.1))) }
}

/// A move that wins soonest, if one wins within so many, and what it is about.
pub fn solve(rows: &InARow, moves_left: u8) -> Option<(Move, Idea)> {
    let mut prover = prover(rows);
    let (cell, _) = prover.quickest(moves_left.min(LONGEST_GOAL))?;
    let (position, mv) = (Position::InARow(*rows), Move::place(prover.board.square(cell)));
    let threats = Threats::of(position, mv);
    let idea = match threats.fours.len() {
        _ if winning_moves(position).contains(&mv) => Idea::WinNow,
        _ if winning_moves(position.passed()).contains(&mv) => Idea::Block,
        _ if threats.are_two() => Idea::Fork,
        1.. => Idea::Force,
        _ if !open_threes(position.passed()).is_empty() => Idea::Block,
        _ if !threats.open_threes.is_empty() => Idea::Threat,
        _ => Idea::Quiet,
    };
    Some((mv, idea))
}
