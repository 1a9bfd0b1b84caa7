//! Whether a position is a puzzle, and how hard.

use tic_tac_toe::engine::puzzles::{fewest_moves, longest_goal, wins_within};
use tic_tac_toe::rules::{Mark, Outcome, Position, Round, Zone};

/// With fewer moves to choose from, a guess is as good as a thought.
const FEWEST_CHOICES: usize = 3;

/// What makes the answer harder to see, counted in ordinary wrong moves.
const QUIET_ANSWER: usize = 4;
const TEMPTING_MOVE: usize = 2;

/// Greater is harder.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub goal: u8,
    disguise: usize,
}

/// Rates the end of a round, with X to move, if it is a puzzle.
pub fn rate(round: &Round) -> Option<Rating> {
    let choices: Vec<Round> =
        round.legal_moves().into_iter().filter_map(|mv| round.with(mv).ok()).collect();
    if choices.len() < FEWEST_CHOICES || can_win_at_once(round.last()) {
        return None;
    }
    let goal = fewest_moves(round, Mark::X, longest_goal(round.game()))?;
    let sensible = choices.iter().filter(|next| !is_blunder(next));
    let (answers, wrong): (Vec<&Round>, Vec<&Round>) =
        sensible.partition(|next| wins_within(next, Mark::X, goal - 1));
    // Where every other move loses on the spot, the answer is only a forced block.
    if answers.len() != 1 || wrong.is_empty() {
        return None;
    }
    let is_showy = |next: &Round| is_showy(round.last(), next.last());
    let quiet = if is_showy(answers[0]) { 0 } else { QUIET_ANSWER };
    let decoys = wrong.iter().map(|next| if is_showy(next) { TEMPTING_MOVE } else { 1 });
    Some(Rating { goal, disguise: quiet + decoys.sum::<usize>() })
}

fn is_blunder(next: &Round) -> bool {
    next.outcome().is_some() || can_win_at_once(next.last())
}

/// Whether X's move catches the eye, by taking a small board or threatening to win.
fn is_showy(before: Position, after: Position) -> bool {
    let boards = |position: Position| {
        position.zones().iter().filter(|&&zone| zone == Zone::Closed(Outcome::Win(Mark::X))).count()
    };
    boards(after) > boards(before) || can_win_at_once(after.passed())
}

fn can_win_at_once(position: Position) -> bool {
    let win = Some(Outcome::Win(position.turn()));
    let mut next = position.legal_moves().into_iter().filter_map(|mv| position.play(mv).ok());
    next.any(|next| next.outcome() == win)
}
