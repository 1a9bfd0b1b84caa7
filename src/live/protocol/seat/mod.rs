//! One seat's record of the play.

mod hearing;

use serde::Serialize;

use super::message::{Message, Score, counting, read_score};
use super::transcript::{Entry, MAX_ENTRIES, Word};
use crate::live::json::{self, Json};
use crate::rules::{Game, Mark, Start};
use crate::state::Ending;
use crate::state::live::{Act, Answer, Fault, LiveRound, Proposal};

/// Past this many entries a round has room only for what brings it nearer to its end.
const MAX_ENTRIES_FOR_TALK: usize = 360;
/// Likewise, as to propose an opening takes many more bytes than any other word.
const MAX_BYTES_FOR_TALK: usize = 4_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Seat {
    pub(super) mark: Mark,
    /// All that either seat is known to have said in the round.
    record: Message,
    /// The scores and the starts at which this seat asked for the present round.
    offered: Vec<(Score, Start)>,
    /// A message that gives this seat words which it has no record of. Another of its devices may
    /// have said them, so the message waits until that device is heard from.
    held: Option<Message>,
}

impl Seat {
    pub fn new(game: Game, mark: Mark) -> Seat {
        Seat::taking_over(mark, Message::new(game.into(), [0; 3]))
    }

    /// A seat that starts from a round which it takes on trust.
    pub(super) fn taking_over(mark: Mark, record: Message) -> Seat {
        Seat { mark, record, offered: Vec::new(), held: None }
    }

    /// As it was stored.
    pub fn read(json: &Json) -> Option<Seat> {
        let record = Message::read(&json["record"]).ok()?;
        // A record of version 1 has only the scores.
        let offer = |offer: &Json| {
            let score = read_score(offer).or_else(|| read_score(&offer[0]))?;
            Some((score, offer[1].as_str().and_then(Start::from_name).unwrap_or(record.start)))
        };
        Some(Seat {
            mark: json::named(&json["mark"])?,
            offered: json::list(&json["offered"], offer)?,
            held: Message::read(&json["held"]).ok(),
            record,
        })
    }

    pub(super) fn is_beyond_version_2(&self) -> bool {
        self.record.is_beyond_version_2()
    }

    /// From now on this seat repeats the whole round so far, for a friend on a new browser.
    pub(super) fn hand_over(&mut self) {
        (self.record.handed, self.held) = (self.record.transcript.len(), None);
    }

    /// Begins the round again in another game or from another opening.
    pub(super) fn switch_to(&mut self, start: Start) {
        if start != self.record.start {
            let switches = self.record.switches.saturating_add(1);
            self.record = Message { switches, ..Message::new(start, self.record.score) };
        }
    }

    /// An act that doesn't apply is ignored.
    pub fn act(&mut self, act: Act) -> Result<(), Fault> {
        let after = self.record.transcript.standing_end();
        let mut progress = self.record.progress_at(after);
        let asked = progress.asked_by(self.mark.other());
        let word = match act {
            Act::Play(mv) => Word::Play(mv),
            Act::Resign => Word::Resign,
            Act::Leave => Word::Leave,
            Act::Propose(wish) if asked != Some(wish) || wish == Proposal::Undo => {
                Word::Propose(wish)
            }
            Act::Answer(wish, _) if asked != Some(wish) => return Ok(()),
            Act::Answer(_, false) => Word::Decline,
            Act::Propose(wish) | Act::Answer(wish, true) => match (wish, progress.outcome()) {
                (Proposal::Rematch(start), outcome @ Some(_)) => {
                    self.start_round(counting(self.record.score, outcome), start);
                    self.retry_held();
                    return Ok(());
                }
                (Proposal::Rematch(start), None)
                    if progress.played() == 0 && start != self.record.start =>
                {
                    self.switch_to(start);
                    return Ok(());
                }
                (Proposal::Draw, _) => Word::Agree,
                _ => Word::Accept,
            },
        };
        let is_talk =
            matches!(word, Word::Propose(_) | Word::Leave) && progress.outcome().is_none();
        let Message { transcript, start, .. } = &self.record;
        let is_wordy = || {
            transcript.len() >= MAX_ENTRIES_FOR_TALK
                || transcript.write(*start).len() >= MAX_BYTES_FOR_TALK
        };
        if transcript.len() >= MAX_ENTRIES || (is_talk && is_wordy()) {
            return Err(Fault::TooManyQuestions);
        }
        if progress.apply(self.mark, word).is_some() {
            self.record.transcript.add(Entry { after, by: self.mark, word });
        }
        self.retry_held();
        Ok(())
    }

