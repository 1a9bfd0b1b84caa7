//! A position that keeps every empty cell's shapes up to date, move by move.

use strum::VariantArray;

use super::cells::{Cell, Cells};
use super::knowledge::{Knowledge, Shapes, Worth};
use super::lines::{Change, Lines, cell_of, places};
use super::shape::{REACH, Shape, Threat};
use crate::rules::games::InARow;
use crate::rules::{Layout, Rules, Square};

/// One side's prospects, summed over the empty cells.
#[derive(Clone, Copy, Default)]
struct Totals {
    /// How many cells have each. That of [`Threat::Nothing`] means nothing.
    threats: [u8; Threat::VARIANTS.len()],
    /// Where it can make a four or better.
    fours: Cells,
}

impl Totals {
    fn change(&mut self, cell: Cell, old: &Worth, new: &Worth) {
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
pub struct Board {
    knowledge: &'static Knowledge,
    layout: Layout,
    lines: Lines,
    /// X's and O's, as are the next two.
    shapes: [[Shapes; 2]; 256],
    totals: [Totals; 2],
    marks: [Cells; 2],
    empty: Cells,
    near: Cells,
    /// 0 for X and 1 for O.
    mover: usize,
    hash: u64,
    played: Vec<Before>,
    /// The shapes that those moves have replaced.
    changes: Vec<(Cell, [Shapes; 2])>,
}

fn key(cell: Cell, side: usize) -> u64 {
    fastrand::Rng::with_seed(2 * u64::from(cell) + side as u64).u64(..)
}

impl Board {
    pub fn new(position: &InARow) -> Board {
        let layout = position.game().layout();
        let mut board = Board {
            knowledge: Knowledge::of(layout.line_length()),
            layout,
            lines: Lines::of(position),
            shapes: [[0; 2]; 256],
            totals: Default::default(),
            marks: Default::default(),
            empty: Cells::default(),
            near: Cells::default(),
            mover: position.turn() as usize,
            // So that no two games share a position.
            hash: key(layout.side(), 0).rotate_left(32),
            played: Vec::new(),
            changes: Vec::new(),
        };
        for square in layout.squares() {
            let cell = board.cell(square);
            board.empty.flip(cell);
            match position.mark_at(square) {
                Some(mark) => {
                    board.note_mark(cell, mark as usize);
                    board.near.add_around(cell);
                }
                None => board.find_shapes(cell),
            }
        }
        board
    }

    fn find_shapes(&mut self, cell: Cell) {
        let Knowledge { shapes: table, worths } = self.knowledge;
        for (side, shapes) in self.shapes[usize::from(cell)].iter_mut().enumerate() {
            for (direction, view) in self.lines.views(cell).into_iter().enumerate() {
                *shapes |= Shapes::from(table[usize::from(view)][side]) << (4 * direction);
            }
            self.totals[side].change(cell, &worths[0], &worths[usize::from(*shapes)]);
        }
    }

    /// A second call takes it back.
    fn note_mark(&mut self, cell: Cell, side: usize) {
        self.marks[side].flip(cell);
        self.empty.flip(cell);
        self.hash ^= key(cell, side);
    }

    pub fn cell(&self, square: Square) -> Cell {
        cell_of(self.layout, square)
    }

    pub fn square(&self, cell: Cell) -> Square {
        Square(cell / 16 * self.layout.side() + cell % 16)
    }

    pub fn play(&mut self, cell: Cell) {
        let (mut totals, changes) = (self.totals, self.changes.len());
        self.played.push(Before { cell, totals, near: self.near, changes });
        self.near.add_around(cell);
        self.note_mark(cell, self.mover);
        let (table, worths) = (&*self.knowledge.shapes, &*self.knowledge.worths);
        let worth = |shapes: Shapes| &worths[usize::from(shapes)];
        for (totals, shapes) in totals.iter_mut().zip(self.shapes[usize::from(cell)]) {
            totals.change(cell, worth(shapes), worth(0));
        }
        self.lines.toggle(cell, self.mover, |Change { cell, direction, new: view, .. }| {
            let (old, shift) = (self.shapes[usize::from(cell)], 4 * direction);
            let seen = table[usize::from(view)];
            let new = [0, 1].map(|it| old[it] & !(15 << shift) | Shapes::from(seen[it]) << shift);
            self.changes.push((cell, old));
            self.shapes[usize::from(cell)] = new;
            (0..2).for_each(|side| totals[side].change(cell, worth(old[side]), worth(new[side])));
        });
        self.totals = totals;
        self.pass();
    }

    pub fn undo(&mut self) {
        let Some(Before { cell, totals, near, changes }) = self.played.pop() else { return };
        self.pass();
        self.lines.flip(cell, 1 << self.mover);
        self.note_mark(cell, self.mover);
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

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    pub fn marks(&self) -> [Cells; 2] {
        self.marks
    }

    /// 0 for X and 1 for O.
    pub fn turn(&self) -> usize {
        self.mover % 2
    }

    pub fn empty(&self) -> Cells {
        self.empty
    }

    /// The empty cells that are near a mark.
    pub fn near(&self) -> Cells {
        self.empty.among(self.near)
    }

    pub fn touches_mark(&self, cell: Cell) -> bool {
        self.lines.views(cell).into_iter().any(|view| {
            let beside = [REACH - 1, REACH].map(|at| view >> (2 * at) & 3);
            beside.contains(&1) || beside.contains(&2)
        })
    }

    pub fn mover(&self) -> Side<'_> {
        Side { board: self, index: self.mover % 2 }
    }

    pub fn waiter(&self) -> Side<'_> {
        Side { board: self, index: (self.mover + 1) % 2 }
    }

    /// What a move makes and what it stops, roughly. It is enough to order a proof's moves.
    pub fn weight(&self, cell: Cell) -> i32 {
        2 * i32::from(self.mover().worth(cell).weight) + i32::from(self.waiter().worth(cell).weight)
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
    board: &'a Board,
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
