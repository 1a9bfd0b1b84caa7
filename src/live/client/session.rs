//! The open game: keeps its seat, the storage, the page and every relay up to date with each other.

use super::device::{Device, Effect, Input};
use super::event::{self, Event, Frame};
use super::keys::Keys;
use super::record::Record;
use super::relay::{Health, Relay};
use super::time::{SECOND, Time};
use crate::rules::Mark;
use crate::state::live::{Connection, Fault, LiveTable, Order, Report};

/// Relays refuse events from the future, and a phone's clock may be fast.
const BACKDATING: Time = 2 * 60 * 60 * SECOND;

pub struct Session {
    record: Record,
    keys: Keys,
    relays: Vec<Relay>,
    /// The last event signed here and its frame, so that every relay is given the same one.
    outgoing: Option<(Event, String)>,
    /// What the page was last told.
    shown: Option<LiveTable>,
    /// What it is yet to be told, after the table.
    faults: Vec<Fault>,
    /// Every relay repeats a faulty event, and the player is told once.
    faulty_id: String,
    can_save: bool,
}

impl Session {
    pub fn new(record: Record, relay_count: usize) -> Result<Session, Fault> {
        let Record { invitation, host_secret, .. } = &record;
        let keys = Keys::new(invitation.host, &invitation.secret, host_secret.as_ref());
        Ok(Session {
            keys: keys.ok_or(Fault::BadInvitation)?,
            record,
            relays: (0..relay_count).map(Relay::new).collect(),
            outgoing: None,
            shown: None,
            faults: Vec::new(),
            faulty_id: String::new(),
            can_save: true,
        })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn start(&mut self, device: &impl Device, effects: &mut Vec<Effect>) {
        self.record.make_room(device);
        self.take_in_stored(device);
        self.save(device);
        self.handle(Input::Woke, device, effects);
    }

    /// Storage is written before this returns, and so before any effect is carried out.
    pub fn handle(&mut self, input: Input, device: &impl Device, effects: &mut Vec<Effect>) {
        let is_stored_behind = self.take_in_stored(device);
        let before = self.record.clone();
        self.take(input, device.now(), effects);
        self.publish(device, effects);
        if is_stored_behind || self.record != before {
            self.save(device);
        }
        self.report(effects);
        if let Some(deadline) = self.relays.iter().filter_map(|relay| relay.deadline).min() {
            effects.push(Effect::Alarm(deadline.saturating_sub(device.now())));
        }
    }

    fn take(&mut self, input: Input, now: Time, effects: &mut Vec<Effect>) {
        let relays = self.relays.iter_mut();
        match input {
            Input::Order(Order::Act(act)) => {
                self.record.seat.act(act);
                // Even an act that doesn't apply is answered.
                self.shown = None;
            }
            Input::Opened(index) => {
                effects.push(Effect::Send(index, event::subscription(&self.keys)))
            }
            Input::Heard(index, text) => effects.extend(self.hear(index, &text, now)),
            Input::Closed(index) => {
                effects.extend(self.relays.get_mut(index).map(|relay| relay.disconnect(now)));
            }
            Input::Alarm => effects.extend(relays.filter_map(|relay| relay.check_deadline(now))),
            Input::Woke => effects.extend(relays.map(|relay| relay.connect_afresh(now))),
            Input::Stored | Input::Order(_) => {}
        }
    }

    fn hear(&mut self, index: usize, text: &str, now: Time) -> Option<Effect> {
        let relay = self.relays.get_mut(index)?;
        match event::read(text, &self.keys)? {
            Frame::Closed => return Some(relay.disconnect(now)),
            Frame::CaughtUp => relay.catch_up(),
            Frame::Verdict { id, is_accepted } => {
                let accepted = relay.hear_verdict(&id, is_accepted, now)?;
                if !self.record.is_sent() {
                    self.record.sent = accepted;
                }
            }
            Frame::Event(event) => {
                let was_read = self.receive(&event);
                if event.author == self.record.mark() {
                    self.record.created_at = self.record.created_at.max(event.created_at);
                    // Two releases that answered each other's unreadable events would never stop.
                    if was_read {
                        self.hear_own(index, &event);
                    }
                }
            }
        }
        None
    }

    fn receive(&mut self, event: &Event) -> bool {
        let message = event.message.as_deref().ok_or(Fault::Unreadable);
        let result = message.and_then(|message| self.record.seat.receive(event.author, message));
        if let Err(fault) = result
            && self.faulty_id != event.id
        {
            self.faulty_id.clone_from(&event.id);
            self.faults.push(fault);
        }
        matches!(result, Ok(()) | Err(Fault::Overruled))
    }

    /// The event may be from this page, an earlier visit or another device.
    fn hear_own(&mut self, index: usize, event: &Event) {
        self.outgoing.take_if(|(own, _)| own.id != event.id && own.created_at <= event.created_at);
        let seat = &self.record.seat;
        let covers = event.message.as_ref().is_some_and(|message| seat.is_covered_by(message));
        if covers {
            self.record.sent = seat.message();
        }
        self.relays[index].hear_own(event, covers.then(|| seat.message()));
    }

    fn publish(&mut self, device: &impl Device, effects: &mut Vec<Effect>) {
        let (message, now) = (self.record.seat.message(), device.now());
        self.outgoing.take_if(|(event, _)| event.message.as_ref() != Some(&message));
        for relay in self.relays.iter_mut().filter(|relay| relay.lacks(&message)) {
            if self.outgoing.is_none() {
                let by_clock = now.saturating_sub(BACKDATING) / SECOND;
                let created_at = by_clock.max(self.record.created_at.saturating_add(1));
                self.record.created_at = created_at;
                self.outgoing =
                    event::seal(&message, self.record.mark(), created_at, &self.keys, device);
            }
            if let Some((event, frame)) = &self.outgoing {
                effects.push(relay.publish(event, frame, now));
            }
        }
    }

    /// Returns whether another tab has written over something that this one had said.
    fn take_in_stored(&mut self, device: &impl Device) -> bool {
        let stored = Record::load(device, &self.record.invitation).ok().flatten();
        stored.filter(|stored| stored.mark() == self.record.mark()).is_some_and(|stored| {
            self.record.merge(&stored);
            !self.record.seat.is_covered_by(&stored.seat.message())
        })
    }

    fn save(&mut self, device: &impl Device) {
        let is_saved = self.record.save(device, device.now()).is_ok();
        if self.can_save && !is_saved {
            self.faults.push(Fault::CannotSave);
        }
        self.can_save = is_saved;
    }

    fn report(&mut self, effects: &mut Vec<Effect>) {
        let table = self.record.table(self.connection());
        if self.shown.as_ref() != Some(&table) {
            self.shown = Some(table.clone());
            effects.push(Effect::Report(Report::Table(Box::new(table))));
        }
        effects.extend(self.faults.drain(..).map(|fault| Effect::Report(Report::Fault(fault))));
    }

    fn connection(&self) -> Connection {
        let any = |health| self.relays.iter().any(|relay| relay.health == health);
        let is_alone = self.record.mark() == Mark::X && self.record.seat.round().friend.is_none();
        match any(Health::Works) {
            true if is_alone => Connection::Waiting,
            true => Connection::Playing,
            false if any(Health::Untried) => Connection::Connecting,
            false => Connection::Offline,
        }
    }
}
