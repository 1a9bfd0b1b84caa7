use super::tables::{ALL, completing};
use crate::rules::games::Ultimate;
use crate::rules::{Rules, Square, SquareSet};

/// A move, as a small board and a cell in it.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub board: u8,
    pub cell: u8,
}

impl Place {
    pub fn square(self) -> Square {
        Ultimate::join(Square(self.board), Square(self.cell))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Board {
    cells: [[u16; 9]; 2],
    won: [u16; 2],
    threats: [u16; 2],
    pub open: u16,
    pub in_play: u16,
    turn: bool,
}

impl From<&Ultimate> for Board {
    fn from(position: &Ultimate) -> Board {
        let mut board = Board {
            open: ALL & !position.closed().0,
            in_play: position.in_play().0,
            ..Board::default()
        };
        for (side, mark) in [position.turn(), position.turn().other()].into_iter().enumerate() {
            board.won[side] = position.won(mark).0;
            for small in SquareSet::FULL {
                let cells = position.cells(mark, small).0;
                board.cells[side][small.index()] = cells;
                board.threats[side] |=
                    u16::from(completing(cells) & position.empty(small).0 != 0) << small.0;
            }
        }
        board
    }
}

impl Board {
    fn mover(&self) -> usize {
        usize::from(self.turn)
    }
    fn waiter(&self) -> usize {
        usize::from(!self.turn)
    }

    pub fn empty(&self, board: u8) -> u16 {
        ALL ^ self.cells[0][usize::from(board)] ^ self.cells[1][usize::from(board)]
    }

    pub fn captures(&self, board: u8) -> u16 {
        completing(self.cells[self.mover()][usize::from(board)]) & self.empty(board)
    }

    fn deciding(&self, side: usize) -> u16 {
        completing(self.won[side]) & self.threats[side] & self.open
    }

    pub fn winning_boards(&self) -> u16 {
        self.deciding(self.mover()) & self.in_play
    }

    pub fn fatal_cells(&self) -> u16 {
        let deciding = self.deciding(self.waiter());
        if deciding == 0 { 0 } else { deciding | ALL & !self.open }
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        SquareSet(self.in_play).flat_map(|Square(board)| {
            SquareSet(self.empty(board)).map(move |Square(cell)| Place { board, cell })
        })
    }

    #[inline(always)]
    pub fn play(&mut self, Place { board, cell }: Place) {
        let (mover, waiter) = (self.mover(), self.waiter());
        let before = self.cells[mover][usize::from(board)];
        let (mine, theirs) = (before | 1 << cell, self.cells[waiter][usize::from(board)]);
        let empty = ALL ^ mine ^ theirs;
        let captured = completing(before) >> cell & 1;
        self.cells[mover][usize::from(board)] = mine;
        self.won[mover] |= captured << board;
        self.open &= !((captured | u16::from(empty == 0)) << board);
        for (side, cells) in [(mover, mine), (waiter, theirs)] {
            let threatens = u16::from(completing(cells) & empty != 0);
            self.threats[side] = self.threats[side] & !(1 << board) | threatens << board;
        }
        let sent = self.open & 1 << cell;
        self.in_play = if sent == 0 { self.open } else { sent };
        self.turn = !self.turn;
    }
}
