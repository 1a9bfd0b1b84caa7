use crate::rules::{ByMark, Illegal, Line, Mark, Move, Outcome, Rules, Square, SquareSet, Zone};

/// Nine small boards. The cell that one side takes names the board where the other must play.
///
/// Boards and the cells inside one are both squares of a 3×3 grid, so sets of either are bitboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate {
    cells: ByMark<[SquareSet; 9]>,
    won: ByMark<SquareSet>,
    /// The boards that are won or full.
    closed: SquareSet,
    /// The boards that the side to move may play in.
    in_play: SquareSet,
    turn: Mark,
}

impl Ultimate {
    pub fn new(first: Mark) -> Ultimate {
        Ultimate {
            cells: ByMark::default(),
            won: ByMark::default(),
            closed: SquareSet::default(),
            in_play: SquareSet::FULL,
            turn: first,
        }
    }

    /// The square of the 9×9 board that is `cell` of `board`.
    pub fn join(board: Square, cell: Square) -> Square {
        Square(board.0 / 3 * 27 + cell.0 / 3 * 9 + board.0 % 3 * 3 + cell.0 % 3)
    }

    /// The board and the cell of a square of the 9×9 board.
    pub fn split(square: Square) -> (Square, Square) {
        let (row, column) = (square.0 / 9, square.0 % 9);
        (Square(row / 3 * 3 + column / 3), Square(row % 3 * 3 + column % 3))
    }

    pub fn cells(&self, mark: Mark, board: Square) -> SquareSet {
        self.cells[mark][board.index()]
    }

    pub fn empty(&self, board: Square) -> SquareSet {
        SquareSet::FULL.without(self.cells(Mark::X, board)).without(self.cells(Mark::O, board))
    }

    pub fn won(&self, mark: Mark) -> SquareSet {
        self.won[mark]
    }

    pub fn closed(&self) -> SquareSet {
        self.closed
    }

    pub fn in_play(&self) -> SquareSet {
        self.in_play
    }

    /// One side's lines in a small board, in squares of the whole board.
    pub fn lines_in(&self, board: Square, mark: Mark) -> Vec<Line> {
        let mut lines = self.cells(mark, board).lines(mark);
        for cell in lines.iter_mut().flat_map(|line| &mut line.squares) {
            *cell = Ultimate::join(board, *cell);
        }
        lines
    }

    fn forced_board(&self) -> Option<Square> {
        let mut boards = self.in_play;
        boards.next().filter(|_| boards.is_empty())
    }

    fn lines_of_boards(&self) -> Vec<Line> {
        let mover = self.turn.other();
        self.won[mover].lines(mover)
    }
}

impl Rules for Ultimate {
    fn turn(&self) -> Mark {
        self.turn
    }

    fn mark_at(&self, square: Square) -> Option<Mark> {
        let (board, cell) = Ultimate::split(square);
        let holds = |&mark: &Mark| board.0 < 9 && self.cells(mark, board).contains(cell);
        Mark::BOTH.into_iter().find(holds)
    }

    fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for Line { mark, squares: boards } in self.lines_of_boards() {
            for board in boards {
                lines.extend(self.lines_in(board, mark));
            }
        }
        lines
    }

    fn strikes(&self) -> Vec<Line> {
        let mut lines = self.lines_of_boards();
        for board in lines.iter_mut().flat_map(|line| &mut line.squares) {
            *board = Ultimate::join(*board, Square(4));
        }
        lines
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = self.turn.other();
        if self.won[mover].has_line() {
            Some(Outcome::Win(mover))
        } else {
            (self.closed == SquareSet::FULL).then_some(Outcome::Draw)
        }
    }

    fn open_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for board in self.in_play {
            moves.extend(self.empty(board).map(|cell| Move::place(Ultimate::join(board, cell))));
        }
        moves
    }

    fn check(&self, mv: Move) -> Result<(), Illegal> {
        let (board, cell) = Ultimate::split(mv.to);
        if mv.from.is_some() {
            Err(Illegal::MustPlace)
        } else if !self.in_play.contains(board) {
            let forced = self.forced_board();
            Err(forced.map_or(Illegal::ClosedBoard, |forced| Illegal::WrongBoard(forced.0)))
        } else if self.empty(board).contains(cell) {
            Ok(())
        } else {
            Err(Illegal::Occupied)
        }
    }

    fn apply(&mut self, mv: Move) {
        let (board, cell) = Ultimate::split(mv.to);
        self.cells[self.turn][board.index()].insert(cell);
        let wins_board = self.cells(self.turn, board).has_line();
        if wins_board {
            self.won[self.turn].insert(board);
        }
        if wins_board || self.empty(board).is_empty() {
            self.closed.insert(board);
        }
        self.in_play = if self.closed.contains(cell) {
            SquareSet::FULL.without(self.closed)
        } else {
            SquareSet(1 << cell.0)
        };
        self.pass();
    }

    fn pass(&mut self) {
        self.turn = self.turn.other();
    }

    fn zones(&self) -> Vec<Zone> {
        let zone = |board| {
            if self.closed.contains(board) {
                let owner = Mark::BOTH.into_iter().find(|&mark| self.won[mark].contains(board));
                Zone::Closed(owner.map_or(Outcome::Draw, Outcome::Win))
            } else if self.in_play.contains(board) && self.outcome().is_none() {
                Zone::InPlay
            } else {
                Zone::Waiting
            }
        };
        SquareSet::FULL.map(zone).collect()
    }

    fn zone_of(&self, square: Square) -> Option<u8> {
        Some(Ultimate::split(square).0.0)
    }

    fn keyed_square(&self, n: u8, cursor: Square) -> Square {
        let board = self.forced_board().unwrap_or(Ultimate::split(cursor).0);
        Ultimate::join(board, Square(n))
    }
}
