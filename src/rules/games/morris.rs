use super::Classic;
use crate::rules::line::adjacent;
use crate::rules::{Illegal, Layout, Line, Mark, Move, Outcome, Rules, Square, SquareSet};

const PIECES: u32 = 3;

/// Three men's morris: each side places three pieces, then slides them along the eight lines.
///
/// Nobody is ever left without a move: pieces can only be hemmed in by a completed line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Morris(Classic);

impl Morris {
    pub fn new(first: Mark) -> Morris {
        Morris(Classic::new(first))
    }

    fn pieces(&self) -> SquareSet {
        self.0.marks[self.turn()]
    }

    fn is_sliding(&self) -> bool {
        self.pieces().len() == PIECES
    }

    fn is_centre_opening(&self, to: Square) -> bool {
        self.0.empty() == SquareSet::FULL && to == Layout::Tracks.centre()
    }
}

impl Rules for Morris {
    fn open_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for to in self.0.empty() {
            if self.is_sliding() {
                let neighbours = self.pieces().filter(|&from| adjacent(from, to));
                moves.extend(neighbours.map(|from| Move::slide(from, to)));
            } else if !self.is_centre_opening(to) {
                moves.push(Move::place(to));
            }
        }
        moves
    }

    fn check(&self, mv: Move) -> Result<(), Illegal> {
        if mv.from.is_some() && !self.is_sliding() {
            return Err(Illegal::MustPlace);
        }
        self.0.check(Move::place(mv.to))?;
        match mv.from {
            None if self.is_sliding() => Err(Illegal::MustSlide),
            None if self.is_centre_opening(mv.to) => Err(Illegal::CentreOpening),
            Some(from) if !self.pieces().contains(from) => Err(Illegal::NotYourPiece),
            Some(from) if !adjacent(from, mv.to) => Err(Illegal::NotAdjacent),
            _ => Ok(()),
        }
    }

    fn apply(&mut self, mv: Move) {
        if let Some(from) = mv.from {
            self.0.lift(from);
        }
        self.0.apply(mv);
    }

    fn marks_stay(&self) -> bool {
        false
    }

    fn turn(&self) -> Mark {
        self.0.turn()
    }

    fn mark_at(&self, square: Square) -> Option<Mark> {
        self.0.mark_at(square)
    }

    fn lines(&self) -> Vec<Line> {
        self.0.lines()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn pass(&mut self) {
        self.0.pass();
    }

    fn key(&self) -> Option<u32> {
        self.0.key()
    }
}
