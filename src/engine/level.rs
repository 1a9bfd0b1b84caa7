use crate::named::{Named, serde_by_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Named for Level {
    const NAMES: &[(Self, &str)] = &[
        (Level::Easy, "easy"),
        (Level::Medium, "medium"),
        (Level::Hard, "hard"),
        (Level::Expert, "expert"),
    ];
}

serde_by_name!(Level);
