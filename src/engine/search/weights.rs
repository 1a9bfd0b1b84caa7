/// The numbers that the [`Evaluator`](super::Evaluator) works with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Weights {
    // These add up to the log-odds that a side wins a small board.
    pub base: f32,
    /// It has a cell that would win the board.
    pub threat: f32,
    /// It has more than one.
    pub fork: f32,
    /// For each line that holds one of its marks and nothing else.
    pub started_line: f32,
    pub empty_line: f32,
    /// The other side has a cell that would win the board.
    pub rival_threat: f32,

    // These add up to the mover's advantage in the round.
    /// For the amount by which its prospects are the better.
    pub lead: f32,
    /// For both sides' prospects, if it may choose its board.
    pub free_choice: f32,
    /// For the prospects that it would gain by winning, now, the board that it must play in.
    pub capture: f32,
    /// For the other side's prospects that run through that board.
    pub spoiling: f32,
    /// Each of its moves gives away a board or a free choice.
    pub only_gifts: f32,
    /// Each of its moves sends the other side where it can win the round.
    pub only_losses: f32,

    /// How much more an advantage counts as the two sides' prospects grow.
    pub sharpness: f32,
}

impl Weights {
    /// As printed by `examples/fit_weights.rs`.
    pub const FITTED: Weights = Weights {
        base: -1.721,
        threat: 1.040,
        fork: 0.812,
        started_line: 0.288,
        empty_line: 0.055,
        rival_threat: -0.317,
        lead: 0.539,
        free_choice: 0.206,
        capture: 0.081,
        spoiling: 0.242,
        only_gifts: -0.039,
        only_losses: -0.110,
        sharpness: 5.377,
    };
}
