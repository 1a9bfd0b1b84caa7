use super::Mark;
use crate::named::{Named, serde_by_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Mark),
    Draw,
}

impl Outcome {
    /// The same result, had the two held each other's marks.
    pub fn swapped(self) -> Outcome {
        self.winner().map_or(self, |winner| Outcome::Win(winner.other()))
    }

    pub fn winner(self) -> Option<Mark> {
        match self {
            Outcome::Win(mark) => Some(mark),
            Outcome::Draw => None,
        }
    }
}

/// A draw that only the course of a round shows, not its last position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawCause {
    Repetition,
    MoveLimit,
}

impl Named for Outcome {
    const ALL: &[Self] = &[Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw];

    fn name(self) -> &'static str {
        match self {
            Outcome::Win(Mark::X) => "x",
            Outcome::Win(Mark::O) => "o",
            Outcome::Draw => "draw",
        }
    }
}

serde_by_name!(Outcome);
