//! Taking in a copy that this tab or another has stored.

use super::Party;
use crate::live::json::Json;
use crate::live::protocol::letter::{Ask, Letter, Name};
use crate::live::protocol::seat::Seat;
use crate::rules::Mark;

impl Party {
    /// Takes in whatever can be read of a stored copy with the same key.
    pub fn merge(&mut self, stored: &Json) {
        let Ok(own) = Letter::read(&stored["own"]) else { return };
        self.own.absorb_remarks(&own);
        if own.roster.compare(&self.own.roster).is_gt() {
            self.adopt(own.roster.clone());
        }
        if own.roster.compare(&self.own.roster).is_eq() {
            self.friend = self.friend.take().max(Name::read(&stored["friend"]));
        }
        if let Some(seat) = Seat::read(&stored["seat"]).filter(|_| self.counts(&own.roster)) {
            self.merge_seat(seat, stored["is_early"].as_bool() == Some(true));
        }
        self.reread();
    }

    /// Takes in a seat from a record of version 1, when only the host had a key, and says whether
    /// it could be read. The host keeps O for the guest, who asks for it ahead of any newcomer.
    pub fn merge_first_version(&mut self, stored: &Json) -> bool {
        let mark = if self.me == self.host { Mark::X } else { Mark::O };
        let Some(seat) = Seat::read(stored).filter(|seat| seat.mark == mark) else { return false };
        let (mut own, friend) = (Letter::new(), Name::read(&stored["friend"]));
        own.name = Name::read(&stored["record"]["name"]).unwrap_or_default();
        own.is_reserved = mark == Mark::X && friend.is_some();
        own.ask =
            (mark == Mark::O).then_some(Ask { at: 0, claim: None, after: 0, is_declined: false });
        self.own.absorb_remarks(&own);
        if self.counts(&own.roster) {
            self.friend = self.friend.take().or(friend);
            self.merge_seat(seat, true);
        }
        true
    }

    fn merge_seat(&mut self, stored: Seat, is_early: bool) {
        if let Some(seat) = &mut self.seat {
            return seat.merge(&stored);
        }
        self.seat = Some(stored);
        self.is_early = is_early && (self.own.roster.len() == 0 || self.mark().is_none());
    }
}
