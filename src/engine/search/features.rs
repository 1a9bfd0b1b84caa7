//! What the network is told of a position: a list of facts, each about one small board.

use super::Board;
use super::board::Side;
use super::grid::{LINES, completing, in_open_lines};
use crate::rules::SquareSet;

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
        (0..9).for_each(|small| outlook.describe_board(board, small, &mut features));
        outlook.describe_turn(board, &mut features);
        features
    }

    pub fn as_slice(&self) -> &[Feature] {
        &self.list[..self.count]
    }

    pub(super) fn clear(&mut self) {
        self.count = 0;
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
    /// 0 if no line of boards through it is left, or one more than the side has won in its best.
    stakes: [[u8; 9]; 2],
}

impl Outlook {
    pub fn of(board: &Board) -> Outlook {
        let stakes = |side: &Side| {
            let mut in_lines = [0; 4];
            for line in LINES.into_iter().filter(|line| line & !(board.open | side.won) == 0) {
                in_lines[(line & side.won).count_ones() as usize] |= line;
            }
            let two = in_lines[2];
            let one = two | in_lines[1];
            let any = one | in_lines[0];
            std::array::from_fn(|at| ((any >> at & 1) + (one >> at & 1) + (two >> at & 1)) as u8)
        };
        Outlook { stakes: [stakes(&board.mover), stakes(&board.waiter)] }
    }

    /// A side's stake in an open board, and how near it is to winning it.
    #[inline(always)]
    fn prospect(&self, board: &Board, side: usize, small: u8) -> u16 {
        let cells = board.cells(small);
        let (own, room) = (cells[side], in_open_lines(cells[1 - side]));
        let threats = completing(own) & board.empty(small);
        let has_fork = threats & threats.wrapping_sub(1) != 0;
        let steps = [room != 0, room & own != 0, threats != 0, has_fork].map(u16::from);
        STAKES * steps.iter().sum::<u16>() + u16::from(self.stakes[side][usize::from(small)])
    }

    #[inline(always)]
    pub fn describe_board(&self, board: &Board, small: u8, features: &mut Features) {
        if board.open >> small & 1 == 0 {
            let winner = (board.mover.won >> small & 1) + 2 * (board.waiter.won >> small & 1);
            return features.add(CLOSED + winner, small);
        }
        for (side, marks) in (0..2).zip(board.cells(small)) {
            features.add(OPEN + side * PROSPECTS + self.prospect(board, side.into(), small), small);
            for (kind, cells) in [(MARK, marks), (THREAT, completing(marks) & board.empty(small))] {
                for cell in SquareSet(cells) {
                    features.add(kind + 9 * side + u16::from(cell.0), small);
                }
            }
        }
    }

    /// Where the mover may play, and where its moves would send the waiter.
    #[inline(always)]
    pub fn describe_turn(&self, board: &Board, features: &mut Features) {
        if !board.in_play.is_power_of_two() {
            features.add(FREE_CHOICE, CENTRE);
            for small in SquareSet(board.mover.threats) {
                features.add(FREE_CAPTURE + u16::from(self.stakes[0][small.index()]), small.0);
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
