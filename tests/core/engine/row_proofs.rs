//! Proves the books of the open boards again, with a search that is not the engine's.

use line_counter::Counter;
use tic_tac_toe::engine::puzzles::Entry;
use tic_tac_toe::engine::rows::puzzles::{CHALLENGES, PRACTICE};
use tic_tac_toe::rules::{Mark, Position};

/// The side to move attacks.
pub fn counter(position: Position) -> Counter {
    let owner = |square| position.mark_at(square).map(|mark| usize::from(mark != position.turn()));
    Counter::new(
        &Vec::from_iter(position.layout().squares().map(owner)),
        position.layout().line_length(),
    )
}

fn prove(entries: impl Iterator<Item = Entry>) -> usize {
    let check = |entry: &Entry| {
        let (position, goal) = (entry.puzzle.round().unwrap().last(), entry.puzzle.goal);
        let mut counter = counter(position);
        assert_eq!((position.turn(), position.outcome()), (Mark::X, None), "{entry}");
        assert!(!counter.wins(goal - 1), "{entry} has a shorter win");
        let answers =
            position.legal_moves().into_iter().filter(|mv| counter.wins_by(mv.to.index(), goal));
        assert_eq!(answers.count(), 1, "{entry}");
    };
    entries.inspect(check).count()
}

#[test]
fn each_challenge_up_to_saturdays_has_one_answer_and_no_shorter_win() {
    assert_eq!(prove(Entry::all(CHALLENGES).filter(|entry| entry.grade < 6)), 6 * 53);
}

#[test]
fn so_has_each_of_sundays() {
    assert_eq!(prove(Entry::all(CHALLENGES).filter(|entry| entry.grade == 6)), 53);
}

#[test]
fn and_each_practice_puzzle() {
    assert_eq!(prove(Entry::all(PRACTICE)), 140);
}
