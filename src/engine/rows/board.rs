//! A position that keeps every empty cell's shapes up to date, move by move.

use strum::VariantArray;

use super::cells::{Cell, Cells};
use super::knowledge::{Knowledge, Shapes, Use, Worth};
use super::shape::{REACH, Shape, Threat};
use crate::rules::games::InARow;
use crate::rules::{Layout, Mark, Rules, Square};

/// From a cell to the next, in each direction.
const STEPS: [i8; 4] = [1, 16, 17, 15];
pub const THREATS: usize = Threat::VARIANTS.len();

/// One side's prospects, summed over the empty cells.
#[derive(Clone, Copy, Default)]
struct Totals {
    /// How many cells have each. That of [`Threat::Nothing`] means nothing.
    threats: [u8; THREATS],
    /// Where it can make a four or better.
    fours: Cells,
    as_mover: i32,
    as_waiter: i32,
}

impl Totals {
    fn change(&mut self, cell: Cell, old: &Worth, new: &Worth) {
        let gain =
            |row: Use| i32::from(new.weights[row as usize]) - i32::from(old.weights[row as usize]);
        self.as_mover += gain(Use::Mover);
        self.as_waiter += gain(Use::Waiter);
        if old.threat != new.threat {
            self.threats[old.threat as usize] = self.threats[old.threat as usize].wrapping_sub(1);
            self.threats[new.threat as usize] = self.threats[new.threat as usize].wrapping_add(1);
            if (old.threat >= Threat::Four) != (new.threat >= Threat::Four) {
                self.fours.flip(cell);
            }
        }
    }
}

/// What a move changes that is quicker to put back than to work out.
#[derive(Clone)]
struct Before {
    cell: Cell,
    totals: [Totals; 2],
    near: Cells,
    changes: usize,
}

#[derive(Clone)]
pub struct Board<'a> {
    knowledge: &'a Knowledge,
    layout: Layout,
    /// Each direction's lines, in two bits a cell: X, O, or both for off the board.
    lines: [[u64; 32]; 4],
    /// X's and O's.
    shapes: [[Shapes; 2]; 256],
    totals: [Totals; 2],
    empty: Cells,
    near: Cells,
    /// 0 for X and 1 for O.
    mover: usize,
    hash: u64,
    played: Vec<Before>,
    /// The shapes that those moves have replaced.
    changes: Vec<(Cell, [Shapes; 2])>,
}

/// In each direction, which line a cell is on and how far along it.
fn places(cell: Cell) -> [(usize, usize); 4] {
    let (row, column) = (usize::from(cell / 16), usize::from(cell % 16));
    [(row, column), (column, row), (15 + row - column, row), (row + column, row)]
}

/// The cells around the one so far along a line.
fn view(line: u64, along: usize) -> usize {
    let window = line >> (2 * along);
    (window & 0xff | window >> 2 & 0xff00) as usize
}

fn key(cell: Cell, side: usize) -> u64 {
    fastrand::Rng::with_seed(2 * u64::from(cell) + side as u64).u64(..)
}

