//! All that the engine knows without searching, as tables that are made once from the weights.

use std::sync::LazyLock;

use strum::VariantArray;

use super::shape::{Shape, Threat};

const SHAPES: usize = Shape::VARIANTS.len();
const PAIRS: usize = SHAPES * (SHAPES + 1) / 2;
/// A cell's features are the six pairs among its four shapes, and its threat.
pub const FEATURES: usize = PAIRS + Threat::VARIANTS.len();

/// A row of weights for each of these, in `weights.txt`, which `examples/fit_rows` writes.
#[derive(Clone, Copy, VariantArray)]
pub enum Use {
    /// What an empty cell adds to the estimate, for the side to move and against it.
    Mover,
    Waiter,
    /// How much it is worth trying, for what it makes and for what it stops.
    Attack,
    Defence,
    /// What it adds that the mover has any cell with a threat, and then the same for the waiter.
    Presence,
}

pub type Weights = [[i16; FEATURES]; Use::VARIANTS.len()];

/// A cell's four shapes for one side, in four bits each.
pub type Shapes = u16;

#[derive(Clone, Copy)]
pub struct Worth {
    pub threat: Threat,
    /// Of its best shape.
    pub missing: u8,
    /// By [`Use`].
    pub weights: [i16; 4],
}

pub struct Knowledge {
    /// X's and O's shape, by the view along a line.
    pub(super) shapes: Box<[[u8; 2]; 1 << 16]>,
    pub(super) worths: Box<[Worth; 1 << 16]>,
    pub(super) presence: [i16; FEATURES],
}

impl Knowledge {
    pub fn of(length: u8) -> &'static Knowledge {
        static FOUR: LazyLock<Knowledge> = LazyLock::new(|| Knowledge::new(4, &fitted()));
        static FIVE: LazyLock<Knowledge> = LazyLock::new(|| Knowledge::new(5, &fitted()));
        if length == 4 { &FOUR } else { &FIVE }
    }

    pub fn new(length: u8, weights: &Weights) -> Knowledge {
        let table = Shape::table(length);
        let for_o = |view: usize| (view & 0x5555) << 1 | (view & 0xaaaa) >> 1;
        let worth = |packed: usize| {
            let shapes = unpack(packed as Shapes);
            let mut sums = [0; 4];
            for feature in features(packed as Shapes) {
                sums.iter_mut().zip(weights).for_each(|(sum, row)| *sum += row[feature]);
            }
            Worth { threat: Threat::of(shapes), missing: shapes[0].missing(), weights: sums }
        };
        Knowledge {
            shapes: tabulate(|view| [table[view] as u8, table[for_o(view)] as u8]),
            worths: tabulate(worth),
            presence: weights[Use::Presence as usize],
        }
    }
}

fn tabulate<T>(entry: impl Fn(usize) -> T) -> Box<[T; 1 << 16]> {
    let entries: Box<[T]> = (0..1 << 16).map(entry).collect();
    entries.try_into().ok().expect("there are that many")
}

pub fn fitted() -> Weights {
    let mut numbers =
        include_str!("weights.txt").split_whitespace().filter_map(|it| it.parse().ok());
    [(); Use::VARIANTS.len()].map(|()| [(); FEATURES].map(|()| numbers.next().unwrap_or(0)))
}

/// The greatest first.
fn unpack(packed: Shapes) -> [Shape; 4] {
    let shape = |shift: u16| Shape::VARIANTS[usize::from(packed >> shift & 15) % SHAPES];
    let mut shapes = [0, 4, 8, 12].map(shape);
    shapes.sort_unstable_by(|one, other| other.cmp(one));
    shapes
}

/// Those of a cell that is far from every mark are left out, so that it is worth nothing.
pub fn features(packed: Shapes) -> impl Iterator<Item = usize> {
    let shapes @ [a, b, c, d] = unpack(packed);
    let pairs = [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)];
    let near = pairs.into_iter().filter(|&(greater, _)| greater > Shape::OpenOne);
    let threat = Some(Threat::of(shapes)).filter(|&threat| threat != Threat::Nothing);
    near.map(|(greater, lesser)| greater as usize * (greater as usize + 1) / 2 + lesser as usize)
        .chain(threat.map(|threat| PAIRS + threat as usize))
}
