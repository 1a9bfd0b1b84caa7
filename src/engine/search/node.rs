use std::ops::{Neg, Range};

use super::board::Place;

/// A result that holds against any play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    Loss = -1,
    Draw = 0,
    Win = 1,
}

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
    pub child_count: u8,
    pub first_child: u32,
    pub visits: f32,
    pub mean: f32,
}

impl Node {
    pub fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }
}
