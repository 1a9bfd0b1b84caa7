//! One seat's record of a live game.

mod hearing;

use serde::{Deserialize, Serialize};

use super::message::{Message, Name, Score, counting};
use super::transcript::{Entry, MAX_ENTRIES, Transcript};
use crate::rules::{Game, Mark};
use crate::state::live::{Act, Fault, LiveRound, Proposal};

/// Past this many entries a round has room only for acts that bring it nearer to its end.
const MAX_ENTRIES_FOR_TALK: usize = 150;

/// One seat's whole knowledge of one live game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    mark: Mark,
    /// This seat's name, and all that either seat is known to have said in the round.
    record: Message,
    friend: Option<Name>,
    /// The scores at which this seat asked for the present round.
    offered: Vec<Score>,
    /// A message that gives this seat words which it has no record of. Another of its devices may
    /// have said them, so the message waits until that device is heard from.
    held: Option<Message>,
}

impl Seat {
    /// X hosts. A guest needs no message from the host to start.
    pub fn new(game: Game, mark: Mark, name: &str) -> Seat {
        let name = Name::new(0, name);
        let record = Message { game, name, score: [0; 3], transcript: Transcript::default() };
        Seat { mark, record, friend: None, offered: Vec::new(), held: None }
    }

    pub fn rename(&mut self, name: &str) {
        let name = Name::new(self.record.name.0.saturating_add(1), name);
        if name.1 != self.record.name.1 {
            self.record.name = name;
        }
    }

    /// Ignored if it doesn't apply.
    pub fn act(&mut self, act: Act) {
        let after = self.record.transcript.standing_end();
        let mut progress = self.record.progress_at(after);
        let asked = progress.asked_by(self.mark.other());
        let act = match act {
            Act::Propose(wish) if asked == Some(wish) && wish != Proposal::Undo => Act::Accept,
            act => act,
        };
        let room = match act {
            Act::Propose(Proposal::Undo | Proposal::Draw) | Act::Decline => MAX_ENTRIES_FOR_TALK,
            _ => MAX_ENTRIES,
        };
        let has_room = self.record.transcript.len() < room;
        if act == Act::Accept && asked == Some(Proposal::Rematch) {
            self.start_round(counting(self.record.score, progress.outcome()));
        } else if has_room && !self.is_fresh() && progress.apply(self.mark, act).is_some() {
            self.record.transcript.add(Entry { after, by: self.mark, act });
        }
        self.retry_held();
    }

    /// `from` is the mark whose key signed the message: this seat's own if it comes from another
    /// tab or device. A fault other than [`Fault::Overruled`] changes nothing.
    pub fn receive(&mut self, from: Mark, message: &str) -> Result<(), Fault> {
        let message = Message::read(message)?;
        if message.game != self.record.game {
            return Err(Fault::Unreadable);
        }
        let mut next = self.clone();
        if from == self.mark {
            next.hear_self(&message);
        } else {
            next.hear_friend(message)?;
        }
        if next.record.transcript.len() > MAX_ENTRIES {
            return Err(Fault::Unreadable);
        }
        next.retry_held();
        let is_overruled = self.is_overruled_in(&next.record);
        *self = next;
        if is_overruled { Err(Fault::Overruled) } else { Ok(()) }
    }

    /// All that this seat has to say. Publish it whenever it differs from the last one published.
    pub fn message(&self) -> String {
        let transcript = self.record.transcript.said_by(self.mark);
        serde_json::to_string(&Message { transcript, ..self.record.clone() }).unwrap_or_default()
    }

    /// Whether a message of this seat's own says all that [`Seat::message`] does.
    pub fn is_covered_by(&self, message: &str) -> bool {
        Message::read(message).is_ok_and(|record| {
            let mut reader = Seat { record: record.clone(), ..self.clone() };
            reader.receive(self.mark, &self.message()).is_ok() && reader.record == record
        })
    }

    /// Takes in another tab's stored copy of the same seat.
    pub fn merge(&mut self, other: &Seat) {
        if (other.mark, other.record.game) != (self.mark, self.record.game) {
            return;
        }
        let mut next = self.clone();
        next.hear_self(&other.record);
        next.friend = next.friend.max(other.friend.clone());
        if other.record.number() == next.record.number() {
            next.offered.retain(|score| !other.offered.contains(score));
            next.offered.extend(&other.offered);
        }
        if let Some(held) = &other.held {
            next.hold(held.clone());
        }
        if next.record.transcript.len() <= MAX_ENTRIES {
            next.retry_held();
            *self = next;
        }
    }

    pub fn round(&self) -> LiveRound {
        let progress = self.record.progress();
        let declined = progress.declined.filter(|&(_, asker)| asker == self.mark);
        LiveRound {
            game: self.record.game,
            mark: self.mark,
            first: progress.round.first(),
            moves: progress.round.notation(),
            ending: progress.ending,
            number: self.record.number(),
            score: counting(self.record.score, progress.outcome()).map(u32::from),
            friend: self.friend.clone().map(|name| name.1),
            proposal: progress.proposal,
            declined: declined.map(|(proposal, _)| proposal),
        }
    }

    /// Whether the guest's link has just been opened here, with nothing yet known of its game.
    fn is_fresh(&self) -> bool {
        let is_blank = self.record.number() == 1 && self.record.transcript.len() == 0;
        self.mark == Mark::O && self.friend.is_none() && is_blank
    }

    fn start_round(&mut self, score: Score) {
        self.offered = self.rematch_scores();
        self.record.score = score;
        self.record.transcript = Transcript::default();
    }

    /// The scores at which this seat has asked for the next round.
    fn rematch_scores(&self) -> Vec<Score> {
        let record = &self.record;
        let asks =
            |entry: Entry| (entry.by, entry.act) == (self.mark, Act::Propose(Proposal::Rematch));
        let places = record.transcript.entries().filter(|&(_, entry)| asks(entry));
        places.map(|(at, _)| counting(record.score, record.progress_at(at).outcome())).collect()
    }

    /// Whether a move or a resignation of this seat has given way to something else that it said.
    fn is_overruled_in(&self, next: &Message) -> bool {
        let [old, new] = [&self.record, next]
            .map(|record| record.transcript.line_to(record.transcript.standing_end()));
        let shared = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let is_mine = |entry: &&Entry| entry.by == self.mark;
        let mut dropped = old[shared..].iter().filter(is_mine);
        self.record.number() == next.number()
            && dropped.any(|entry| entry.is_move() || entry.act == Act::Resign)
            && new[shared..].iter().any(|entry| is_mine(&entry))
    }
}
