use super::Proof;
use super::grid::{ALL, completing};
use crate::rules::games::Ultimate;
use crate::rules::{Rules, Square, SquareSet};

/// A move, as a small board and a cell in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub board: u8,
    pub cell: u8,
}

impl Place {
    pub fn square(self) -> Square {
        Ultimate::join(Square(self.board), Square(self.cell))
    }
}

/// A position as the search wants it: seen from the side to move, with its threats kept ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) mover: Side,
    pub(super) waiter: Side,
    /// The boards that are neither won nor full.
    pub(super) open: u16,
    /// The boards that the mover may play in.
    pub(super) in_play: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Side {
    pub cells: [u16; 9],
    pub won: u16,
    /// The open boards that this side could win with one move.
    pub threats: u16,
}

impl Side {
    /// The boards where one move would win the round.
    pub fn deciding(&self) -> u16 {
        completing(self.won) & self.threats
    }

    /// Brings `threats` up to date for a board in which `playable` cells are left.
    fn note_threat(&mut self, board: u8, playable: u16) {
        let threatens = completing(self.cells[usize::from(board)]) & playable != 0;
        self.threats = self.threats & !(1 << board) | u16::from(threatens) << board;
    }
}

impl From<&Ultimate> for Board {
    fn from(position: &Ultimate) -> Board {
        let open = SquareSet::FULL.without(position.closed());
        let [mover, waiter] = [position.turn(), position.turn().other()].map(|mark| {
            let cells = std::array::from_fn(|board| position.cells(mark, Square(board as u8)).0);
            let mut side = Side { cells, won: position.won(mark).0, threats: 0 };
            open.for_each(|board| side.note_threat(board.0, position.empty(board).0));
            side
        });
        Board { mover, waiter, open: open.0, in_play: position.in_play().0 }
    }
}

impl Board {
    /// The legal moves, supposing that the round goes on.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        SquareSet(self.in_play).flat_map(|Square(board)| {
            SquareSet(self.empty(board)).map(move |Square(cell)| Place { board, cell })
        })
    }

    /// Plays one of [`Board::places`].
    #[inline(always)]
    pub fn play(&mut self, Place { board, cell }: Place) {
        let cells = &mut self.mover.cells[usize::from(board)];
        let captures = completing(*cells) >> cell & 1 == 1;
        *cells |= 1 << cell;
        let playable = if captures { 0 } else { self.empty(board) };
        self.mover.won |= u16::from(captures) << board;
        self.open &= !(u16::from(playable == 0) << board);
        self.mover.note_threat(board, playable);
        self.waiter.note_threat(board, playable);

        let named = self.open & 1 << cell;
        self.in_play = if named == 0 { self.open } else { named };
        std::mem::swap(&mut self.mover, &mut self.waiter);
    }

    /// The result for the side to move, if the round is over or it can win with one move.
    pub fn plain_result(&self) -> Option<Proof> {
        if SquareSet(self.waiter.won).has_line() {
            Some(Proof::Loss)
        } else if self.mover.deciding() & self.in_play != 0 {
            Some(Proof::Win)
        } else {
            (self.open == 0).then_some(Proof::Draw)
        }
    }

    /// How many boards are open.
    pub fn phase(&self) -> usize {
        self.open.count_ones() as usize
    }

    /// The same marks, with the other side to move.
    pub(super) fn passed(&self) -> Board {
        Board { mover: self.waiter, waiter: self.mover, ..*self }
    }

    /// The mover's and the waiter's.
    pub(super) fn cells(&self, board: u8) -> [u16; 2] {
        [self.mover.cells[usize::from(board)], self.waiter.cells[usize::from(board)]]
    }

    pub(super) fn empty(&self, board: u8) -> u16 {
        ALL ^ self.mover.cells[usize::from(board)] ^ self.waiter.cells[usize::from(board)]
    }
}