impl<'a> Board<'a> {
    pub fn new(position: &InARow) -> Board<'a> {
        Board::with(position, Knowledge::of(position.game().layout().line_length()))
    }

    pub fn with(position: &InARow, knowledge: &'a Knowledge) -> Board<'a> {
        let layout = position.game().layout();
        let mut board = Board {
            knowledge,
            layout,
            lines: [[u64::MAX; 32]; 4],
            shapes: [[0; 2]; 256],
            totals: Default::default(),
            empty: Cells::default(),
            near: Cells::default(),
            mover: position.turn() as usize,
            hash: 0,
            played: Vec::new(),
            changes: Vec::new(),
        };
        for square in layout.squares() {
            let (cell, mark) = (board.cell(square), position.mark_at(square));
            board.flip(cell, mark.map_or(3, |mark| 1 << mark.other() as usize));
            match mark {
                Some(mark) => {
                    board.hash ^= key(cell, mark as usize);
                    board.near.add_around(cell);
                }
                None => board.empty.flip(cell),
            }
        }
        for (cell, side) in
            board.empty.flat_map(|cell| Mark::BOTH.map(|mark| (cell, mark as usize)))
        {
            let shapes = &mut board.shapes[usize::from(cell)][side];
            for (direction, (line, along)) in places(cell).into_iter().enumerate() {
                let shape = knowledge.shapes[view(board.lines[direction][line], along)][side];
                *shapes |= Shapes::from(shape) << (4 * direction);
            }
            board.totals[side].change(
                cell,
                &knowledge.worths[0],
                &knowledge.worths[usize::from(*shapes)],
            );
        }
        board
    }

    pub fn cell(&self, square: Square) -> Cell {
        16 * self.layout.row(square) + self.layout.column(square)
    }

    pub fn square(&self, cell: Cell) -> Square {
        Square(cell / 16 * self.layout.side() + cell % 16)
    }

    fn flip(&mut self, cell: Cell, bits: u64) {
        for (direction, (line, along)) in places(cell).into_iter().enumerate() {
            self.lines[direction][line % 32] ^= bits << (2 * (along + REACH));
        }
    }

    pub fn play(&mut self, cell: Cell) {
        let Knowledge { shapes: table, worths, .. } = self.knowledge;
        self.played.push(Before {
            cell,
            totals: self.totals,
            near: self.near,
            changes: self.changes.len(),
        });
        self.near.add_around(cell);
        let (table, worths, mut totals) = (&**table, &**worths, self.totals);
        self.flip(cell, 1 << self.mover);
        self.empty.flip(cell);
        self.hash ^= key(cell, self.mover);
        for (totals, shapes) in totals.iter_mut().zip(self.shapes[usize::from(cell)]) {
            totals.change(cell, &worths[usize::from(shapes)], &worths[0]);
        }
        for (direction, (line, along)) in places(cell).into_iter().enumerate() {
            let line = self.lines[direction][line % 32];
            let window = line >> (2 * along);
            // A bit for each empty cell within reach.
            let mut near = !(window | window >> 1) & 0x1_5555;
            while near != 0 {
                let offset = near.trailing_zeros() as usize / 2;
                near &= near - 1;
                let other =
                    cell.wrapping_add_signed((offset as i8 - REACH as i8) * STEPS[direction]);
                let (old, shift) = (self.shapes[usize::from(other)], 4 * direction);
                let seen = table[view(line, along + offset - REACH)];
                let new = [0, 1]
                    .map(|side| old[side] & !(15 << shift) | Shapes::from(seen[side]) << shift);
                self.changes.push((other, old));
                self.shapes[usize::from(other)] = new;
                for side in 0..2 {
                    totals[side].change(
                        other,
                        &worths[usize::from(old[side])],
                        &worths[usize::from(new[side])],
                    );
                }
            }
        }
        self.totals = totals;
        self.pass();
    }

    pub fn undo(&mut self) {
        let Some(Before { cell, totals, near, changes }) = self.played.pop() else { return };
        self.pass();
        self.flip(cell, 1 << self.mover);
        self.empty.flip(cell);
        self.hash ^= key(cell, self.mover);
        (self.totals, self.near) = (totals, near);
        for (other, shapes) in self.changes.drain(changes..) {
            self.shapes[usize::from(other)] = shapes;
        }
    }

    /// A second pass takes it back.
    pub fn pass(&mut self) {
        self.mover ^= 1;
    }

    pub fn hash(&self) -> u64 {
        self.hash ^ self.mover as u64
    }

    pub fn empty(&self) -> Cells {
        self.empty
    }

    /// The empty cells that are near a mark.
    pub fn near(&self) -> Cells {
        self.empty.among(self.near)
    }

    pub fn touches_mark(&self, cell: Cell) -> bool {
        places(cell).into_iter().zip(&self.lines).any(|((line, along), lines)| {
            let beside = [REACH - 1, REACH].map(|at| view(lines[line], along) >> (2 * at) & 3);
            beside.contains(&1) || beside.contains(&2)
        })
    }

    pub fn mover(&self) -> Side<'_> {
        Side { board: self, index: self.mover % 2 }
    }

    pub fn waiter(&self) -> Side<'_> {
        Side { board: self, index: (self.mover + 1) % 2 }
    }

    /// How the mover stands, where 200 makes the odds e times better.
    pub fn estimate(&self) -> i32 {
        let weights = self.presence().zip(&self.knowledge.presence);
        let presence: i32 =
            weights.map(|(is_there, &weight)| i32::from(is_there) * i32::from(weight)).sum();
        (self.mover().totals().as_mover + self.waiter().totals().as_waiter + presence) / 16
    }

    /// For each threat, whether the mover has a cell with it, and then the same for the waiter.
    pub fn presence(&self) -> impl Iterator<Item = bool> {
        let counts = [self.mover().totals().threats, self.waiter().totals().threats];
        (0..2 * THREATS).map(move |index| index % THREATS == 0 || counts.as_flattened()[index] > 0)
    }

    /// How promising a move looks, where 256 makes it e times as likely to be the best.
    pub fn promise(&self, cell: Cell) -> i32 {
        let attack = self.mover().worth(cell).weights[Use::Attack as usize];
        i32::from(attack) + i32::from(self.waiter().worth(cell).weights[Use::Defence as usize])
    }

    /// The only moves that don't lose at once, if the waiter threatens to win in one or two.
    pub fn defences(&self) -> Option<Cells> {
        let (mover, waiter) = (self.mover(), self.waiter());
        let mut cells = Cells::default();
        if let Some(five) = waiter.find(Threat::Five) {
            cells.flip(five);
            return Some(cells);
        }
        let winning = waiter.find(Threat::Winning)?;
        cells = mover.fours();
        // The winning cell itself, or one that would then make five.
        for cell in waiter.fours().filter(|&cell| mover.worth(cell).threat < Threat::Four) {
            if cell == winning || waiter.shape_towards(cell, winning) >= Shape::Four {
                cells.flip(cell);
            }
        }
        Some(cells)
    }
}

