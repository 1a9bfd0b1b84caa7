//! The messages between the page and its Web Worker, which travel as JSON.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::puzzles::{Defence, Idea, Puzzle};
use crate::engine::{Day, Level, Rating};
use crate::rules::{Engine, Game, Mark, Move, Round};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back with the reply, so that a late one can be told from the one that is wanted.
    pub id: u32,
    game: Game,
    first: Mark,
    moves: String,
    pub ask: Ask,
    pub seed: u32,
}

/// A question about the end of the request's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ask {
    /// The move at this level.
    Move(Level),
    /// A rating by as long a search as Expert's.
    Hint,
    /// A quick rating, for the review and the move values.
    Rating,
    /// One slice of an analysis, counted from zero. Each goes on from where the last stopped.
    Study(u8),
    /// A day's puzzle. This and the next three ignore the round.
    Daily(Day),
    Challenge(Day),
    /// A practice puzzle of a game and a grade, by number.
    Drill(Game, u8, u32),
    /// The next move of a puzzle's solution, when the player has this many moves left.
    Solution(u8),
    /// The defender's reply in a puzzle, when the player has this many moves left.
    Defence(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub id: u32,
    pub answer: Answer,
    /// How much searching it took, for the benchmark.
    pub simulations: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Move(Move),
    Rating(Rating),
    /// What an analysis has found so far, and whether that is all that it will.
    Study(Rating, bool),
    Puzzle(Puzzle),
    Defence(Defence),
    Solution(Move, Idea),
}

/// Leaves room, within a second, for the messages and a slow paint.
const THINKING_MILLIS: u32 = 750;
/// An analysis begins with this, and doubles it, so that its first line comes at once.
const FIRST_SLICE_MILLIS: u32 = 50;
/// They come to less than ten seconds.
const STUDY_SLICES: u8 = 15;

impl Ask {
    /// How long the worker may think.
    pub fn millis(self) -> u32 {
        match self {
            Ask::Study(slice @ ..4) => FIRST_SLICE_MILLIS << slice,
            _ => THINKING_MILLIS,
        }
    }

    pub(super) fn is_last_slice(self) -> bool {
        matches!(self, Ask::Study(slice) if slice >= STUDY_SLICES - 1)
    }

    /// Which engine's worker answers it, in a round of `game`.
    pub fn engine(self, game: Game) -> Engine {
        let game = match self {
            Ask::Challenge(_) => return Engine::Rows,
            Ask::Daily(_) => return Engine::TreeSearch,
            Ask::Drill(game, ..) => game,
            _ => game,
        };
        // The small games' puzzles share Ultimate's.
        if game.engine() == Engine::Rows { Engine::Rows } else { Engine::TreeSearch }
    }
}

impl Request {
    pub fn new(id: u32, round: &Round, ask: Ask, seed: u32) -> Request {
        Request { id, game: round.game(), first: round.first(), moves: round.notation(), ask, seed }
    }

    /// The round, replayed through the rules.
    pub fn round(&self) -> Option<Round> {
        Round::read(self.game, self.first, self.moves.as_bytes()).ok()
    }

    /// Whether it asks for more of the analysis that `earlier` asked for.
    pub(super) fn goes_on_from(&self, earlier: &Request) -> bool {
        matches!((earlier.ask, self.ask), (Ask::Study(_), Ask::Study(1..)))
            && (self.game, self.first, &self.moves) == (earlier.game, earlier.first, &earlier.moves)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Reply {
    pub fn from_json(text: &str) -> Option<Reply> {
        Reply::deserialize(&serde_json::from_str::<Value>(text).ok()?).ok()
    }
}
