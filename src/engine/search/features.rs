//! What the network is told of a position: a list of facts, each about one small board.

use super::board::Side;
use super::grid::{LINES, completing, in_open_lines};
use super::{Board, Place};
use crate::rules::{Square, SquareSet};

/// Nine times a kind of fact, and the small board that it is about.
pub type Feature = u16;

// The first number of each kind. "Side" is 0 for the mover and 1 for the waiter.
/// By who has won it, if anyone.
const CLOSED: u16 = 0;
/// By side and [`Outlook::prospect`].
const OPEN: u16 = CLOSED + 3;
/// The same, for the one board in play.
const IN_PLAY: u16 = OPEN + 2 * PROSPECTS;
/// The mover may choose its board. This and `SAFE_EXITS` are said of the centre.
const FREE_CHOICE: u16 = IN_PLAY + 2 * PROSPECTS;
/// It may choose this board and win it, by its stake there.
const FREE_CAPTURE: u16 = FREE_CHOICE + 1;
/// A move sends the waiter here: by what it would find, and what the move does.
const EXIT: u16 = FREE_CAPTURE + STAKES;
/// By how many moves give the waiter nothing, up to three.
const SAFE_EXITS: u16 = EXIT + 4 * 3;
/// By side and cell, for this and the next.
const MARK: u16 = SAFE_EXITS + 4;
/// An empty cell that would win the board.
const THREAT: u16 = MARK + 2 * 9;
const KINDS: u16 = THREAT + 2 * 9;

const STAKES: u16 = 4;
const PROSPECTS: u16 = 5 * STAKES;
const CENTRE: u8 = 4;

pub const FEATURES: usize = 9 * KINDS as usize;
pub const SYMMETRIES: usize = 8;

/// More than any position has.
const MOST_FEATURES: usize = 128;

/// A list that needs no allocation.
pub struct Features {
    list: [Feature; MOST_FEATURES],
    count: usize,
}

impl Features {
    pub(super) fn none() -> Features {
        Features { list: [0; MOST_FEATURES], count: 0 }
    }

    pub fn of(board: &Board) -> Features {
        let (mut features, outlook) = (Features::none(), Outlook::of(board));
        for small in 0..9 {
            features.add_marks(board, small);
            features.add_threats(board, small);
        }
        outlook.describe_prospects(board, board.open, &mut features);
        outlook.describe_turn(board, &mut features);
        features
    }

    pub fn as_slice(&self) -> &[Feature] {
        &self.list[..self.count]
    }

    pub(super) fn clear(&mut self) {
        self.count = 0;
    }

    /// A small board's marks, or who has won it if it is closed.
    #[inline(always)]
    pub(super) fn add_marks(&mut self, board: &Board, small: u8) {
        if board.open >> small & 1 == 0 {
            let winner = (board.mover.won >> small & 1) + 2 * (board.waiter.won >> small & 1);
            return self.add(CLOSED + winner, small);
        }
        for (side, marks) in (0..2).zip(board.cells(small)) {
            self.add_cells(MARK + 9 * side, marks, small);
        }
    }

    /// The waiter's mark, from the move that it has just made.
    #[inline(always)]
    pub(super) fn add_last_mark(&mut self, Place { board, cell }: Place) {
        self.add(MARK + 9 + u16::from(cell), board);
    }

    #[inline(always)]
    pub(super) fn add_threats(&mut self, board: &Board, small: u8) {
        let playable = if board.open >> small & 1 == 0 { 0 } else { board.empty(small) };
        for (side, marks) in (0..2).zip(board.cells(small)) {
            self.add_cells(THREAT + 9 * side, completing(marks) & playable, small);
        }
    }

    #[inline(always)]
    fn add_cells(&mut self, first_kind: u16, cells: u16, small: u8) {
        for cell in SquareSet(cells) {
            self.add(first_kind + u16::from(cell.0), small);
        }
    }

    fn add(&mut self, kind: u16, small: u8) {
        self.list[self.count % MOST_FEATURES] = 9 * kind + u16::from(small);
        self.count += 1;
    }
}

