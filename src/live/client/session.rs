//! One game that is followed: keeps its record, the storage and each relay in step.

use super::device::Device;
use super::event::{self, Event, Sealed};
use super::record::Record;
use super::relay::Pending;
use super::time::{LIFETIME, MINUTE, SECOND, Time};
use crate::live::protocol::Notary;
use crate::state::live::{Fault, Footing, LiveTable};

/// Relays refuse events from the future, and a phone's clock may be fast.
const BACKDATING: Time = 120 * MINUTE;
/// How long to wait before sending a name that is being typed, or what another tab is sending.
const QUIET: Time = 3 * SECOND / 2;
/// After so many events from people with no seat, only the players are listened to for a while.
const MAX_KNOCKS: usize = 40;
const DOOR_SHUT: Time = 10 * MINUTE;
const MAX_SEEN: usize = 64;

/// What a relay has of this browser's.
#[derive(Clone, Copy, Default)]
struct Holding {
    /// Of its latest event. The next must be higher, whatever the clock says now.
    created_at: u64,
    is_current: bool,
}

pub struct Session {
    pub record: Record,
    /// As of the last change.
    pub table: LiveTable,
    letter: String,
    /// The record as it was when it was last stored, or taken from storage.
    kept: String,
    copies: Vec<Holding>,
    /// The last event signed here, so that relays which agree on the time get the same one.
    sealed: Option<Sealed>,
    /// The ids of own events that say all that the letter does.
    covering: Vec<String>,
    /// The ids of others' events, which every relay repeats.
    seen: Vec<String>,
    knocks: usize,
    pub door_opens_at: Option<Time>,
    pub quiet_until: Option<Time>,
    /// Whether some relay has told all that it has of the game.
    pub is_caught_up: bool,
    /// Whether another tab has removed it from storage.
    pub is_forgotten: bool,
    /// Whether the player has removed it, and it is followed only until the friend has been told.
    pub is_leaving: bool,
    /// The claim that the player has accepted, until the relays have said all that they have.
    pub accepted: Option<u32>,
    /// The last, which the page is told of once the game is open.
    pub fault: Option<Fault>,
    can_save: bool,
}

impl Session {
    pub fn new(record: Record, relay_count: usize, device: &impl Device) -> Session {
        let mut session = Session {
            table: record.party.table(String::new()),
            letter: String::new(),
            kept: if record.is_stored() { record.text() } else { String::new() },
            record,
            copies: vec![Holding::default(); relay_count],
            sealed: None,
            covering: Vec::new(),
            seen: Vec::new(),
            knocks: 0,
            door_opens_at: None,
            quiet_until: None,
            is_caught_up: false,
            is_forgotten: false,
            is_leaving: false,
            accepted: None,
            fault: None,
            can_save: true,
        };
        session.settle(device.now(), device);
        session
    }

    pub fn keep_quiet(&mut self, device: &impl Device) {
        self.quiet_until = Some(device.uptime() + QUIET);
    }

    /// Takes in what other tabs have stored.
    pub fn refresh(&mut self, device: &impl Device) {
        let (was_stored, secret) = (self.record.is_stored(), self.record.keys.secret);
        if self.record.refresh(device) != Ok(true) {
            return;
        }
        self.is_forgotten = was_stored && self.record.is_gone();
        if secret != self.record.keys.secret {
            self.listen_afresh();
        }
        self.kept = self.record.text();
        if !self.is_forgotten && self.record.is_ahead_of_storage() {
            self.kept.clear();
        }
        let letter = self.letter.clone();
        self.settle(0, device);
        if letter != self.letter {
            self.keep_quiet(device);
        }
    }

    /// Under a new key, everything has to be heard again.
    fn listen_afresh(&mut self) {
        self.seen.clear();
        self.copies.fill(Holding::default());
    }

    /// Call it after any change to the record, with the time of the change. Storage is written
    /// before this returns, and so before anything is sent.
    pub fn settle(&mut self, at: Time, device: &impl Device) {
        let Session { record, table, accepted, .. } = self;
        let letter = record.party.letter();
        if letter != self.letter {
            (self.letter, self.sealed) = (letter, None);
            self.covering.clear();
            self.copies.iter_mut().for_each(|copy| copy.is_current = false);
        }
        let before = std::mem::replace(table, record.party.table(record.name.clone()));
        if record.changed_at == 0
            || before.round != table.round
            || before.awaits_guest() != table.awaits_guest()
        {
            // The lesser, as the clock may have been fast.
            record.changed_at = record.changed_at.max(at).min(device.now());
        }
        table.changed_at = record.changed_at;
        table.is_unsent = record.party.has_stake() && record.sent != self.letter;
        table.is_unseen =
            table.mark.is_some() && table.round.is_over() && record.seen < table.round.number;
        table.claim.take_if(|(number, _)| *accepted == Some(*number));
        table.footing = match table.footing {
            Footing::Inviting if record.invitation.has_expired(device.now()) => Footing::Expired,
            Footing::Open | Footing::Watching if !self.is_caught_up => Footing::Arriving,
            footing => footing,
        };
        let text = record.text();
        if record.party.has_stake() && !self.is_forgotten && text != self.kept {
            let is_saved = record.save(device).is_ok();
            self.fault = (self.can_save && !is_saved).then_some(Fault::CannotSave).or(self.fault);
            (self.can_save, self.kept) = (is_saved, text);
        }
    }

