//! Sifts rounds for puzzles that are unlike each other.

use std::collections::HashSet;

use fastrand::Rng;
use tic_tac_toe::engine::puzzles::{Puzzle, VIEWS};
use tic_tac_toe::rules::{Mark, Round, Zone};

use crate::rating::{Rating, rate};

/// Short wins are found near the end of a round: this many plies of it are searched.
const ENDING: usize = 10;

pub struct Found {
    pub puzzle: Puzzle,
    pub rating: Rating,
}

/// What a board shows, the same however it is turned: X's squares, O's squares, the fading mark
/// and the small boards in play.
pub type Look = (Vec<u8>, Vec<u8>, Option<u8>, u16);

pub fn look(puzzle: &Puzzle) -> Look {
    let views = (0..VIEWS).filter_map(|view| puzzle.turned(view)?.round());
    let looks = views.map(|round| {
        let position = round.last();
        let [x, o] = Mark::BOTH.map(|mark| {
            let held = round.layout().squares().filter(|&it| position.mark_at(it) == Some(mark));
            held.map(|square| square.0).collect()
        });
        (x, o, position.fading().map(|square| square.0), Zone::in_play(&position.zones()).0)
    });
    looks.min().expect("a puzzle's moves are legal")
}

/// Up to `wanted` puzzles. A round gives only one, which would otherwise give away the next.
pub fn puzzles(mut rounds: Vec<Round>, wanted: usize, rng: &mut Rng) -> Vec<Found> {
    // Short rounds make a small book.
    rounds.sort_by_key(Round::len);
    let (mut looks, mut ruled_out) = (HashSet::new(), HashSet::new());
    let one_from = |round: &Round| {
        let mut candidates = Vec::new();
        for played in round.len().saturating_sub(ENDING)..round.len() {
            let start = with_x_to_move(round, played);
            if ruled_out.contains(&start.last()) {
                continue;
            }
            let found = rate(&start)
                .map(|rating| Found { puzzle: Puzzle::new(&start, rating.goal), rating })
                .filter(|found| !looks.contains(&look(&found.puzzle)));
            if found.is_none() {
                ruled_out.insert(start.last());
            }
            candidates.extend(found);
        }
        let found = rng.choice(candidates)?;
        looks.insert(look(&found.puzzle));
        Some(found)
    };
    rounds.iter().filter_map(one_from).take(wanted).collect()
}

/// The first moves of a round, with the marks swapped if that makes it X's turn.
fn with_x_to_move(round: &Round, played: usize) -> Round {
    let first = if played.is_multiple_of(2) { Mark::X } else { Mark::O };
    let moves = round.up_to(played).notation();
    Round::read(round.game(), first, moves.as_bytes()).expect("either mark can play these moves")
}
