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

/// A move, and what is known of it, for the side that makes it.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub place: Place,
    pub proof: Option<Proof>,
    /// From -1 to 1: the mean of what its visits found, or exact once it is proved.
    pub value: f32,
    /// A float, because it is only ever used in sums with other floats.
    pub visits: f32,
    first_reply: u32,
    reply_count: u8,
}

impl Node {
    /// A move that has been looked at once, and its replies not at all.
    pub fn leaf(place: Place, value: f32, proof: Option<Proof>) -> Node {
        Node { place, proof, value, visits: 1.0, ..Node::default() }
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

    /// Its value, moved by `doubt` the more, the less it has been visited.
    pub fn bound(&self, doubt: f32) -> f32 {
        match self.proof {
            None => self.value + doubt / self.visits.sqrt(),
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
