use crate::rules::{ByMark, Game, Illegal, Line, Mark, Move, Outcome, Rules, Square};

/// Four in a row, Five in a row and Gomoku, which differ only in the board and the length of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InARow {
    game: Game,
    /// For each row, a bit for each column.
    marks: ByMark<[u16; 15]>,
    winner: Option<Mark>,
    turn: Mark,
}

impl InARow {
    /// Across, down and both diagonals, as rows down and columns right.
    pub const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

    pub(in crate::rules) fn new(game: Game, first: Mark) -> InARow {
        InARow { game, marks: ByMark::default(), winner: None, turn: first }
    }

    pub fn game(&self) -> Game {
        self.game
    }

    /// How many marks of one side follow `from` without a break.
    pub fn run(&self, mark: Mark, from: Square, direction: (i8, i8)) -> usize {
        let onwards = self.game.layout().ray(from, direction);
        onwards.take_while(|&square| self.mark_at(square) == Some(mark)).count()
    }

    fn is_line(&self, marks: usize) -> bool {
        marks >= self.game.layout().line_length().into()
    }
}

impl Rules for InARow {
    fn turn(&self) -> Mark {
        self.turn
    }

    fn mark_at(&self, square: Square) -> Option<Mark> {
        let layout = self.game.layout();
        let (row, column) = (usize::from(layout.row(square)), layout.column(square));
        let holds =
            |&mark: &Mark| self.marks[mark].get(row).is_some_and(|it| it >> column & 1 == 1);
        Mark::BOTH.into_iter().find(holds)
    }

    fn lines(&self) -> Vec<Line> {
        let Some(mark) = self.winner else { return Vec::new() };
        let (layout, mut lines) = (self.game.layout(), Vec::new());
        for start in layout.squares().filter(|&it| self.mark_at(it) == Some(mark)) {
            for way @ (down, right) in InARow::DIRECTIONS {
                let more = self.run(mark, start, way);
                if self.is_line(1 + more) && self.run(mark, start, (-down, -right)) == 0 {
                    let squares = [start].into_iter().chain(layout.ray(start, way).take(more));
                    lines.push(Line { mark, squares: squares.collect() });
                }
            }
        }
        lines
    }

    fn outcome(&self) -> Option<Outcome> {
        let placed: u32 =
            Mark::BOTH.iter().flat_map(|&mark| &self.marks[mark]).map(|row| row.count_ones()).sum();
        let is_full = placed as usize == self.game.move_limit();
        self.winner.map(Outcome::Win).or(is_full.then_some(Outcome::Draw))
    }

    fn open_moves(&self) -> Vec<Move> {
        let empty = self.game.layout().squares().filter(|&square| self.mark_at(square).is_none());
        empty.map(Move::place).collect()
    }

    fn check(&self, mv: Move) -> Result<(), Illegal> {
        match (mv.from, self.mark_at(mv.to)) {
            (Some(_), _) => Err(Illegal::MustPlace),
            (_, Some(_)) => Err(Illegal::Occupied),
            _ => Ok(()),
        }
    }

    fn apply(&mut self, Move { to, .. }: Move) {
        let (layout, mark) = (self.game.layout(), self.turn);
        self.marks[mark][usize::from(layout.row(to))] |= 1 << layout.column(to);
        let through = |way @ (down, right): (i8, i8)| {
            self.run(mark, to, (-down, -right)) + 1 + self.run(mark, to, way)
        };
        if InARow::DIRECTIONS.into_iter().any(|way| self.is_line(through(way))) {
            self.winner = Some(mark);
        }
        self.pass();
    }

    fn pass(&mut self) {
        self.turn = self.turn.other();
    }
}
