use super::Classic;
use crate::rules::{Illegal, Line, Mark, Move, Outcome, Rules, Square};

/// Classic with the result turned round: three in a row loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Misere(Classic);

impl Misere {
    pub fn new(first: Mark) -> Misere {
        Misere(Classic::new(first))
    }
}

impl Rules for Misere {
    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome().map(Outcome::swapped)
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

    fn open_moves(&self) -> Vec<Move> {
        self.0.open_moves()
    }

    fn check(&self, mv: Move) -> Result<(), Illegal> {
        self.0.check(mv)
    }

    fn apply(&mut self, mv: Move) {
        self.0.apply(mv);
    }

    fn pass(&mut self) {
        self.0.pass();
    }

    fn key(&self) -> Option<u32> {
        self.0.key()
    }
}
