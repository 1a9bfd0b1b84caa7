use super::Millis;
use crate::engine::{Advice, RatedLine, Rating, STUDIED_LINES};
use crate::rules::{Game, Move, Square};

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
    pub study: Study,
    /// Whether the last move was in place of a mistake, and has yet to be judged.
    pub awaits_verdict: bool,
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

/// How far the analysis board's engine has got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Study {
    pub rating: Option<Rating>,
    /// How many times it has reported.
    pub slices: u8,
    pub is_done: bool,
    /// The first move of the line that the visitor has chosen, which may change its rank.
    chosen: Option<Move>,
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

impl Study {
    /// The best first.
    pub fn lines(&self) -> &[RatedLine] {
        let all = self.rating.as_ref().map_or(&[][..], Rating::lines);
        &all[..all.len().min(STUDIED_LINES)]
    }

    /// The line that is drawn.
    pub fn chosen(&self) -> Option<&RatedLine> {
        self.lines().iter().find(|line| Some(line.first.mv) == self.chosen).or(self.lines().first())
    }

    pub(super) fn choose(&mut self, rank: usize) {
        self.chosen = self.lines().get(rank).map(|line| line.first.mv);
    }
}

impl Default for Cursor {
    fn default() -> Cursor {
        Cursor(Game::Classic.layout().centre())
    }
}