    /// For a game that is opened or played in, though it was forgotten or couldn't be saved.
    pub fn save_again(&mut self, device: &impl Device) {
        if !self.can_save || !self.record.is_stored() {
            (self.kept, self.can_save, self.is_forgotten) = (String::new(), true, false);
        }
        self.settle(device.now(), device);
    }

    pub fn note_seen(&mut self, device: &impl Device) {
        if self.table.is_unseen {
            self.record.seen = self.table.round.number;
            self.settle(0, device);
        }
    }

    /// Gives the seat away, if the player has said so.
    pub fn grant(&mut self, device: &impl Device) {
        if let Some(claim) = self.accepted.take() {
            self.refresh(device);
            self.record.party.rule(claim, true, device.now(), &self.record.keys);
            self.settle(device.now(), device);
        }
    }

    pub fn admit(&mut self, device: &impl Device) {
        self.record.party.admit(&self.record.keys);
        self.settle(device.now(), device);
    }

    /// The relay may have lost the game while it was out of reach.
    pub fn distrust(&mut self, relay: usize) {
        self.copies[relay] = Holding::default();
    }

    pub fn hear(&mut self, relay: usize, event: &Event, device: &impl Device) {
        let is_own = event.author == self.record.keys.key();
        let is_known = if is_own { &self.covering } else { &self.seen }.contains(&event.id);
        let mut is_readable = true;
        if !is_known {
            let Some(letter) = event.open(&self.record.keys) else { return };
            let result = self.record.party.receive(event.author, &letter, &self.record.keys);
            if self.record.follow_seat().is_some() {
                self.listen_afresh();
                return self.hear(relay, event, device);
            }
            is_readable = matches!(result, Ok(()) | Err(Fault::Overruled));
            if !self.seen.contains(&event.id) {
                self.fault = result.err().or(self.fault);
                self.note(event, device);
            }
            self.settle(event.created_at.saturating_mul(SECOND).saturating_add(BACKDATING), device);
            if is_own && self.record.party.is_covered_by(&letter) {
                self.covering.push(event.id.clone());
            }
        }
        if is_own && event.created_at >= self.copies[relay].created_at {
            self.note_copy(relay, &event.id, event.created_at, device);
            // Two releases that answered each other's unreadable events would never stop.
            self.copies[relay].is_current |= !is_readable;
        }
    }

    fn note(&mut self, event: &Event, device: &impl Device) {
        if self.seen.len() == MAX_SEEN {
            self.seen.remove(0);
        }
        self.seen.push(event.id.clone());
        let party = &self.record.party;
        self.knocks +=
            usize::from(event.author != self.record.keys.key() && !party.is_granted(event.author));
        if self.knocks > MAX_KNOCKS {
            (self.knocks, self.door_opens_at) = (0, Some(device.uptime() + DOOR_SHUT));
        }
    }

    /// Says whether a refusal is the relay's own doing, and not that another tab got in first.
    pub fn hear_verdict(
        &mut self,
        relay: usize,
        event: &Pending,
        is_accepted: bool,
        device: &impl Device,
    ) -> bool {
        let is_latest = event.created_at > self.copies[relay].created_at;
        if is_accepted && is_latest {
            self.note_copy(relay, &event.id, event.created_at, device);
        }
        is_latest
    }

    fn note_copy(&mut self, relay: usize, id: &str, created_at: u64, device: &impl Device) {
        let is_current = self.covering.iter().any(|covering| covering == id);
        self.copies[relay] = Holding { created_at, is_current };
        if is_current && self.record.sent != self.letter {
            self.record.sent.clone_from(&self.letter);
            self.settle(0, device);
        }
    }

    pub fn is_listed(&self) -> bool {
        self.record.party.has_stake() && !self.is_leaving
    }

    pub fn is_lacking_at(&self, relay: usize) -> bool {
        self.record.party.has_stake() && !self.copies[relay].is_current
    }

    /// Whether nothing has happened for as long as relays keep a letter.
    pub fn is_dormant(&self, now: Time) -> bool {
        !self.table.is_unsent && self.record.changed_at + LIFETIME < now
    }

    /// The letter as an event that this relay will take for the latest.
    pub fn seal(&mut self, relay: usize, device: &impl Device) -> Option<&Sealed> {
        let by_clock = device.now().saturating_sub(BACKDATING) / SECOND;
        let created_at = by_clock.max(self.copies[relay].created_at.saturating_add(1));
        if self.sealed.as_ref().is_none_or(|sealed| sealed.created_at != created_at) {
            let sealed = event::seal(&self.letter, created_at, &self.record.keys, device)?;
            if self.covering.len() == MAX_SEEN {
                self.covering.remove(0);
            }
            self.covering.push(sealed.id.clone());
            self.sealed = Some(sealed);
        }
        self.sealed.as_ref()
    }
}
