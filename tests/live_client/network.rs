//! A device and a relay in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use fastrand::Rng;
use serde_json::{Value, json};
use tic_tac_toe::live::client::{Device, Time};
use tic_tac_toe::state::saving::{Storage, Unavailable};

pub const SECOND: Time = 1000;
pub const HOUR: Time = 3600 * SECOND;
pub const DAY: Time = 24 * HOUR;

/// Its clones are tabs of one browser.
#[derive(Clone)]
pub struct Phone {
    pub time: Rc<Cell<Time>>,
    pub clock_error: i64,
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
        self.time.get().saturating_add_signed(self.clock_error)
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
    RefusesEvents,
    RefusesSubscriptions,
    IgnoresEvents,
}

#[derive(Default)]
pub struct Relay {
    pub manner: Manner,
    /// By author.
    pub events: BTreeMap<String, Value>,
    pub frames_heard: usize,
    pub connections: usize,
}

impl Relay {
    /// The replies to a frame, and an event to pass on to subscribers.
    pub fn hear(&mut self, frame: &Value, now: Time) -> (Vec<Value>, Option<Value>) {
        self.frames_heard += 1;
        let event = &frame[1];
        let verdict = |is_accepted, why| vec![json!(["OK", event["id"], is_accepted, why])];
        match (frame[0] == "REQ", self.manner) {
            (_, Manner::Hangs) | (false, Manner::IgnoresEvents) => (vec![], None),
            (true, Manner::RefusesSubscriptions) => (vec![json!(["CLOSED", "game", ""])], None),
            (true, _) => {
                let authors = frame[2]["authors"].as_array().unwrap();
                let held = authors.iter().filter_map(|key| self.events.get(key.as_str()?));
                (held.map(delivery).chain([json!(["EOSE", "game"])]).collect(), None)
            }
            (false, Manner::RefusesEvents) => (verdict(false, "rate-limited: slow down"), None),
            (false, _) if created_at(event) > now / SECOND + 900 => {
                (verdict(false, "invalid: from the future"), None)
            }
            (false, _) if self.keep(event) => (verdict(true, ""), Some(delivery(event))),
            (false, _) => (verdict(false, "replaced: have a newer event"), None),
        }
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