/// The board as the side to move sees it, or the other.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    board: &'a Board<'a>,
    index: usize,
}

impl<'a> Side<'a> {
    fn totals(self) -> &'a Totals {
        &self.board.totals[self.index]
    }

    pub fn shapes(self, cell: Cell) -> Shapes {
        self.board.shapes[usize::from(cell)][self.index]
    }

    pub fn worth(self, cell: Cell) -> &'a Worth {
        &self.board.knowledge.worths[usize::from(self.shapes(cell))]
    }

    /// The shape at `cell` along its line to `other`. It is dead unless they are within reach.
    pub fn shape_towards(self, cell: Cell, other: Cell) -> Shape {
        let (here, there) = (places(cell), places(other));
        let shared = (0..4)
            .find(|&it| here[it].0 == there[it].0 && here[it].1.abs_diff(there[it].1) <= REACH);
        let shape = |direction: usize| {
            Shape::VARIANTS[usize::from(self.shapes(cell) >> (4 * direction) & 15)]
        };
        shared.map_or(Shape::Dead, shape)
    }

    pub fn count(self, threat: Threat) -> u8 {
        self.totals().threats[threat as usize]
    }

    pub fn has(self, threat: Threat) -> bool {
        self.count(threat) > 0
    }

    pub fn fours(self) -> Cells {
        self.totals().fours
    }

    pub fn can_make_four(self) -> bool {
        self.fours().has_any()
    }

    /// A cell with this threat, which is a four or better.
    pub fn find(self, threat: Threat) -> Option<Cell> {
        self.has(threat).then(|| self.fours().find(|&cell| self.worth(cell).threat == threat))?
    }
}
