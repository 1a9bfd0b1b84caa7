//! What a letter changes, according to who wrote it.

use std::cmp::Ordering;

use super::Party;
use crate::live::protocol::letter::{Ask, Letter};
use crate::live::protocol::message::Message;
use crate::live::protocol::roster::{Notary, Roster};
use crate::live::protocol::seat::Seat;
use crate::rules::Mark;
use crate::state::live::Fault;

/// How many letters are kept, in memory, of people who hold no seat.
const MAX_ASKERS: usize = 8;

impl Party {
    /// `from` is the key that signed it. Only a player's letter is ever at fault.
    pub fn receive(&mut self, from: &str, text: &str, notary: &impl Notary) -> Result<(), Fault> {
        let letter = match Letter::parse(text) {
            Ok(letter) => letter,
            Err(fault) => return self.seat_of(from).map_or(Ok(()), |_| Err(fault)),
        };
        let is_ahead = letter.roster.compare(&self.own.roster).is_gt();
        if is_ahead && !letter.roster.is_valid(&self.host, notary) {
            return Ok(());
        }
        if from == self.me {
            self.own.absorb_remarks(&letter);
        }
        let is_adopted = is_ahead && (from == self.me || !self.awaits_own_word(&letter.roster));
        if is_adopted {
            self.adopt(letter.roster.clone());
        }
        self.remember(from, &letter);
        let result = self.hear(from, &letter);
        if is_adopted || self.seat.is_none() {
            self.reread();
        }
        result
    }

    /// Whether another device of this seat made the last grant. The round is then taken from that
    /// device, and not on trust from the friend.
    fn awaits_own_word(&self, roster: &Roster) -> bool {
        let is_grantor =
            roster.grantor().and_then(|seat| roster.holder(seat, &self.host)) == Some(&self.me);
        is_grantor && self.seat.is_some() && !(self.is_early && roster.is_original())
    }

    /// Under another roster the round starts from what its holders say, so that nothing lingers
    /// which only a former holder knew.
    pub(super) fn adopt(&mut self, roster: Roster) {
        if !self.is_early || !roster.is_original() {
            (self.seat, self.friend) = (None, None);
        }
        self.own.roster.adopt(roster);
        self.is_early = self.seat.is_some() && self.mark().is_none();
    }

    fn remember(&mut self, from: &str, letter: &Letter) {
        match self.heard.iter_mut().find(|(key, _)| key == from) {
            Some((_, known)) => known.absorb(letter),
            None => self.heard.push((from.into(), letter.clone())),
        }
        let is_seated =
            |key: &str| key == self.me || key == self.host || self.seat_of(key).is_some();
        let is_asking =
            |(key, letter): &(String, Letter)| letter.ask.is_some_and(|ask| self.is_open(ask, key));
        let others = self.heard.iter().enumerate().filter(|(_, (key, _))| !is_seated(key));
        if others.clone().count() > MAX_ASKERS
            && let Some((least, _)) = others.min_by_key(|(_, other)| is_asking(other))
        {
            self.heard.remove(least);
        }
    }

    /// Whether what was said under a roster is part of the round as it is now.
    pub(super) fn counts(&self, roster: &Roster) -> bool {
        roster.compare(&self.own.roster) == Ordering::Equal
            || (roster.len() == 0 && self.own.roster.is_original())
    }

    fn hear(&mut self, from: &str, letter: &Letter) -> Result<(), Fault> {
        if let Some(ask) = self.own.ask
            && let Some(claimed) = ask.claim
            && letter.has_declined(ask.number(&self.me))
            && self.holder(claimed.other()) == Some(from)
        {
            self.own.ask = Some(Ask { is_declined: true, ..ask });
        }
        let counts = self.counts(&letter.roster);
        let Some(seat) = &mut self.seat else { return Ok(()) };
        // A host hears a guest only once they are seated.
        let is_friend = self.own.roster.holder(seat.mark.other(), &self.host) == Some(from);
        if is_friend && self.friend.as_ref().is_none_or(|known| *known < letter.name) {
            self.friend = Some(letter.name.clone());
        }
        match &letter.message {
            Some(message) if counts && from == self.me => seat.receive(seat.mark, message),
            Some(message) if counts && is_friend => seat.receive(seat.mark.other(), message),
            _ => Ok(()),
        }
    }

    /// Goes over the holders' letters again, now that the seats have changed.
    pub(super) fn reread(&mut self) {
        if self.seat.is_none()
            && let Some(mark) = self.seat_of(&self.me)
        {
            self.seat = self.overheard().map(|round| Seat::taking_over(mark, round));
            self.is_early = self.own.roster.len() == 0;
        }
        for (key, letter) in self.heard.clone() {
            _ = self.hear(&key, &letter);
        }
    }

    /// The round as the holders of both seats tell it.
    pub(super) fn overheard(&self) -> Option<Message> {
        let mut round: Option<Message> = None;
        for seat in Mark::BOTH {
            let letter = self.holder(seat).and_then(|key| self.letter_of(key));
            if let Some(message) =
                letter.filter(|it| self.counts(&it.roster)).and_then(|it| it.message.as_ref())
            {
                round.get_or_insert_with(|| message.clone()).absorb(message);
            }
        }
        round
    }
}
