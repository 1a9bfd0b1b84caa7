//! What a seat lets into its record: all that its own devices say, and what the friend says for
//! themselves.

use super::Seat;
use crate::live::protocol::message::{Message, Score, counting};
use crate::live::protocol::transcript::{Entry, MAX_ENTRIES, Word};
use crate::state::live::{Fault, Proposal};

const MOVES_THAT_MAY_CROSS: usize = 2;

impl Seat {
    pub(super) fn hear_friend(&mut self, message: &Message) -> Result<(), Fault> {
        let verdict = self.bears_out(message);
        match verdict {
            Ok(true) => self.believe_friend(message),
            // With both seats on two devices, even what looks rewritten may yet be borne out.
            Ok(false) | Err(Fault::RewrittenHistory) => self.hold(message),
            Err(_) => {}
        }
        verdict.map(|_| ())
    }

    /// Keeps the later of this message and the one already held.
    pub(super) fn hold(&mut self, message: &Message) {
        let age = |message: &Message| (message.stage(), message.transcript.len(), message.score);
        if self.held.as_ref().is_none_or(|held| age(held) < age(message)) {
            self.held = Some(message.clone());
        }
    }

    pub(super) fn retry_held(&mut self) {
        if let Some(held) = self.held.take() {
            _ = self.hear_friend(&held);
        }
    }

    pub(super) fn believe(&mut self, message: &Message) {
        if message.stage() > self.record.stage() {
            self.start_round(message.score, message.start);
            self.record.switches = message.switches;
        }
        self.record.absorb(message);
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
                self.record.transcript.add(Entry { after, by: self.mark, word: Word::Agree });
            }
            Proposal::Rematch(start) => match message.progress().outcome() {
                None if message.progress().played() == 0 && start != message.start => {
                    self.switch_to(start)
                }
                None => {
                    _ = self.record.transcript.add(Entry {
                        after,
                        by: self.mark,
                        word: Word::Accept,
                    })
                }
                outcome => self.start_round(counting(self.record.score, outcome), start),
            },
            Proposal::Undo => {}
        }
    }

    /// What both seats are asking for, if they ask it of the same round.
    fn shared_wish(&self, message: &Message) -> Option<Proposal> {
        let mine = self.record.progress();
        let wish = mine.asked_by(self.mark)?;
        let theirs = message.progress();
        let is_alike = match wish {
            Proposal::Rematch(_) if mine.outcome().is_some() => mine.outcome() == theirs.outcome(),
            _ => mine.round == theirs.round,
        };
        let is_shared = theirs.asked_by(self.mark.other()) == Some(wish);
        let is_same_round =
            (message.score, message.start) == (self.record.score, self.record.start);
        (is_shared && is_alike && is_same_round).then_some(wish)
    }

    /// Whether the record holds all that the friend's message says of this seat. It is a fault if
    /// another device of this seat is an unlikely cause of the difference.
    fn bears_out(&self, message: &Message) -> Result<bool, Fault> {
        let record = &self.record;
        if message.stage() < record.stage() {
            return Ok(true);
        }
        if message.stage() > record.stage() {
            let offers =
                if message.number() > record.number() { &self.offers() } else { &self.offered };
            let speaks_for_me = message.transcript.entries().any(|(_, said)| said.by == self.mark);
            // The first moves may have crossed the change of game.
            let is_switch = message.switches > 0
                && message.score == record.score
                && record.progress().played() <= MOVES_THAT_MAY_CROSS;
            return Ok(
                !speaks_for_me && (is_switch || offers.contains(&(message.score, message.start)))
            );
        }
        if !differ_by_a_round_at_most(record.score, message.score) {
            return Err(Fault::RewrittenHistory);
        }

        let known = record.transcript.len();
        let mut both = record.transcript.clone();
        both.add_all(&message.transcript);
        if both.len() >= MAX_ENTRIES {
            return Err(Fault::Unreadable);
        }
        let Some((unsaid, answer)) = both.since(known).find(|(_, entry)| entry.by == self.mark)
        else {
            return Ok(message.score == record.score
                || self.offered.contains(&(message.score, message.start)));
        };
        // Changing a move is what two devices do. Keeping this seat's answer to it is not.
        let is_changed = |entry: &Entry| {
            let mut seen = record.transcript.entries().map(|(_, seen)| seen);
            let is_new = seen.clone().all(|seen| seen != *entry);
            is_new && seen.any(|seen| seen.is_move() && seen.after == entry.after)
        };
        let line = both.line_to(unsaid);
        let mut their_moves = line.iter().filter(|entry| entry.by != self.mark && entry.is_move());
        let is_kept = record
            .transcript
            .entries()
            .any(|(_, seen)| (seen.by, seen.word) == (answer.by, answer.word));
        if is_kept && their_moves.any(is_changed) {
            Err(Fault::RewrittenHistory)
        } else {
            Ok(false)
        }
    }
}

fn differ_by_a_round_at_most(one: Score, other: Score) -> bool {
    let gains = one.iter().zip(other).map(|(one, other)| u32::from(one.saturating_sub(other)));
    gains.sum::<u32>() <= 1
}
