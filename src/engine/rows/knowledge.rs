//! What the rules alone say of a cell, as tables that are made once.

use std::sync::LazyLock;

use strum::VariantArray;

use super::lines::swapped;
use super::shape::{Shape, Threat};

/// A cell's four shapes for one side, in four bits each.
pub type Shapes = u16;

#[derive(Clone, Copy)]
pub struct Worth {
    pub threat: Threat,
    /// Of its best shape.
    pub missing: u8,
    /// A rough measure of all that a mark there would make.
    pub weight: u16,
}

pub struct Knowledge {
    /// X's and O's shape, by view.
    pub(super) shapes: Table<[u8; 2]>,
    /// By [`Shapes`].
    pub(super) worths: Table<Worth>,
}

/// An entry for every number of 16 bits.
pub type Table<T> = Box<[T; 1 << 16]>;

pub fn tabulate<T>(entry: impl Fn(u16) -> T) -> Table<T> {
    let entries: Box<[T]> = (0..=u16::MAX).map(entry).collect();
    entries.try_into().ok().expect("there are that many")
}

impl Knowledge {
    /// For the games in which a line of this length wins.
    pub fn of(length: u8) -> &'static Knowledge {
        static FOUR: LazyLock<Knowledge> = LazyLock::new(|| Knowledge::new(4));
        static FIVE: LazyLock<Knowledge> = LazyLock::new(|| Knowledge::new(5));
        if length == 4 { &FOUR } else { &FIVE }
    }

    fn new(length: u8) -> Knowledge {
        let table = Shape::table(length);
        let shapes = |view| [view, swapped(view)].map(|view| table[usize::from(view)] as u8);
        Knowledge { shapes: tabulate(shapes), worths: tabulate(worth) }
    }
}

fn worth(packed: Shapes) -> Worth {
    let shape = |shift: u16| Shape::VARIANTS.get(usize::from(packed >> shift & 15)).copied();
    let mut shapes = [0, 4, 8, 12].map(|shift| shape(shift).unwrap_or(Shape::Dead));
    shapes.sort_unstable_by(|one, other| other.cmp(one));
    let threat = Threat::of(shapes);
    let weight = shapes.iter().map(|&shape| shape as u16).sum::<u16>() + threat.weight();
    Worth { threat, missing: shapes[0].missing(), weight }
}
