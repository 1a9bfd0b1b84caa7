//! The threats that anyone can see on an open board, for the coach to point at.
//!
//! The names are those of five in a row. Where four win, each counts one mark fewer.

use super::tactics::distinct;
use crate::rules::games::InARow;
use crate::rules::{Line, Move, Position, Square};

/// What one move makes. A threat's line has its gaps in it.
#[derive(Default)]
pub struct Threats {
    /// One for each square that would then win.
    pub fours: Vec<Line>,
    /// Each can become four with both ends open.
    pub open_threes: Vec<Line>,
    /// The lines that the move and an earlier mark are both in, and that nothing blocks.
    pub beginnings: Vec<Line>,
}

impl Threats {
    pub fn of(position: Position, mv: Move) -> Threats {
        let (mut threats, after, mark) = (Threats::default(), position.after(mv), position.turn());
        let (layout, length) = (position.layout(), usize::from(position.layout().line_length()));
        let is_empty = |square: &Square| after.mark_at(*square).is_none();
        let gaps = |squares: &[Square]| {
            let is_blocked = squares.iter().any(|&it| after.mark_at(it) == Some(mark.other()));
            (!is_blocked).then(|| squares.iter().copied().filter(is_empty).collect::<Vec<_>>())
        };
        let line = |squares: &[Square]| Line { mark, squares: squares.into() };
        for way @ (down, right) in InARow::DIRECTIONS {
            let mut near: Vec<_> = layout.ray(mv.to, (-down, -right)).take(length - 1).collect();
            near.reverse();
            near.extend([mv.to].into_iter().chain(layout.ray(mv.to, way).take(length - 1)));

            let mut winning = Vec::new();
            for squares in near.windows(length) {
                if let Some(&[gap]) = gaps(squares).as_deref()
                    && !winning.contains(&gap)
                {
                    winning.push(gap);
                    threats.fours.push(line(squares));
                }
            }
            let is_open_three = |squares: &&[Square]| {
                gaps(squares).is_some_and(|gaps| {
                    gaps.len() == 3 && gaps[0] == squares[0] && gaps[2] == squares[length]
                })
            };
            let open_three =
                near.windows(length + 1).find(is_open_three).filter(|_| winning.is_empty());
            threats.open_threes.extend(open_three.map(|squares| line(&squares[1..length])));
            let is_begun =
                |squares: &&[Square]| gaps(squares).is_some_and(|gaps| gaps.len() < length - 1);
            threats.beginnings.extend(near.windows(length).find(is_begun).map(line));
        }
        threats
    }

    pub fn are_two(&self) -> bool {
        self.fours.len() + self.open_threes.len() > 1
    }

    pub fn lines(self) -> Vec<Line> {
        [self.fours, self.open_threes].concat()
    }
}

/// The open threes of the side to move.
pub fn open_threes(position: Position) -> Vec<Line> {
    let (layout, mark) = (position.layout(), position.turn());
    let held = layout.squares().filter(|&square| position.mark_at(square) == Some(mark));
    // Placing a mark where it stands already changes nothing, and shows what it is part of.
    distinct(held.flat_map(|square| Threats::of(position, Move::place(square)).open_threes))
}
