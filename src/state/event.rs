use crate::rules::{Move, Outcome, Position};

/// Something that a player who can't see the board needs telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    RoundStarted,
    Moved {
        before: Position,
        mv: Move,
    },
    RoundEnded(Outcome),
    Travelled,
    /// The picked piece was put back.
    PutBack,
    /// The notice was given, even if in the same words as the last.
    Noticed,
}
