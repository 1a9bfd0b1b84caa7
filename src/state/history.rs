use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Millis;
use crate::named::{Named, serde_by_name};
use crate::rules::{Game, Mark, OPENING_MOVES, Outcome, Position, Round, Start};

/// A round, with what its moves alone can't tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub round: Round,
    /// How many of its first moves a fair start gave, and nobody chose.
    pub given: usize,
    /// Belongs to the last entry only.
    pub ending: Option<Ending>,
    pub counted: Option<Counted>,
    /// Given with the first move, or with an ending that comes before one.
    pub id: Option<RoundId>,
    /// Whether a hint or the move values were shown during the round, or a move was taken back.
    pub helped: bool,
    pub review: Review,
    /// When a round of the player's own last had a move, or ended.
    pub at: Millis,
    /// How many moves have been dropped for others.
    pub taken_back: u32,
    /// Whether a quick move stood in for the computer's, because its search failed.
    pub had_stand_in: bool,
}

/// What the coach is doing with a finished round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Review {
    #[default]
    Off,
    /// It will go to the key move once that is known.
    Opening,
    Open,
    /// The player has gone back to mend the move with this number, and mustn't be told how.
    Retrying(usize),
}

/// Tells one round from every other, so that it counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoundId(pub u64);

/// An end that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Resigned(Mark),
    TimedOut(Mark),
    Agreed,
}

/// The proof that a round has scored, which it keeps whatever is replayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counted {
    /// Whether the ending that scored is still the last entry.
    pub stands: bool,
}

impl Ending {
    pub(crate) fn outcome(self) -> Outcome {
        match self {
            Ending::Resigned(loser) | Ending::TimedOut(loser) => Outcome::Win(loser.other()),
            Ending::Agreed => Outcome::Draw,
        }
    }
}

impl Review {
    pub fn is_off(&self) -> bool {
        *self == Review::Off
    }
}

impl History {
    pub fn new(round: Round) -> History {
        History {
            round,
            given: 0,
            ending: None,
            counted: None,
            id: None,
            helped: false,
            review: Review::Off,
            at: 0,
            taken_back: 0,
            had_stand_in: false,
        }
    }

    pub fn starting(start: Start, first: Mark) -> History {
        History { given: start.given(), ..History::new(start.round(first)) }
    }

    pub fn start(&self) -> Start {
        let fair = Start::like(&self.round).filter(|_| self.given == OPENING_MOVES);
        fair.unwrap_or(self.round.game().into())
    }

    /// Whether anyone has chosen a move.
    pub fn has_begun(&self) -> bool {
        self.round.len() > self.given
    }

    /// The result at the last entry.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome).or_else(|| self.round.outcome())
    }

    /// The result after so many moves, which left these squares: what they show, or at the last
    /// entry what they can't.
    pub fn outcome_at(&self, played: usize, squares: Position) -> Option<Outcome> {
        squares.outcome().or_else(|| self.outcome().filter(|_| played == self.round.len()))
    }

    /// Goes on along another line of play, dropping the old line's ending.
    pub(super) fn branch(&mut self, round: Round) {
        let kept = self.round.moves().iter().zip(round.moves()).take_while(|(old, new)| old == new);
        let kept = kept.count();
        let dropped = self.round.len() - kept;
        self.given = self.given.min(kept);
        self.helped |= self.ending.is_some() || dropped > 0;
        self.taken_back = self.taken_back.saturating_add(dropped as u32);
        (self.round, self.ending, self.review) = (round, None, Review::Off);
        if let Some(counted) = &mut self.counted {
            counted.stands = false;
        }
    }
}

impl Default for History {
    fn default() -> History {
        History::new(Round::new(Game::Classic, Mark::X))
    }
}

impl Named for Ending {
    const ALL: &[Self] = &[
        Ending::Resigned(Mark::X),
        Ending::Resigned(Mark::O),
        Ending::TimedOut(Mark::X),
        Ending::TimedOut(Mark::O),
        Ending::Agreed,
    ];

    fn name(self) -> &'static str {
        match self {
            Ending::Resigned(Mark::X) => "x-resigned",
            Ending::Resigned(Mark::O) => "o-resigned",
            Ending::TimedOut(Mark::X) => "x-timed-out",
            Ending::TimedOut(Mark::O) => "o-timed-out",
            Ending::Agreed => "agreed",
        }
    }
}

serde_by_name!(Ending);

/// Written as a string, because JavaScript would round so long a number.
impl Serialize for RoundId {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.0.to_string())
    }
}

impl<'de> Deserialize<'de> for RoundId {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<RoundId, D::Error> {
        let number = String::deserialize(from)?.parse();
        number.map(RoundId).map_err(|_| serde::de::Error::custom("not an id"))
    }
}
