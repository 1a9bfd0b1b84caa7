use std::ops::{AddAssign, Neg, Range};

use strum::{IntoStaticStr, VariantArray};

use super::Place;

/// A result that holds against any play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Proof {
    Loss = -1,
    Draw = 0,
    Win = 1,
}

impl Proof {
    pub fn value(self) -> f32 {
        f32::from(self as i8)
    }
}

/// The same result, for the other side.
impl Neg for Proof {
    type Output = Proof;

    fn neg(self) -> Proof {
        match self {
            Proof::Loss => Proof::Win,
            Proof::Draw => Proof::Draw,
            Proof::Win => Proof::Loss,
        }
    }
}

/// A doubt of 1, as it would be stored. None is more than a quarter of that.
const WHOLE_DOUBT: f32 = 1024.0;

/// A move, and what is known of it, for the side that makes it. It is packed into 16 bytes.
#[derive(Clone, Copy, Default)]
pub struct Node {
    place: u8,
    pub proof: Option<Proof>,
    /// From -1 to 1: the mean of what its visits found, or exact once it is proved.
    pub value: f32,
    /// How far out one visit may be.
    doubt: u8,
    /// A float, because it is only ever used in sums with other floats.
    pub visits: f32,
    first_reply: u32,
    reply_count: u8,
}

impl Node {
    /// A move that has been looked at once, and its replies not at all.
    pub fn estimated(Place { board, cell }: Place, value: f32, doubt: f32) -> Node {
        let (place, doubt) = (board << 4 | cell, (doubt * WHOLE_DOUBT) as u8);
        Node { place, value, doubt, visits: 1.0, ..Node::default() }
    }

    pub fn proved(place: Place, proof: Proof) -> Node {
        Node { proof: Some(proof), ..Node::estimated(place, proof.value(), 0.0) }
    }

    pub fn place(&self) -> Place {
        Place { board: self.place >> 4, cell: self.place & 15 }
    }

    /// Where in the tree its replies are.
    pub fn replies(&self) -> Range<usize> {
        let first = self.first_reply as usize;
        first..first + usize::from(self.reply_count)
    }

    pub fn set_replies(&mut self, replies: Range<usize>) {
        self.first_reply = replies.start as u32;
        self.reply_count = replies.len() as u8;
    }

    /// Takes in what some visits found, and gives it back, corrected if the move is now proved.
    pub fn record(&mut self, found: Findings) -> Findings {
        let count = found.count as f32;
        self.visits += count;
        if let Some(proof) = self.proof {
            self.value = proof.value();
            return Findings { total: self.value * count, ..found };
        }
        self.value += (found.total - self.value * count) / self.visits;
        found
    }

    /// A confidence bound: its value, moved by so many times the doubt that its visits have left.
    pub fn bound(&self, doubts: f32) -> f32 {
        match self.proof {
            None => self.value + doubts / WHOLE_DOUBT * f32::from(self.doubt) / self.visits.sqrt(),
            // Beyond every estimate, however blurred, except that a draw stays at zero.
            Some(proof) => 100.0 * proof.value(),
        }
    }
}

/// The sum of the values that some simulations found.
#[derive(Clone, Copy, Default)]
pub struct Findings {
    pub count: u32,
    pub total: f32,
}

impl Findings {
    pub fn one(value: f32) -> Findings {
        Findings { count: 1, total: value }
    }
}

impl AddAssign for Findings {
    fn add_assign(&mut self, more: Findings) {
        self.count += more.count;
        self.total += more.total;
    }
}
