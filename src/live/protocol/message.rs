//! One round as a seat tells it, and the checks that need no record of the game.

use serde::{Serialize, Serializer};

use super::progress::Progress;
use super::transcript::{MAX_ENTRIES, Place, Transcript, Word};
use crate::live::json::Json;
use crate::rules::{Mark, Outcome, Start};
use crate::state::live::{Fault, LiveRound, Proposal};

/// X's wins, the draws and O's wins.
pub(super) type Score = [u16; 3];

pub(super) fn read_score(json: &Json) -> Option<Score> {
    Some([json[0].as_u16()?, json[1].as_u16()?, json[2].as_u16()?])
}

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

/// Every line of its transcript is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub(super) start: Start,
    /// Of the rounds before this one, which leave no other trace.
    pub(super) score: Score,
    pub(super) transcript: Transcript,
    /// How many entries there were when a seat last changed hands. Whoever said them, both seats
    /// repeat them.
    pub(super) handed: usize,
    /// How often this round has been begun again, in another game.
    pub(super) switches: u16,
}

#[derive(Serialize)]
struct Written {
    game: Start,
    score: Score,
    said: String,
    handed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    switches: Option<u16>,
}

impl Message {
    pub(super) fn new(start: Start, score: Score) -> Message {
        Message { start, score, transcript: Transcript::default(), handed: 0, switches: 0 }
    }

    pub fn read(json: &Json) -> Result<Message, Fault> {
        let shaped = || {
            let start = Start::from_name(json["game"].as_str()?)?;
            let transcript = Transcript::read(json["said"].as_str()?, start)?;
            let handed = json["handed"].as_usize().unwrap_or(0).min(transcript.len());
            let switches = json["switches"].as_u16().unwrap_or(0);
            Some(Message {
                start,
                score: read_score(&json["score"])?,
                transcript,
                handed,
                switches,
            })
        };
        let message = shaped().ok_or(Fault::Unreadable)?;
        let is_legal = message.transcript.ends().all(|end| message.replay(end).is_some());
        if is_legal { Ok(message) } else { Err(Fault::IllegalMove) }
    }

    /// The round's number, counted from one.
    pub(super) fn number(&self) -> u32 {
        self.score.iter().map(|&rounds| u32::from(rounds)).sum::<u32>() + 1
    }

    /// Of two rounds, the greater stands. Their games alone differ only if two devices of one seat
    /// each agreed to another.
    pub(super) fn stage(&self) -> (u32, u16, Start) {
        (self.number(), self.switches, self.start)
    }

    /// Whether it says anything that a letter of version 2 can't.
    pub(super) fn is_beyond_version_2(&self) -> bool {
        let is_fair =
            |word| matches!(word, Word::Propose(Proposal::Rematch(start)) if start.is_fair());
        self.switches > 0
            || self.start.is_fair()
            || self.transcript.entries().any(|(_, it)| is_fair(it.word))
    }

    /// Takes in all that `other` says, unless there is no room.
    pub(super) fn absorb(&mut self, other: &Message) {
        if other.stage() > self.stage() {
            *self = other.clone();
        } else if other.stage() == self.stage() {
            let mut both = self.transcript.clone();
            both.add_all(&other.transcript);
            if both.len() <= MAX_ENTRIES {
                // Scores differ only if two devices each ended the last round their own way.
                (self.score, self.transcript) = (self.score.max(other.score), both);
            }
        }
    }

    fn unplayed(&self) -> Progress {
        Progress::new(self.start, LiveRound::opener(self.number()))
    }

    fn replay(&self, place: Place) -> Option<Progress> {
        let mut progress = self.unplayed();
        for entry in self.transcript.line_to(place) {
            progress.apply(entry.by, entry.word)?;
        }
        Some(progress)
    }

    pub(super) fn progress_at(&self, place: Place) -> Progress {
        self.replay(place).unwrap_or_else(|| self.unplayed())
    }

    /// The round along the line that stands.
    pub(super) fn progress(&self) -> Progress {
        self.progress_at(self.transcript.standing_end())
    }

    /// The round as anyone may see it.
    pub(super) fn round(&self, progress: &Progress) -> LiveRound {
        LiveRound {
            start: self.start,
            moves: progress.round.notation(),
            ending: progress.ending,
            number: self.number(),
            score: counting(self.score, progress.outcome()).map(u32::from),
            next_start: progress.next_start,
            proposal: progress.proposal,
            answered: None,
            has_friend_left: false,
        }
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Message { start, score, handed, .. } = *self;
        let switches = Some(self.switches).filter(|&switches| switches > 0);
        Written { game: start, score, said: self.transcript.write(start), handed, switches }
            .serialize(to)
    }
}
