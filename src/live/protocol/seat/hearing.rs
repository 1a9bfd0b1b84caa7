//! What a seat lets into its record: all that its own devices say, and what the friend says for
//! themselves.

use super::Seat;
use crate::live::protocol::message::{Message, Score, counting};
use crate::live::protocol::transcript::{Entry, MAX_ENTRIES};
use crate::state::live::{Act, Fault, Proposal};

impl Seat {
    pub(super) fn hear_self(&mut self, message: &Message) {
        self.record.name = self.record.name.clone().max(message.name.clone());
        self.believe(message);
    }

    pub(super) fn hear_friend(&mut self, message: Message) -> Result<(), Fault> {
        let is_believed = self.is_fresh() || self.bears_out(&message)?;
        self.friend = self.friend.take().max(Some(message.name.clone()));
        if is_believed {
            self.believe_friend(&message);
        } else {
            self.hold(message);
        }
        Ok(())
    }

    /// Keeps the later of this message and the one already held.
    pub(super) fn hold(&mut self, message: Message) {
        let age = |message: &Message| (message.number(), message.transcript.len(), message.score);
        if self.held.as_ref().is_none_or(|held| age(held) < age(&message)) {
            self.held = Some(message);
        }
    }

    pub(super) fn retry_held(&mut self) {
        let Some(held) = self.held.take() else { return };
        let mut next = self.clone();
        if next.hear_friend(held).is_ok() && next.record.transcript.len() <= MAX_ENTRIES {
            *self = next;
        }
    }

    fn believe(&mut self, message: &Message) {
        if message.number() > self.record.number() {
            self.start_round(message.score);
        }
        if message.number() == self.record.number() {
            // Scores differ only if two devices each ended the last round their own way.
            self.record.score = self.record.score.max(message.score);
            self.record.transcript.add_all(&message.transcript);
        }
    }

    /// Believes the message, and agrees if it crossed an equal proposal of this seat.
    fn believe_friend(&mut self, message: &Message) {
        let Some(wish) = self.shared_wish(message) else { return self.believe(message) };
        let known = self.record.transcript.len();
        self.believe(message);
        let places = self.record.transcript.add_all(&message.transcript);
        let after = places[message.transcript.standing_end()];
        match wish {
            // A proposal that was heard before has crossed nothing.
            _ if after <= known => {}
            Proposal::Draw => {
                self.record.transcript.add(Entry { after, by: self.mark, act: Act::Accept });
            }
            Proposal::Rematch => {
                self.start_round(counting(self.record.score, message.progress().outcome()));
            }
            Proposal::Undo => {}
        }
    }

    /// What both seats are asking for, if they ask it of the same round.
    fn shared_wish(&self, message: &Message) -> Option<Proposal> {
        let mine = self.record.progress();
        let wish = mine.asked_by(self.mark)?;
        let theirs = message.progress();
        let is_alike = match wish {
            Proposal::Rematch => mine.outcome() == theirs.outcome(),
            Proposal::Undo | Proposal::Draw => mine.round == theirs.round,
        };
        let is_shared = theirs.asked_by(self.mark.other()) == Some(wish);
        (is_shared && is_alike && message.score == self.record.score).then_some(wish)
    }

    /// Whether the record holds all that the friend's message says of this seat. It is a fault if
    /// no other device of this seat could explain the difference.
    fn bears_out(&self, message: &Message) -> Result<bool, Fault> {
        let record = &self.record;
        if message.number() < record.number() {
            return Ok(true);
        }
        if message.number() > record.number() {
            let speaks_for_me = message.transcript.entries().any(|(_, said)| said.by == self.mark);
            return Ok(!speaks_for_me && self.rematch_scores().contains(&message.score));
        }
        if !differ_by_a_round_at_most(record.score, message.score) {
            return Err(Fault::RewrittenHistory);
        }

        let known = record.transcript.len();
        let mut both = record.transcript.clone();
        both.add_all(&message.transcript);
        let Some((unsaid, _)) = both.since(known).find(|(_, entry)| entry.by == self.mark) else {
            return Ok(message.score == record.score || self.offered.contains(&message.score));
        };
        // Changing a move is what two devices do. Keeping this seat's answer to it is not.
        let is_changed = |entry: &Entry| {
            let mut seen = record.transcript.entries().map(|(_, seen)| seen);
            let is_new = seen.clone().all(|seen| seen != *entry);
            is_new && seen.any(|seen| seen.is_move() && seen.after == entry.after)
        };
        let line = both.line_to(unsaid);
        let mut their_moves = line.iter().filter(|entry| entry.by != self.mark && entry.is_move());
        if their_moves.any(is_changed) { Err(Fault::RewrittenHistory) } else { Ok(false) }
    }
}

fn differ_by_a_round_at_most(one: Score, other: Score) -> bool {
    let gains = one.iter().zip(other).map(|(one, other)| u32::from(one.saturating_sub(other)));
    gains.sum::<u32>() <= 1
}
