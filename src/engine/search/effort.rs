use crate::engine::Level;

/// Leaves room in 64 MB for the rest of the worker.
const MOST_MEMORY: usize = 58_000_000;

/// How long and how carefully a search looks.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub simulations: u32,
    /// The most that the tree may take, in bytes.
    pub memory: usize,
    /// The largest random error added to an estimate. All of the search's variety comes from it.
    pub blur: f32,
}

impl Effort {
    /// For one position of a review, which must get through a whole round in a few seconds.
    pub const RATING: Effort = Effort { simulations: 10_000, memory: 5_000_000, blur: 0.02 };

    /// For the analysis board, which goes on for as long as it is run.
    pub const STUDY: Effort = Effort { simulations: u32::MAX, memory: MOST_MEMORY, blur: 0.02 };

    /// The lower levels count simulations, not time, so that they play alike on every device.
    pub fn of(level: Level) -> Effort {
        let (simulations, blur) = match level {
            Level::Easy => (1, 3.4),
            Level::Medium => (15, 0.56),
            Level::Hard => (150, 0.375),
            Level::Expert => (u32::MAX, 0.02),
        };
        Effort { simulations, memory: MOST_MEMORY, blur }
    }
}
