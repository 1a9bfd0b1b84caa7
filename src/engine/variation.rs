//! Lines of play that are shown but not played.

use super::search::Proof;
use super::tactics::blocked_lines;
use super::{RatedLine, Rating, Value, exact_values};
use crate::rules::{Mark, Move, Round};

/// A drawn line is cut short here, as some go round for ever.
const LONGEST_DRAW: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// Who makes the first of the moves.
    pub first: Mark,
    pub moves: Vec<Move>,
}

impl Variation {
    /// Best play from the end of a round of a solved game: the quickest win, and the longest defence.
    pub fn best_from(round: &Round) -> Variation {
        let (mut onward, mut moves) = (round.clone(), Vec::new());
        // A defence that is no use should at least look like one.
        let merit = |round: &Round, &(mv, value): &(Move, Value)| {
            (value, !blocked_lines(round.last(), mv).is_empty())
        };
        while let Some((mv, value)) =
            exact_values(&onward).into_iter().max_by_key(|it| merit(&onward, it))
            && (value != Value::Draw || moves.len() + 1 < LONGEST_DRAW)
            && onward.play(mv).is_ok()
        {
            moves.push(mv);
        }
        Variation { first: round.last().turn(), moves }
    }

    /// The same, after one of the round's legal moves.
    pub(super) fn best_after(round: &Round, mv: Move) -> Variation {
        let rest = round.with(mv).map(|next| Variation::best_from(&next).moves).unwrap_or_default();
        Variation { first: round.last().turn(), moves: [vec![mv], rest].concat() }
    }

    /// How many of the moves are the first side's.
    pub fn own_moves(&self) -> usize {
        self.moves.len().div_ceil(2)
    }

    /// Each move with its number, counted from one, and its mark.
    pub fn steps(&self) -> impl Iterator<Item = (usize, Mark, Move)> {
        let mark = |number: usize| if number % 2 == 1 { self.first } else { self.first.other() };
        (1..).zip(&self.moves).map(move |(number, &mv)| (number, mark(number), mv))
    }
}

impl Rating {
    /// Of the end of a round of a solved game, unless it is over.
    pub fn solved(round: &Round) -> Option<Rating> {
        let line = |(mv, value): (Move, Value)| {
            RatedLine::proved(Variation::best_after(round, mv).moves, Proof::from(value))
        };
        let lines: Vec<_> = exact_values(round).into_iter().map(line).collect();
        (!lines.is_empty()).then(|| Rating::new(lines, false))
    }
}
