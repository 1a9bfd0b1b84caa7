use super::Millis;
use crate::engine::Advice;
use crate::rules::{Game, Square};

/// All that belongs to the position on view, and goes when another is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// So that a late answer can be told from a wanted one.
    pub number: u32,
    /// The piece that is about to slide.
    pub picked: Option<Square>,
    /// The cell that a second tap will play.
    pub aimed: Option<Square>,
    /// Whether the piece that last slid was carried there by hand.
    pub was_dragged: bool,
    /// The square last refused, and how many refusals there have been.
    pub refused: Option<(Square, u32)>,
    pub help: Help,
    /// When the clock ran out here.
    pub timed_out_at: Option<Millis>,
}

/// How far a hint has got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Help {
    #[default]
    Unasked,
    Searching,
    /// The search failed, so asking again searches again.
    Guessed(Advice),
    Given(Advice),
    /// A puzzle's idea has been told, and its move goes to this square.
    Suggested(Square),
}

/// The board's one tab stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor(pub Square);

impl Turn {
    pub fn advice(&self) -> Option<&Advice> {
        match &self.help {
            Help::Guessed(advice) | Help::Given(advice) => Some(advice),
            Help::Unasked | Help::Searching | Help::Suggested(_) => None,
        }
    }
}

impl Default for Cursor {
    fn default() -> Cursor {
        Cursor(Game::Classic.layout().centre())
    }
}
