use super::Classic;
use crate::rules::{ByMark, Illegal, Line, Mark, Move, Outcome, Rules, Square};

/// Each side keeps three marks: placing a fourth removes the oldest, and only then do lines count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Vanishing {
    board: Classic,
    /// Each side's marks, newest first.
    by_age: ByMark<[Option<Square>; 3]>,
}

impl Vanishing {
    pub fn new(first: Mark) -> Vanishing {
        Vanishing { board: Classic::new(first), by_age: ByMark::default() }
    }
}

impl Rules for Vanishing {
    fn apply(&mut self, mv: Move) {
        let mover = self.turn();
        let [newest, middle, oldest] = self.by_age[mover];
        self.by_age[mover] = [Some(mv.to), newest, middle];
        if let Some(oldest) = oldest {
            self.board.lift(oldest);
        }
        self.board.apply(mv);
    }

    fn fading(&self) -> Option<Square> {
        self.by_age[self.turn()][2]
    }

    fn marks_stay(&self) -> bool {
        false
    }

    fn key(&self) -> Option<u32> {
        // The board's key has 1 or 4 for each mark; its age, 0 to 2, is added to that.
        let ages = |mark| {
            let [_, middle, oldest] = self.by_age[mark];
            let digit = |square: Option<Square>| square.map_or(0, |square| 1 << (3 * square.0));
            digit(middle) + 2 * digit(oldest)
        };
        Some(self.board.key()? + ages(Mark::X) + ages(Mark::O))
    }

    fn turn(&self) -> Mark {
        self.board.turn()
    }

    fn mark_at(&self, square: Square) -> Option<Mark> {
        self.board.mark_at(square)
    }

    fn lines(&self) -> Vec<Line> {
        self.board.lines()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.outcome()
    }

    fn open_moves(&self) -> Vec<Move> {
        self.board.open_moves()
    }

    fn check(&self, mv: Move) -> Result<(), Illegal> {
        self.board.check(mv)
    }

    fn pass(&mut self) {
        self.board.pass();
    }
}
