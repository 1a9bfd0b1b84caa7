//! A device and a relay in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use fastrand::Rng;
use serde_json::{Value, json};
use tic_tac_toe::live::client::{Device, Time};
use tic_tac_toe::state::saving::{Storage, Unavailable};

pub const SECOND: Time = 1000;
pub const MINUTE: Time = 60 * SECOND;
pub const HOUR: Time = 60 * MINUTE;
pub const DAY: Time = 24 * HOUR;

/// Its clones are tabs of one browser.
#[derive(Clone)]
pub struct Phone {
    pub time: Rc<Cell<Time>>,
    pub clock_error: Rc<Cell<i64>>,
    pub is_hidden: Rc<Cell<bool>>,
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    pub rng: Rc<RefCell<Rng>>,
}

impl Storage for Phone {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        if self.is_full.get() {
            return Err(Unavailable);
        }
        self.items.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

impl Device for Phone {
    fn now(&self) -> Time {
        self.time.get().saturating_add_signed(self.clock_error.get())
    }

    fn uptime(&self) -> Time {
        self.time.get()
    }

    fn is_on_view(&self) -> bool {
        !self.is_hidden.get()
    }

    fn randomise(&self, bytes: &mut [u8]) {
        self.rng.borrow_mut().fill(bytes);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Manner {
    #[default]
    Works,
    Down,
    Hangs,
    /// With this message.
    RefusesEvents(&'static str),
    RefusesSubscriptions,
    IgnoresEvents,
    /// Takes an event from any time to come.
    TrustsClocks,
    AllowsEightAMinute,
}

#[derive(Default)]
pub struct Relay {
    pub manner: Manner,
    /// By author.
    pub events: BTreeMap<String, Value>,
    pub frames_heard: usize,
    pub connections: usize,
    pub accepted_at: Vec<Time>,
}

impl Relay {
    /// The replies to a frame, and an event to pass on to subscribers.
    pub fn hear(&mut self, frame: &Value, now: Time) -> (Vec<Value>, Option<Value>) {
        self.frames_heard += 1;
        let event = &frame[1];
        let verdict = |is_accepted, why| vec![json!(["OK", event["id"], is_accepted, why])];
        let recent = self.accepted_at.iter().filter(|&&at| at + MINUTE > now).count();
        match (frame[0] == "REQ", self.manner) {
            _ if frame[0] == "CLOSE" => (vec![], None),
            (_, Manner::Hangs) | (false, Manner::IgnoresEvents) => (vec![], None),
            (true, Manner::RefusesSubscriptions) => {
                (vec![json!(["CLOSED", frame[1], "auth-required: who are you?"])], None)
            }
            (true, _) => (
                self.stored(frame)
                    .into_iter()
                    .map(delivery)
                    .chain([json!(["EOSE", frame[1]])])
                    .collect(),
                None,
            ),
            (false, Manner::RefusesEvents(why)) => (verdict(false, why), None),
            (false, Manner::AllowsEightAMinute) if recent >= 8 => {
                (verdict(false, "rate-limited: slow down"), None)
            }
            (false, manner)
                if manner != Manner::TrustsClocks && created_at(event) > now / SECOND + 900 =>
            {
                (verdict(false, "invalid: from the future"), None)
            }
            (false, _) if self.keep(event) => {
                self.accepted_at.push(now);
                (verdict(true, ""), Some(event.clone()))
            }
            (false, _) => (verdict(false, "replaced: have a newer event"), None),
        }
    }

    /// The latest that match each of a request's filters, up to its limit.
    fn stored(&self, request: &Value) -> Vec<&Value> {
        let mut found = Vec::new();
        for filter in &request.as_array().unwrap()[2..] {
            let mut events: Vec<_> =
                self.events.values().filter(|event| matches(filter, event)).collect();
            events.sort_by_key(|event| u64::MAX - created_at(event));
            events.truncate(filter["limit"].as_u64().unwrap_or(500) as usize);
            events.retain(|event| !found.contains(event));
            found.extend(events);
        }
        found
    }

    /// As NIP-01 has it: the later event, or of two at once, that with the lower id.
    fn keep(&mut self, event: &Value) -> bool {
        let rank = |event: &Value| (u64::MAX - created_at(event), event["id"].to_string());
        let author = event["pubkey"].as_str().unwrap();
        let is_kept = self.events.get(author).is_none_or(|old| rank(event) <= rank(old));
        if is_kept {
            self.events.insert(author.into(), event.clone());
        }
        is_kept
    }
}

pub fn created_at(event: &Value) -> u64 {
    event["created_at"].as_u64().unwrap()
}

pub fn delivery(event: &Value) -> Value {
    json!(["EVENT", "game", event])
}

pub fn matches(filter: &Value, event: &Value) -> bool {
    let fields = [
        ("ids", &event["id"]),
        ("authors", &event["pubkey"]),
        ("kinds", &event["kind"]),
        ("#d", &event["tags"][0][1]),
    ];
    fields
        .iter()
        .all(|(field, value)| filter[field].as_array().is_none_or(|all| all.contains(value)))
}
