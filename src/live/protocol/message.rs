//! What a seat publishes, and the checks that need no record of the game.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::progress::Progress;
use super::transcript::{Place, Transcript};
use crate::rules::{Game, Mark, Outcome};
use crate::state::MAX_NAME_CHARS;
use crate::state::live::Fault;

/// In bytes. The longest transcript and name fit.
pub const MAX_MESSAGE_LENGTH: usize = 6000;

const VERSION: u64 = 1;

/// X's wins, the draws and O's wins.
pub(super) type Score = [u16; 3];

pub(super) fn counting(mut score: Score, outcome: Option<Outcome>) -> Score {
    let column = match outcome {
        Some(Outcome::Win(Mark::X)) => 0,
        Some(Outcome::Draw) => 1,
        Some(Outcome::Win(Mark::O)) => 2,
        None => return score,
    };
    score[column] = score[column].saturating_add(1);
    score
}

/// Of two names for one seat, the greater is the later.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(u32, String)")]
pub(super) struct Name(
    /// How often it has been changed.
    pub u32,
    pub String,
);

impl Name {
    pub fn new(changes: u32, text: &str) -> Name {
        Name(changes, text.chars().take(MAX_NAME_CHARS).collect())
    }
}

impl From<(u32, String)> for Name {
    fn from((changes, text): (u32, String)) -> Name {
        Name::new(changes, &text)
    }
}

/// One round as a seat tells it. Every line of its transcript is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Message {
    pub game: Game,
    pub name: Name,
    /// Of the rounds before this one, which leave no other trace.
    pub score: Score,
    pub transcript: Transcript,
}

#[derive(Serialize, Deserialize)]
struct Written {
    version: u64,
    game: Game,
    name: Name,
    score: Score,
    said: String,
}

impl Message {
    pub fn read(text: &str) -> Result<Message, Fault> {
        if text.len() > MAX_MESSAGE_LENGTH {
            return Err(Fault::Unreadable);
        }
        Message::check(&serde_json::from_str(text).map_err(|_| Fault::Unreadable)?)
    }

    fn check(value: &Value) -> Result<Message, Fault> {
        match value["version"].as_u64() {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Fault::NewerRelease),
            _ => return Err(Fault::Unreadable),
        }
        let Written { game, name, score, said, .. } =
            Written::deserialize(value).map_err(|_| Fault::Unreadable)?;
        let transcript = Transcript::read(&said, game.layout()).ok_or(Fault::Unreadable)?;
        let message = Message { game, name, score, transcript };
        let is_legal = message.transcript.ends().all(|end| message.replay(end).is_some());
        if is_legal { Ok(message) } else { Err(Fault::IllegalMove) }
    }

    /// The round's number, counted from one.
    pub fn number(&self) -> u32 {
        self.score.iter().map(|&rounds| u32::from(rounds)).sum::<u32>() + 1
    }

    fn start(&self) -> Progress {
        Progress::new(self.game, if self.number() % 2 == 1 { Mark::X } else { Mark::O })
    }

    fn replay(&self, place: Place) -> Option<Progress> {
        let mut progress = self.start();
        for entry in self.transcript.line_to(place) {
            progress.apply(entry.by, entry.act)?;
        }
        Some(progress)
    }

    pub fn progress_at(&self, place: Place) -> Progress {
        self.replay(place).unwrap_or_else(|| self.start())
    }

    /// The round along the line that stands.
    pub fn progress(&self) -> Progress {
        self.progress_at(self.transcript.standing_end())
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let said = self.transcript.write(self.game.layout());
        let name = self.name.clone();
        Written { version: VERSION, game: self.game, name, score: self.score, said }.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Message, D::Error> {
        Message::check(&Value::deserialize(from)?).map_err(|_| de::Error::custom("bad message"))
    }
}