/// The same fact, of a position that has been turned or mirrored.
pub fn mirrored(feature: Feature, symmetry: usize) -> Feature {
    let image = |square: u16| {
        let flip = |along: u16, bit: usize| if symmetry & bit == 0 { along } else { 2 - along };
        let (row, column) = (flip(square / 3, 1), flip(square % 3, 2));
        if symmetry & 4 == 0 { 3 * row + column } else { 3 * column + row }
    };
    let kind = feature / 9;
    let kind =
        kind.checked_sub(MARK).map_or(kind, |of_cell| kind - of_cell % 9 + image(of_cell % 9));
    9 * kind + image(feature % 9)
}

/// What each small board matters to each side. It changes only when one closes.
pub(super) struct Outlook {
    /// For each side, the boards in the lines that it could still make, by how much of the line it
    /// has won: none or more, one or more, and two.
    stakes: [[u16; 3]; 2],
}

impl Outlook {
    #[inline(always)]
    pub fn of(board: &Board) -> Outlook {
        let stakes = |side: &Side| {
            let (mut any, mut one, mut two) = (0, 0, 0);
            for line in LINES {
                let live = if line & !(board.open | side.won) == 0 { line } else { 0 };
                let won = live & side.won;
                any |= live;
                one |= if won != 0 { live } else { 0 };
                two |= if won & won.wrapping_sub(1) != 0 { live } else { 0 };
            }
            [any, one, two]
        };
        Outlook { stakes: [stakes(&board.mover), stakes(&board.waiter)] }
    }

    /// 0 if no line of boards through it is left, or one more than the side has won in its best.
    #[inline(always)]
    fn stake(&self, side: usize, small: u8) -> u16 {
        self.stakes[side].iter().map(|boards| boards >> small & 1).sum()
    }

    /// A side's stake in an open board, and how near it is to winning it.
    #[inline(always)]
    fn prospect(&self, board: &Board, side: usize, small: u8) -> u16 {
        let cells = board.cells(small);
        let (own, room) = (cells[side], in_open_lines(cells[1 - side]));
        let threats = completing(own) & board.empty(small);
        let has_fork = threats & threats.wrapping_sub(1) != 0;
        let steps = [room != 0, room & own != 0, threats != 0, has_fork].map(u16::from);
        STAKES * steps.iter().sum::<u16>() + self.stake(side, small)
    }

    /// Both sides' prospects in some open boards.
    #[inline(always)]
    pub fn describe_prospects(&self, board: &Board, boards: u16, features: &mut Features) {
        for Square(small) in SquareSet(boards) {
            for side in 0..2 {
                let prospect = self.prospect(board, side.into(), small);
                features.add(OPEN + side * PROSPECTS + prospect, small);
            }
        }
    }

    /// Where the mover may play, and where its moves would send the waiter.
    #[inline(always)]
    pub fn describe_turn(&self, board: &Board, features: &mut Features) {
        if !board.in_play.is_power_of_two() {
            features.add(FREE_CHOICE, CENTRE);
            for small in SquareSet(board.mover.threats) {
                features.add(FREE_CAPTURE + self.stake(0, small.0), small.0);
            }
            return;
        }
        let small = board.in_play.trailing_zeros() as u8;
        for side in 0..2 {
            let prospect = self.prospect(board, side.into(), small);
            features.add(IN_PLAY + side * PROSPECTS + prospect, small);
        }
        // A cell names a board, so the empty cells are also the boards that the mover can send to.
        let exits = board.empty(small);
        let [captures, blocks] = board.cells(small).map(completing);
        let (gifts, free) = (board.waiter.threats, !board.open);
        let fatal = board.waiter.deciding() | if board.waiter.deciding() == 0 { 0 } else { free };
        for exit in SquareSet(exits & (captures | blocks | gifts | free)) {
            let is_among = |set: u16| set >> exit.0 & 1;
            let found = is_among(gifts).max(2 * is_among(free)).max(3 * is_among(fatal));
            let done = is_among(blocks).max(2 * is_among(captures));
            features.add(EXIT + 3 * found + done, exit.0);
        }
        let safe = (exits & !(gifts | free)).count_ones().min(3);
        features.add(SAFE_EXITS + safe as u16, CENTRE);
    }
}