    /// `from` is the seat whose key signed the message: this one if it comes from another tab or
    /// device. After a fault other than [`Fault::Overruled`] the round is as it was.
    pub fn receive(&mut self, from: Mark, message: &Message) -> Result<(), Fault> {
        let before = self.record.clone();
        if from == self.mark {
            self.believe(message);
        } else {
            self.hear_friend(message)?;
        }
        self.retry_held();
        if self.has_overruled(&before) { Err(Fault::Overruled) } else { Ok(()) }
    }

    /// All that this seat has to say.
    pub fn message(&self) -> Message {
        let transcript = self.record.transcript.said_by(self.mark, self.record.handed);
        Message { transcript, ..self.record }
    }

    /// Takes in another tab's stored copy of the same seat.
    pub fn merge(&mut self, other: &Seat) {
        if other.mark != self.mark {
            return;
        }
        self.believe(&other.record);
        if other.record.number() == self.record.number() {
            self.offered.retain(|offer| !other.offered.contains(offer));
            self.offered.extend(&other.offered);
        }
        if let Some(held) = &other.held {
            self.hold(held);
        }
        self.retry_held();
    }

    pub fn round(&self) -> LiveRound {
        let (mark, transcript) = (self.mark, &self.record.transcript);
        let end = transcript.standing_end();
        let progress = self.record.progress_at(end);
        let dropped = transcript.dropped_since(mark, end);
        let answered = progress.answered[mark].map(|(proposal, asker, answer)| {
            let lost_move = dropped.iter().any(|entry| entry.by == mark && entry.is_move());
            let came_first = lost_move && progress.ending == Some(Ending::Agreed) && asker == mark;
            (proposal, asker, if came_first { Answer::AcceptedFirst } else { answer })
        });
        let crossed = dropped.iter().find_map(|entry| match entry.word {
            Word::Propose(proposal) if entry.by == mark => Some((proposal, mark, Answer::Lapsed)),
            _ => None,
        });
        let friends_last = transcript.entries().rfind(|(_, entry)| entry.by != mark);
        LiveRound {
            answered: answered.or(crossed),
            has_friend_left: friends_last.is_some_and(|(_, entry)| entry.word == Word::Leave),
            ..self.record.round(&progress)
        }
    }

    fn start_round(&mut self, score: Score, start: Start) {
        if Message::new(start, score).number() > self.record.number() {
            self.offered = self.offers();
        }
        self.record = Message::new(start, score);
    }

    /// The scores and the starts at which this seat has asked for the next round.
    fn offers(&self) -> Vec<(Score, Start)> {
        let record = &self.record;
        let offer = |(place, entry): (usize, Entry)| match entry.word {
            Word::Propose(Proposal::Rematch(start)) if entry.by == self.mark => {
                let outcome = record.progress_at(place).outcome()?;
                Some((counting(record.score, Some(outcome)), start))
            }
            _ => None,
        };
        record.transcript.entries().filter_map(offer).collect()
    }

    /// Whether a move or a resignation of this seat has given way to something else that it said.
    fn has_overruled(&self, before: &Message) -> bool {
        let [old, new] = [before, &self.record]
            .map(|record| record.transcript.line_to(record.transcript.standing_end()));
        let shared = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let is_mine = |entry: &&Entry| entry.by == self.mark;
        let mut dropped = old[shared..].iter().filter(is_mine);
        before.stage() == self.record.stage()
            && dropped.any(|entry| entry.is_move() || entry.word == Word::Resign)
            && new[shared..].iter().any(|entry| is_mine(&entry))
    }
}
