use crate::rules::{ByMark, Illegal, Line, Mark, Move, Outcome, Rules, Square, SquareSet};

/// Three in a row wins. The other small games are written as changes to this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Classic {
    pub(super) marks: ByMark<SquareSet>,
    turn: Mark,
}

impl Classic {
    pub fn new(first: Mark) -> Classic {
        Classic { marks: ByMark::default(), turn: first }
    }

    pub(super) fn empty(&self) -> SquareSet {
        SquareSet::FULL.without(self.marks[Mark::X]).without(self.marks[Mark::O])
    }

    /// Takes one of the mover's marks off the board.
    pub(super) fn lift(&mut self, square: Square) {
        self.marks[self.turn].remove(square);
    }
}

impl Rules for Classic {
    fn turn(&self) -> Mark {
        self.turn
    }

    fn mark_at(&self, square: Square) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.marks[mark].contains(square))
    }

    fn lines(&self) -> Vec<Line> {
        // A line ends the round, so it belongs to the side that has just moved.
        let mover = self.turn.other();
        self.marks[mover].lines(mover)
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = self.turn.other();
        if self.marks[mover].has_line() {
            Some(Outcome::Win(mover))
        } else {
            self.empty().is_empty().then_some(Outcome::Draw)
        }
    }

    fn open_moves(&self) -> Vec<Move> {
        self.empty().map(Move::place).collect()
    }

    fn check(&self, mv: Move) -> Result<(), Illegal> {
        if mv.from.is_some() {
            Err(Illegal::MustPlace)
        } else if self.empty().contains(mv.to) {
            Ok(())
        } else {
            Err(Illegal::Occupied)
        }
    }

    fn apply(&mut self, mv: Move) {
        self.marks[self.turn].insert(mv.to);
        self.pass();
    }

    fn pass(&mut self) {
        self.turn = self.turn.other();
    }

    fn key(&self) -> Option<u32> {
        Some(spread(self.marks[self.turn]) + 4 * spread(self.marks[self.turn.other()]))
    }
}

/// Gives each square's bit an octal digit of its own: first the rows move apart, then the columns.
fn spread(set: SquareSet) -> u32 {
    let bits = u32::from(set.0);
    let rows = (bits | bits << 6 | bits << 12) & 0o007_007_007;
    (rows | rows << 2 | rows << 4) & 0o111_111_111
}
